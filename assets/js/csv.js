// Writes CSV as the site's own files have it.

/**
 * Writes one cell. Text that a spreadsheet would run gets a leading apostrophe.
 * @param {Value | undefined} value
 */
function csvCell(value) {
  if (typeof value !== "string") return String(value ?? "");
  const formula = /^([\t\r]|[\s\p{C}]*[=+\-@＝＋－＠﹦﹫﹢﹣])/u.test(value) && !/^[+-]?[\d.]+$/.test(value);
  const text = formula ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {(Value | undefined)[][]} rows */
export function csvFile(rows) {
  return new Blob(["\uFEFF", ...rows.map((cells) => `${cells.map(csvCell).join(",")}\n`)], { type: "text/csv" });
}
