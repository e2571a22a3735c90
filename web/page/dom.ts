// Building elements. Text always goes in as text, never as markup.

export type Child = Node | string;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(
  properties: Partial<HTMLButtonElement>,
  ...children: Child[]
): HTMLButtonElement {
  return make("button", { type: "button", ...properties }, ...children);
}

/** Replaces what an element holds. The keyboard's focus stays on the child with the same id. */
export function fill(id: string, ...children: Child[]): void {
  const parent = byId(id);
  const focused = parent.contains(document.activeElement) ? document.activeElement?.id : "";
  parent.replaceChildren(...children);
  parent.ariaBusy = null;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** An error as a sentence. */
export function notice(error: unknown): HTMLElement {
  const text = error instanceof Error ? error.message : String(error);
  return make("p", { className: "notice" }, `${text.charAt(0).toUpperCase()}${text.slice(1)}.`);
}
