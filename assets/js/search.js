// What the search box of the table of cases matches.

/**
 * Returns a test for text that holds every word of a query. A number must stand whole, so that "0%" does not find 50%,
 * and "c1" finds neither c128 nor rc1. Letters may be part of a longer word.
 * @param {string} query
 * @returns {(text: string) => boolean}
 */
export function searchFor(query) {
  // NFKC turns the full-width digits and signs of a Chinese keyboard into plain ones.
  const patterns = query.normalize("NFKC").split(/\s+/).map(patternOf);
  return (text) => patterns.every((pattern) => pattern.test(text.normalize("NFKC")));
}

/** @param {string} word */
function patternOf(word) {
  let before = "";
  if (/^\d/.test(word)) before = "(?<!\\d\\.?)";
  else if (/^[a-z]\d/i.test(word)) before = "(?<![a-z\\d])";
  const after = /\d$/.test(word) ? "(?!\\d)" : "";
  return new RegExp(before + word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + after, "i");
}
