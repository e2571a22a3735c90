// Draws what the clues say: the rows played, the doubts about them, and the secrets left.

import { button, byId, type Child, fill, make } from "./dom";
import type { Contradiction, Feedback, Position } from "./engine";
import { codeName, codePegs, count, feedbackName, keyPegs } from "./pegs";

export interface BoardActions {
  correct(row: number, feedback: Feedback): void;
  remove(row: number): void;
  choose(guess: string): void;
}

export function drawRows({ rows, contradiction }: Position, actions: BoardActions): void {
  const items = rows.map(({ guess, feedback, left }, row) => {
    const ariaLabel = `Remove row ${row + 1}`;
    const item = make(
      "li",
      {},
      codePegs(guess),
      keyPegs(feedback, guess.length),
      make("span", { className: "left" }, `${left.toLocaleString("en")} left`),
      button({ className: "plain", ariaLabel, onclick: () => actions.remove(row) }, "×"),
    );
    const suspect = contradiction?.suspects.find((one) => one.row === row);
    if (suspect) {
      const fix = (fits: Feedback): Child =>
        button(
          {
            ariaLabel: `Change row ${row + 1} to ${feedbackName(fits)}`,
            onclick: () => actions.correct(row, fits),
          },
          keyPegs(fits, guess.length),
        );
      const label = make("span", {}, make("b", {}, "Suspect."), " These would fit:");
      item.className = "suspect";
      item.append(make("div", { className: "fixes" }, label, ...suspect.wouldFit.map(fix)));
    }
    return item;
  });
  fill("rows", ...items);
}

export function explain({ suspects, conflict, fewestWrong }: Contradiction): string {
  const list = (rows: number[], type: Intl.ListFormatType): string =>
    new Intl.ListFormat("en-GB", { type }).format(rows.map((row) => String(row + 1)));
  if (suspects.length) {
    const rows = suspects.map(({ row }) => row);
    return `no secret fits these clues. If just one is wrong, it is row ${list(rows, "disjunction")}`;
  }
  const clash = conflict.length > 1 ? "cannot all be true" : "cannot be true";
  const rows = `${conflict.length > 1 ? "Rows" : "Row"} ${list(conflict, "conjunction")}`;
  return `no secret fits, and at least ${fewestWrong} clues are wrong. ${rows} ${clash}`;
}

export function drawSecrets({ remaining, secrets }: Position, actions: BoardActions): void {
  fill("left-title", `${count(remaining, "secret remains", "secrets remain")}`);
  const item = (code: string, at: number): Child => {
    const ariaLabel = `Play ${codeName(code)}`;
    const choose = { ariaLabel, tabIndex: at ? -1 : 0, onclick: () => actions.choose(code) };
    return make("li", {}, button({ className: "plain", ...choose }, codePegs(code)));
  };
  fill("secrets", ...secrets.map(item));
  const some = secrets.length < remaining ? `These are the first ${secrets.length}. ` : "";
  fill("more", `${some}Pick one to play it.`);
}

// The list is one stop for Tab, and the arrows move within it.
byId("secrets").onkeydown = (event) => {
  const item = (event.target as Element).closest("li");
  const back = event.key === "ArrowLeft" || event.key === "ArrowUp";
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  (back ? item?.previousElementSibling : item?.nextElementSibling)?.querySelector("button")?.focus();
};
