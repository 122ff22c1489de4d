// Fits tables to narrow screens, as table.css describes. It also finds those that other scripts add later.

import { all, ready, t } from "./base.js";

/**
 * Lets a table with running text become a list, in which each cell has its column's heading before it.
 * @param {HTMLElement} frame
 */
function labelCells(frame) {
  const table = frame.querySelector("table");
  if (!table?.querySelector(".wide")) return;
  const headings = Array.from(table.tHead?.rows[0]?.cells ?? [], (cell) =>
    Array.from(cell.childNodes, (part) => part.textContent?.trim()).join(" "),
  );
  for (const row of table.rows) {
    for (const [i, cell] of Array.from(row.cells).entries()) {
      if (i > 0 && headings[i]) cell.dataset.label = headings[i];
    }
  }
  frame.classList.add("listed");
}

/** @param {HTMLElement} frame */
function sayIfItScrolls(frame) {
  if (frame.scrollWidth > frame.clientWidth + 1) frame.dataset.scrolls = t("page.scrolls");
  else delete frame.dataset.scrolls;
}

ready(() => {
  // The words change the frame's height, which may not happen while sizes are being reported.
  const sizes = new ResizeObserver(() => requestAnimationFrame(() => all(".table").forEach(sayIfItScrolls)));
  const known = new WeakSet();
  const adopt = () => {
    for (const frame of all(".table").filter((frame) => !known.has(frame))) {
      known.add(frame);
      labelCells(frame);
      sayIfItScrolls(frame);
      sizes.observe(frame);
    }
  };
  adopt();
  new MutationObserver(adopt).observe(document.body, { childList: true, subtree: true });
});
