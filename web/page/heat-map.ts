// The second player's chance for every pair of patterns, as a table that arrow keys move through.

import { button, byId, type Child, fill, make } from "./dom";
import type { HeatMap } from "./engine";
import { approximate, percent } from "./exact";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function drawMap(
  { patterns, rows }: HeatMap,
  pick: (first: string, second: string) => void,
): void {
  const cell = (row: number, column: number): Child => {
    const [first = "", second = ""] = [patterns[row], patterns[column]];
    const odds = rows[row]?.[column];
    if (!odds) return make("td");
    const shown = percent(odds.wins, 0);
    // Across the diagonal stands the first player's chance.
    const lean = approximate(odds.wins) - approximate(rows[column]?.[row]?.wins ?? "0");
    const square = button(
      {
        id: `square-${row}-${column}`,
        className: odds.best ? "best" : "",
        value: `${first} ${second}`,
        ariaLabel: `${second} beats ${first}: ${shown}%${odds.best ? ", a best reply" : ""}`,
        onclick: () => pick(first, second),
      },
      shown,
    );
    square.style.setProperty("--side", lean > 0 ? "var(--second)" : "var(--first)");
    square.style.setProperty("--lean", `${Math.round(100 * Math.abs(lean))}%`);
    return make("td", {}, square);
  };
  const heading = (scope: string, text: string): Child => make("th", { scope }, make("span", {}, text));
  const head = make("tr", {}, make("td"), ...patterns.map((pattern) => heading("col", pattern)));
  const body = patterns.map((pattern, row) =>
    make("tr", {}, heading("row", pattern), ...patterns.map((_, column) => cell(row, column))),
  );
  const className = patterns.length > 8 ? "dense" : "";
  fill("map", make("table", { className }, make("thead", {}, head), make("tbody", {}, ...body)));
}

/** Marks the square of a pair, and makes it the map's one stop for Tab. */
export function markPair(first: string, second: string): void {
  const squares = [...byId("map").querySelectorAll("button")];
  const chosen = squares.find((square) => square.value === `${first} ${second}`);
  for (const square of squares) {
    square.ariaPressed = String(square === chosen);
    square.tabIndex = square === (chosen ?? squares[0]) ? 0 : -1;
  }
}

byId("map").onkeydown = (event) => {
  const arrow = ARROWS[event.key];
  const [, row, column] = (event.target as Element).id.split("-").map(Number);
  if (!arrow || row === undefined || column === undefined) return;
  event.preventDefault();
  const square = (steps: number): HTMLElement | null =>
    document.getElementById(`square-${row + steps * arrow[0]}-${column + steps * arrow[1]}`);
  // The diagonal has no squares.
  const next = square(1) ?? square(2);
  next?.focus();
  next?.click();
};
