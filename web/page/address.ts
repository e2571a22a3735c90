// The position lives in the address, after the "#".

export function read(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** Records the fields that differ from `defaults`. After a `step`, Back returns to the last one. */
export function write(
  game: string,
  fields: Record<string, string>,
  defaults: Record<string, string>,
  how: "step" | "edit",
): void {
  const changed = Object.entries(fields).filter(([name, value]) => value !== defaults[name]);
  const query = new URLSearchParams([["game", game], ...changed]).toString();
  // These need no escape here, and the address is easier to read with them.
  const hash = `#${query.replace(/%2C|%2F|%3D/g, decodeURIComponent)}`;
  if (hash === location.hash) return;
  try {
    history[how === "step" ? "pushState" : "replaceState"](null, "", hash);
  } catch {
    // Safari refuses very frequent changes. The next one catches up.
  }
}
