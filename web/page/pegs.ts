// Pegs and key pegs. A peg shows its digit, so that colour is never the only sign.

import { make } from "./dom";
import type { Feedback } from "./engine";

const NAMES = "grey red green blue yellow orange purple white black pink".split(" ");

/** The digits of a board's colours, as on the command line. */
export function digits(colors: number): string[] {
  return [...(colors < 10 ? "123456789".slice(0, colors) : "0123456789")];
}

export function pegName(digit: string): string {
  return `${digit} ${NAMES[Number(digit)]}`;
}

/** A peg, or the hole for one if `digit` is empty. */
export function peg(digit: string): HTMLElement {
  return make("span", { className: `peg c${digit}`, ariaHidden: "true" }, digit);
}

export function codeName(code: string): string {
  return [...code].map(pegName).join(", ");
}

export function codePegs(code: string): HTMLElement {
  const pegs = [...code].map(peg);
  return make("span", { className: "code", role: "img", ariaLabel: codeName(code) }, ...pegs);
}

export function feedbackName({ black, white }: Feedback): string {
  return `${black} black, ${white} white`;
}

export function keyPegs(feedback: Feedback, pegs: number): HTMLElement {
  const kind = (at: number): string =>
    at < feedback.black ? "black" : at < feedback.black + feedback.white ? "white" : "hole";
  const keys = Array.from({ length: pegs }, (_, at) => make("i", { className: kind(at) }));
  const ariaLabel = feedbackName(feedback);
  return make("span", { className: "key-pegs", role: "img", ariaLabel }, ...keys);
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}
