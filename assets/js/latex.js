// Writes text and tables in LaTeX that needs no package, and that fits the width of the text.

/** @typedef {import("./table-text.js").TextTable} TextTable */

/**
 * Reads pairs such as "×times ±pm".
 * @param {string} pairs
 * @param {(name: string) => string} spell
 */
function spelled(pairs, spell) {
  return Object.fromEntries(pairs.split(" ").map((pair) => [pair[0], spell(pair.slice(1))]));
}

const greek =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma sigma tau upsilon phi chi psi omega";

/** @type {Record<string, string>} */
const spellings = {
  ...spelled("&& %% $$ ## __", (name) => `\\${name}`),
  // BibTeX counts escaped braces too, so they are spelled out.
  ...spelled(
    "\\backslash {braceleft }braceright ~asciitilde ^asciicircum <less >greater |bar",
    (name) => `\\text${name}{}`,
  ),
  ...spelled("[[ **", (name) => `{${name}}`), // After the end of a row, these two would be read as its options.
  ...spelled(
    "×times ÷div ±pm ·cdot →rightarrow ←leftarrow ↑uparrow ↓downarrow ↔leftrightarrow ≤leq ≥geq ≈approx ≠neq",
    (name) => `$\\${name}$`,
  ),
  ...spelled(
    "⋃bigcup ∪cup ∩cap ∑sum ∞infty ∈in √surd ✓surd ✗times ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil •bullet µmu",
    (name) => `$\\${name}$`,
  ),
  ...spelled("ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega", (name) => `$\\${name}$`),
  ...Object.fromEntries(
    greek.split(" ").map((name, i) => [String.fromCharCode(0x3b1 + i), name === "-" ? "o" : `$\\${name}$`]),
  ),
  ...Object.fromEntries(Array.from("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", (digit, i) => [digit, `$^{${i < 10 ? i : "-"}}$`])),
  ...Object.fromEntries(Array.from("₀₁₂₃₄₅₆₇₈₉", (digit, i) => [digit, `$_{${i}}$`])),
  "°": "$^\\circ$",
  "−": "$-$",
  "\u200b": "\\allowbreak{}",
};

/** What plain LaTeX has letters for. generator/internal/site/cite.go has the same. */
const plainLetter = /[ -~À-ÏÑ-Ýß-ïñ-ýÿ–—‘’“”…]/;

/**
 * Escapes a text. On an English page, what plain LaTeX has no letters for appears only where ctex is loaded.
 * @param {string} text
 */
