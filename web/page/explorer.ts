// The explorer for Penney's game and the deck game.

import * as address from "./address";
import { byId, type Child, fill, make, notice } from "./dom";
import { Engine, type Odds } from "./engine";
import { approximate, decimal, percent } from "./exact";
import { drawMap, markPair } from "./heat-map";

const DEFAULTS = {
  penney: { bias: "1/2", first: "HHT", second: "THH", length: "3" },
  deck: { red: "26", black: "26", scoring: "tricks", first: "BRB", second: "BBR", length: "3" },
};

const pairEngine = new Engine();
const mapEngine = new Engine();
const form = byId<HTMLFormElement>("setup");
const bend = byId<HTMLInputElement>("bend");

let game: keyof typeof DEFAULTS = "penney";
let shown: Odds | undefined;

function field(name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

export function open(chosen: keyof typeof DEFAULTS, fields: URLSearchParams): void {
  game = chosen;
  for (const part of document.querySelectorAll<HTMLElement>("[data-game]")) {
    part.hidden = part.dataset.game !== game;
  }
  for (const [name, usual] of Object.entries(DEFAULTS[game])) {
    field(name).value = fields.get(name) ?? usual;
    // A list refuses a value that it does not offer.
    field(name).value ||= usual;
  }
  fill("odds");
  fill("map");
  updatePair();
  updateMap();
}

export function close(): void {
  pairEngine.cancel();
  mapEngine.cancel();
}

function values(...names: string[]): string[] {
  return names.map((name) => field(name).value);
}

function rules(): string[] {
  return game === "deck" ? ["deck", ...values("red", "black", "scoring")] : ["coin", ...values("bias")];
}

/** Shows that `id` is being worked out, then the answer or the reason that there is none. */
function show<T>(id: string, answer: Promise<T>, draw: (answer: T) => void): void {
  const names = Object.keys(DEFAULTS[game]);
  const fields = Object.fromEntries(names.map((name) => [name, field(name).value]));
  address.write(game, fields, DEFAULTS[game], "edit");
  byId(id).ariaBusy = "true";
  answer
    .then(draw, (error: unknown) => fill(id, notice(error)))
    .then(() => markPair(shown?.first ?? "", shown?.second ?? ""));
}

function updatePair(): void {
  shown = undefined;
  show("odds", pairEngine.ask("odds", [...values("first", "second"), ...rules()]), drawOdds);
}

function updateMap(): void {
  const map = mapEngine.ask("map", [...values("length"), ...rules()]);
  show("map", map, (answer) => drawMap(answer, pick));
}

function pick(first: string, second: string): void {
  field("first").value = first;
  field("second").value = second;
  updatePair();
}

/** A fraction that may break after its slash. */
function breakable(fraction: string): Child[] {
  return fraction.split(/(?<=\/)/).flatMap((term) => [term, make("wbr")]);
}

function drawOdds(odds: Odds): void {
  shown = odds;
  if (odds.heads) bend.value = percent(odds.heads, 0).replace(/[<>]/, "");
  const line = (className: string, label: string, rounded: string, exact: string): Child =>
    make(
      "div",
      { className },
      make("dt", {}, label),
      make("dd", { className: "rounded" }, rounded),
      make("dd", { className: "exact" }, ...breakable(exact)),
    );
  const outcomes = [
    { side: "first", label: `${odds.first} wins`, chance: odds.firstWins },
    { side: "draw", label: "A draw", chance: odds.draw },
    { side: "second", label: `${odds.second} wins`, chance: odds.secondWins },
  ].filter(({ side, chance }) => side !== "draw" || chance !== "0");
  const share = ({ side, chance }: (typeof outcomes)[number]): Child => {
    const part = make("i", { className: side });
    part.style.flexGrow = String(100 * approximate(chance));
    return part;
  };
  const mean = game === "deck" ? "Mean number of tricks" : "Mean number of flips";
  fill(
    "odds",
    make("div", { className: "bar", ariaHidden: "true" }, ...outcomes.map(share)),
    make(
      "dl",
      {},
      ...outcomes.map(({ side, label, chance }) => line(side, label, `${percent(chance, 2)}%`, chance)),
      line("", mean, decimal(odds.mean, 2), odds.mean),
    ),
  );
}

form.oninput = ({ target }) => {
  if (target === bend) field("bias").value = `${bend.value}%`;
  if (target !== field("length")) updatePair();
  if (target !== field("first") && target !== field("second")) updateMap();
};

byId("reply").onclick = () => {
  const reply = pairEngine.ask("reply", [...values("first"), ...rules()]);
  show("odds", reply, (second) => pick(field("first").value, second));
};
