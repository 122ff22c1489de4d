// Unfolds every list and every group of tabs for printing, and folds them again afterwards.

import { all } from "./base.js";

/** @type {{lists: HTMLElement[], charts: HTMLElement[]}} */
const unfolded = { lists: [], charts: [] };

addEventListener("beforeprint", () => {
  unfolded.lists.push(...all("details:not([open])"));
  unfolded.charts.push(...all(".time figure[hidden]"));
  for (const list of unfolded.lists) list.toggleAttribute("open", true);
  for (const chart of unfolded.charts) chart.hidden = false;
});

addEventListener("afterprint", () => {
  for (const list of unfolded.lists.splice(0)) list.toggleAttribute("open", false);
  for (const chart of unfolded.charts.splice(0)) chart.hidden = true;
});
