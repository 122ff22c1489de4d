// Numbers as the pages show them. generator/internal/site/format.go has the same rules.

const missing = "—";

/**
 * Rounds to four significant digits, for tooltips.
 * @param {unknown} value
 */
function significant(value) {
  if (typeof value !== "number" || !Number.isFinite(value)) return missing;
  return value.toLocaleString("en-US", { maximumSignificantDigits: Math.abs(value) < 1e4 ? 4 : 6 });
}
