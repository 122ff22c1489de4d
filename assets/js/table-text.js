// Reads a table of the page as it is shown, and writes it in Markdown.

/** @typedef {{rows: string[][], numeric: boolean[]}} TextTable The first row is the heading. */

/**
 * Returns the text that a reader sees. A control with a name of its own, such as one that removes a column, has none.
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("[hidden], noscript, button[aria-label]")) return "";
  const text = Array.from(node.childNodes, textOf).join("");
  // Without its smaller type, a remark would run into the value before it.
  if (node.matches("td small") && node.previousSibling && text.trim()) return ` (${text.trim()}) `;
  return node.matches("small, p, br, div, li, .badge, .key") ? ` ${text} ` : text;
}

/**
 * Reads a table into a grid. A merged cell fills the rows below it, and in a heading its columns too.
 * @param {HTMLTableElement} table
 * @returns {TextTable}
 */
export function readTable(table) {
  const shown = Array.from(table.rows).filter((row) => !row.closest("tr[hidden], tbody[hidden]"));
  /** @type {string[][]} */
  const grid = shown.map(() => []);
  /** @type {boolean[]} */
  const numeric = [];
  for (const [y, row] of shown.entries()) {
    let x = 0;
    for (const cell of row.cells) {
      while (grid[y][x] !== undefined) x++;
      const text = textOf(cell).replace(/\s+/g, " ").trim();
      for (const cells of grid.slice(y, y + cell.rowSpan)) {
        for (let i = 0; i < cell.colSpan; i++) cells[x + i] = i === 0 || row.closest("thead") ? text : "";
      }
      numeric[x] ||= cell.classList.contains("num");
    }
  }
  const width = Math.max(...grid.map((cells) => cells.length));
  const filled = grid.map((cells) => Array.from({ length: width }, (_, x) => cells[x] ?? ""));
  const headings = filled.splice(0, table.tHead?.rows.length ?? 0);
  const heading = Array.from({ length: width }, (_, x) =>
    [...new Set(headings.map((cells) => cells[x]))].join(" ").trim(),
  );
  return { rows: [heading, ...filled], numeric: heading.map((_, x) => numeric[x] ?? false) };
}

/** @param {TextTable} table */
export function toMarkdown({ rows, numeric }) {
  const [heading, ...body] = rows.map((cells) => cells.map((text) => text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&")));
  const rule = numeric.map((right) => (right ? "---:" : "---"));
  return [heading, rule, ...body].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
