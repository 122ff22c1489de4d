// Charts that a script makes from the reader's choices, rather than those that come with the page.

import { all, el, pageUrl } from "./base.js";
import { chartKinds, unwatchChart, watchChart } from "./chart.js";
import { nameRuns } from "./chart-save.js";
import { cssValue } from "./chart-theme.js";

// Such an option has a function `describe` for its tooltip. A point with a `ref` opens that case.
// Where its points are not the values themselves, a function `table` gives the rows of its CSV.
chartKinds.made = {
  prepare(option, element) {
    option.tooltip.formatter = option.describe;
    if (option.wrapsLegend) wrapLegend(option, element.clientWidth);
  },
  mounted(chart) {
    chart.on("click", ({ data }) => {
      const ref = /** @type {ChartOption} */ (data)?.ref;
      if (ref) location.href = pageUrl(ref);
    });
  },
};

/**
 * Lets a legend that scrolls take a few lines instead, if that shows all of it.
 * @param {ChartOption} option
 * @param {number} width
 */
function wrapLegend(option, width) {
  const [mostLines, lineHeight] = [5, 26];
  const pen = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));
  pen.font = `12px ${cssValue("sans")}`;
  let [lines, used] = [1, 0];
  for (const name of new Set(option.series.flatMap((/** @type {ChartOption} */ series) => series.name ?? []))) {
    const needed = option.legend.itemWidth + 18 + pen.measureText(name).width;
    if (used > 0 && used + needed > width - 10) [lines, used] = [lines + 1, 0];
    used += needed;
  }
  if (lines > mostLines) return;
  Object.assign(option.legend, { type: "plain", itemGap: 8 });
  option.grid.top += (lines - 1) * lineHeight;
}

/**
 * Keeps the lab's text from being read as a word's or a colour's key.
 * @param {string} text
 */
export function verbatim(text) {
  return text.replaceAll("{", "{{");
}

/**
 * Returns a card with a chart, which is drawn once it is in the document.
 * @param {string} id
 * @param {string} title
 * @param {CaseRecord[]} cases those that it shows, whose runs name a saved figure
 * @param {ChartOption} option
 */
export function chartFigure(id, title, cases, option) {
  window.mkCharts = { ...window.mkCharts, [id]: { animation: false, ...option } };
  const chart = el("div", { class: "chart", "data-chart": id, "data-kind": "made" });
  if (option.pixels) chart.style.height = `${option.pixels}px`;
  watchChart(chart);
  const subject = nameRuns(cases.map((record) => record.run_id));
  return el("figure", { class: "card", "data-subject": subject }, el("figcaption", {}, title), chart);
}

/**
 * Replaces an element's content, and frees the charts that it held.
 * @param {HTMLElement} parent
 * @param {Node[]} children
 */
export function replaceFigures(parent, children) {
  for (const chart of all("[data-chart]", parent)) unwatchChart(chart);
  parent.replaceChildren(...children);
}
