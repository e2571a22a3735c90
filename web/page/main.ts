import * as address from "./address";
import { byId } from "./dom";
import * as explorer from "./explorer";
import * as mastermind from "./mastermind";

const GAMES = ["mastermind", "penney", "deck"] as const;

/** Where each game was left, so that its link leads back there. */
function remember(): void {
  const current = document.querySelector<HTMLAnchorElement>("nav [aria-current]");
  if (current && location.hash) current.hash = location.hash;
}

function route(): void {
  const fields = address.read();
  const game = GAMES.find((name) => name === fields.get("game")) ?? "mastermind";
  for (const name of GAMES) byId(`to-${name}`).ariaCurrent = name === game ? "page" : null;
  document.title = `${byId(`to-${game}`).textContent} · Oddsmith`;
  byId("mastermind").hidden = game !== "mastermind";
  byId("explorer").hidden = game === "mastermind";
  mastermind.close();
  explorer.close();
  if (game === "mastermind") mastermind.open(fields);
  else explorer.open(game, fields);
}

document.querySelector("nav")?.addEventListener("click", remember);
addEventListener("submit", (event) => event.preventDefault());
addEventListener("popstate", route);
route();
