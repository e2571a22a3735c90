// Decimals rounded from exact fractions such as "7/8", with no floating point between.

function terms(fraction: string): [bigint, bigint] {
  const [top = "0", bottom = "1"] = fraction.split("/");
  return [BigInt(top), BigInt(bottom)];
}

function round(top: bigint, bottom: bigint, places: number): string {
  const units = (2n * top * 10n ** BigInt(places) + bottom) / (2n * bottom);
  const digits = units.toString().padStart(places + 1, "0");
  return places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
}

export function decimal(fraction: string, places: number): string {
  return round(...terms(fraction), places);
}

/** A chance in percent. What is only nearly certain or impossible says so. */
export function percent(fraction: string, places: number): string {
  const [top, bottom] = terms(fraction);
  const text = round(100n * top, bottom, places);
  const scale = 10n ** BigInt(places);
  if (Number(text) === 0 && top > 0n) return `<${round(1n, scale, places)}`;
  if (Number(text) === 100 && top < bottom) return `>${round(100n * scale - 1n, scale, places)}`;
  return text;
}

/** For drawing only. */
export function approximate(fraction: string): number {
  return Number(decimal(fraction, 4));
}
