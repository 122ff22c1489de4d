// Numbers as the pages show them. generator/internal/site/format.go has the same rules, and a test holds the two equal.

export const missing = "—";

/**
 * Rounds to four significant digits, for tooltips.
 * @param {unknown} value
 */
export function significant(value) {
  if (typeof value !== "number" || !Number.isFinite(value)) return missing;
  return value.toLocaleString("en-US", { maximumSignificantDigits: Math.abs(value) < 1e4 ? 4 : 6 });
}

/**
 * Rounds to a fixed number of places, or to two digits where that would leave fewer.
 * @param {number} value
 * @param {number} places
 */
export function decimals(value, places) {
  const magnitude = Math.floor(Math.log10(Math.abs(value) / 0.995)); // From 0.0995 on, two digits round up to 0.10.
  const digits = value === 0 ? places : Math.min(Math.max(places, 1 - magnitude), 12);
  return grouped(value.toFixed(digits));
}

/** @param {string} number */
function grouped(number) {
  return number.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** @param {number} value */
function percent(value) {
  let text = decimals(value, 1);
  for (let places = 2; value < 100 && text.startsWith("100") && places <= 12; places++) text = decimals(value, places);
  return `${text.replace(/\.0$/, "")}%`;
}

/** @param {number} bytes */
function byteSize(bytes) {
  if (Math.abs(bytes) < 1000) return `${bytes} B`;
  const units = ["kB", "MB", "GB", "TB"];
  let value = bytes / 1000;
  for (; units.length > 1 && Math.abs(value) >= 999.995; units.shift()) value /= 1000;
  return `${decimals(value, 2)} ${units[0]}`;
}

/**
 * Rounds a value to the digits that its unit deserves, and adds the unit.
 * @param {number | null} value
 * @param {string} unit
 */
export function measure(value, unit) {
  if (value === null) return missing;
  if (unit === "B") return byteSize(value);
  if (unit === "%") return percent(value);
  if (unit === "×") return `${decimals(value, 2)}×`;
  if (unit === "s") return `${decimals(value, 3)} s`;
  if (unit === "Gbit/s") return `${decimals(value, 2)} Gbit/s`;
  return `${grouped(String(value))} ${unit}`.trim();
}

/**
 * Shows a ratio as a signed percentage, or as a factor from twofold on.
 * @param {number | null} ratio
 */
export function change(ratio) {
  if (ratio === null) return missing;
  return ratio >= 2 ? `${decimals(ratio, 2)}×` : `${ratio < 1 ? "−" : "+"}${(Math.abs(ratio - 1) * 100).toFixed(1)}%`;
}