export function latexText(text) {
  const isEnglish = document.documentElement.lang === "en";
  let [out, foreign] = ["", ""];
  for (const letter of `${text} `) {
    if (isEnglish && !spellings[letter] && !plainLetter.test(letter)) {
      foreign += letter;
      continue;
    }
    out += (foreign && `{\\ifdefined\\CJKfamily ${foreign}\\else ?\\fi}`) + (spellings[letter] ?? letter);
    foreign = "";
  }
  return out.slice(0, -1).replace(/-(?=-)|[!?](?=[`‘])/g, "$&{}"); // These would join into other signs.
}

// Widths are in points, for \footnotesize on the 345 pt of LaTeX's article, whose text is narrower than most.
const textWidth = 345;
const columnGap = 6;
/** A longer word may break after any of its punctuation, or else after every few letters. */
const longestWord = 16;
const linesOnPage = 55;

/**
 * Returns a width that the text does not exceed.
 * @param {string} text
 */
function widthOf(text) {
  let width = 0;
  for (const letter of text) {
    if (/[ !'(),.:;[\]fijlt|]/.test(letter)) width += 3.4;
    else if (/[a-ln-vx-z\d/_*?$-]/.test(letter)) width += 4.8;
    else if (letter !== "\u200b") width += 8.8;
  }
  return width;
}

/** @param {string} text */
function withBreaks(text) {
  const breakable = (/** @type {string} */ word) =>
    word.replace(/[^_/.,:=-]{12}(?=[^_/.,:=-]{4})|[_/:=-]|[.,](?!\d)|\p{Script=Han}/gu, "$&\u200b");
  return text.replace(/\S+/g, (word) =>
    word.length > longestWord || /\p{Script=Han}/u.test(word) ? breakable(word) : word,
  );
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, n) => total + n, 0);
}

/** @typedef {{cells: string[], right: boolean, least: number, most: number}} Column The widths are with and without wrapping. */

/**
 * Returns one or more tabulars of some columns, which wrap in what room there is.
 * @param {Column[]} columns
 */
function tabulars(columns) {
  const room = textWidth - columnGap * (columns.length - 1);
  // The room that is left is shared by how much each column wants, but the root keeps running text from taking it all.
  const wants = columns.map(({ least, most }) => Math.sqrt(most - least) + 0.01);
  const spare = Math.max(room - sum(columns.map(({ least }) => least)), 0);
  const widths = columns.map(({ least }, x) => least + (spare * wants[x]) / sum(wants));
  const wraps = sum(columns.map(({ most }) => most)) > room;
  const share = (/** @type {number} */ x) =>
    (Math.floor((1000 * widths[x] * room) / sum(widths) / textWidth) / 1000).toFixed(3);
  const kinds = columns.map(({ right }, x) => (wraps ? `p{${share(x)}\\linewidth}` : right ? "r" : "l"));
  const [heading, ...body] = columns[0].cells.map((_, y) => {
    const cells = columns.map(({ cells, right }) =>
      wraps ? `\\ragged${right ? "left" : "right"} ${latexText(withBreaks(cells[y]))}` : latexText(cells[y]),
    );
    const lines = Math.max(1, ...columns.map(({ cells }, x) => (wraps ? Math.ceil(widthOf(cells[y]) / widths[x]) : 1)));
    return { text: `${cells.join(" & ")} ${wraps ? "\\tabularnewline" : "\\\\"}`, lines };
  });

  const pages = [{ rows: /** @type {string[]} */ ([]), lines: heading.lines }];
  for (const { text, lines } of body) {
    if (pages[0].rows.length > 0 && pages[0].lines + lines > linesOnPage)
      pages.unshift({ rows: [], lines: heading.lines });
    pages[0].rows.push(text);
    pages[0].lines += lines;
  }
  const begin = `\\noindent\\begin{tabular}{@{}${kinds.join(`@{\\hspace{${(columnGap / textWidth).toFixed(4)}\\linewidth}}`)}@{}}`;
  return pages
    .reverse()
    .map(({ rows }) => [begin, "\\hline", heading.text, "\\hline", ...rows, "\\hline", "\\end{tabular}"].join("\n"));
}

/**
 * A table that is too wide even with wrapped cells, or too long for a page, becomes several.
 * Each has the heading, and the one or two columns that name the rows.
 * @param {TextTable} table
 */
export function toLatex({ rows, numeric }) {
  const widest = (/** @type {string[]} */ texts) => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
  const columns = numeric.flatMap((right, x) => {
    const cells = rows.map((row) => row[x]);
    const words = cells.flatMap((text) => withBreaks(text).split(/[ \u200b]/));
    const most = widest(cells);
    return cells.slice(1).some(Boolean) || rows.length === 1
      ? [{ cells, right, least: Math.max(widest(words), Math.min(most / 4, 70)), most }]
      : [];
  });
  const isUnique = new Set(columns[0]?.cells).size === rows.length;
  const naming = columns.slice(0, isUnique ? 1 : 2);
  const groups = [[...naming]];
  for (const column of columns.slice(naming.length)) {
    const fits = sum([...groups[0], column].map(({ least }) => least + columnGap)) <= textWidth + columnGap;
    if (fits) groups[0].push(column);
    else groups.unshift([...naming, column]);
  }
  const hint = rows.flat().some((text) => /\p{Script=Han}/u.test(text)) ? "% Chinese needs \\usepackage{ctex}.\n" : "";
  return `${hint}{\\footnotesize\n${groups.reverse().flatMap(tabulars).join("\n\\par\\medskip\n")}\n\\par}\n`;
}
