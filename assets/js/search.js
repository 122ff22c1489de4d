// What the search box of the table of cases matches.

/**
 * Returns a pattern for the days that a word means, such as 2026-10-22, 2026/10, 10-22 or 10月22日, if it is a date.
 * @param {string} word
 */
function daysOf(word) {
  if (!/^\d{4}[-/.年]\d|^\d\d?[-/月]\d/.test(word)) return undefined;
  const parts = (word.match(/\d+/g) ?? []).map((part) => part.padStart(2, "0"));
  return new RegExp(parts[0].length === 4 ? `^${parts.slice(0, 3).join("-")}` : `-${parts.join("-")}$`);
}

/**
 * Returns the items that hold every word of a query. A number must stand whole, so that "0%" does not find 50%,
 * and "c1" finds neither c128 nor rc1. Letters may be part of a longer word. A date also finds the runs of that day.
 * @template {{words: string, date: string}} Item
 * @param {string} query
 * @param {Item[]} items
 */
export function searchFor(query, items) {
  // NFKC turns the full-width digits and signs of a Chinese keyboard into plain ones.
  const words = query.normalize("NFKC").split(/\s+/).filter(Boolean);
  let found = items;
  for (const [i, word] of words.entries()) {
    let pattern = new RegExp(patternOf(word), "i");
    // A number belongs to the word before it, wherever that word is followed by numbers: "nightly 3" is one name.
    if (/^[\d.]+$/.test(word) && /^\p{L}+$/u.test(words[i - 1] ?? "")) {
      const name = `${words[i - 1]}\\p{L}*[ =#]+`;
      const numbered = new RegExp(`${name}\\d`, "iu");
      if (items.some((item) => numbered.test(item.words))) pattern = new RegExp(name + patternOf(word), "iu");
    }
    const days = daysOf(word);
    found = found.filter((item) => pattern.test(item.words) || days?.test(item.date));
  }
  return found;
}

/** @param {string} word */
function patternOf(word) {
  let before = "";
  if (/^\d/.test(word)) before = "(?<!\\d\\.?)";
  else if (/^[a-z]\d/i.test(word)) before = "(?<![a-z\\d])";
  const after = /\d$/.test(word) ? "(?!\\d)" : "";
  return before + word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + after;
}
