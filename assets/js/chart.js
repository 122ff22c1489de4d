// Draws each <div data-chart="id"> from window.mkCharts[id], in the page's language and theme.

import { all, el, ready } from "./base.js";
import { saveButtons } from "./chart-save.js";
import { resolveOption } from "./chart-text.js";
import { chartTheme } from "./chart-theme.js";
import { significant } from "./format.js";

/**
 * What a kind of chart adds to the plain drawing. An element asks for it with data-kind="name".
 * @typedef {object} ChartKind
 * @property {(option: ChartOption, element: HTMLElement) => void} [prepare] edits a copy of the option, already
 *   translated and coloured, before each drawing: the place for functions, which JSON cannot hold
 * @property {(chart: Chart, element: HTMLElement) => void} [mounted] runs once, after the first drawing
 */

/** @type {Record<string, ChartKind>} Filled by other files as they load. */
export const chartKinds = {};

/**
 * Builds a tooltip from text alone. ECharts would take a string for HTML.
 * @param {string} heading
 * @param {{name: string, value: string, color?: string}[]} rows
 */
export function tooltip(heading, rows) {
  const lines = rows.map(({ name, value, color }) => {
    const dot = el("i");
    dot.style.background = color ?? "none";
    return el("p", {}, dot, name, el("b", {}, value));
  });
  return el("div", { class: "tip" }, el("p", { class: "unit" }, heading), ...lines);
}

/** @param {ChartOption | ChartOption[]} hovered */
function plainTooltip(hovered) {
  const points = [hovered].flat();
  const rows = points.map((point) => {
    const value = Array.isArray(point.value) ? point.value[1] : point.value;
    return { name: point.seriesName, value: significant(value), color: point.color };
  });
  return tooltip(points[0]?.axisValueLabel ?? points[0]?.name ?? "", rows);
}

/** @param {HTMLElement} element */
function chartOption(element) {
  const source = window.mkCharts?.[element.dataset.chart ?? ""];
  const option = /** @type {ChartOption} */ (resolveOption(source));
  option.tooltip = { ...option.tooltip, confine: true, formatter: plainTooltip };
  chartKinds[element.dataset.kind ?? ""]?.prepare?.(option, element);
  return option;
}

/** @param {HTMLElement} element */
function mountChart(element) {
  const chart = echarts.init(element, chartTheme());
  chart.setOption(chartOption(element));
  chartKinds[element.dataset.kind ?? ""]?.mounted?.(chart, element);
  document.addEventListener("themechange", () => redrawChart(chart, element));

  const figure = element.closest("figure");
  const caption = figure?.querySelector("figcaption");
  const title = caption?.textContent?.trim() ?? "";
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", title || (element.dataset.chart ?? ""));
  element.after(saveButtons(element, chartOption, () => redrawChart(chart, element)));
}

/**
 * Draws a chart in a new theme, keeping the reader's zoom and hidden series.
 * @param {Chart} chart
 * @param {HTMLElement} element
 */
function redrawChart(chart, element) {
  if (chart.isDisposed()) return;
  const shown = /** @type {ChartOption} */ (chart.getOption());
  const option = chartOption(element);
  [option.dataZoom ?? []].flat().forEach((zoom, i) => {
    Object.assign(zoom, { start: shown.dataZoom[i].start, end: shown.dataZoom[i].end });
  });
  if (option.legend) option.legend.selected = shown.legend?.[0]?.selected;
  chart.setTheme(chartTheme());
  chart.setOption(option, { notMerge: true });
}

/**
 * Draws a chart when it first has a size, so that one that is hidden costs nothing. Later it follows its size.
 * @param {HTMLElement} element
 */
export function fitChart(element) {
  if (element.clientWidth === 0) return;
  const chart = echarts.getInstanceByDom(element);
  if (!chart) return mountChart(element);
  const isOtherWidth = chart.getWidth() !== element.clientWidth;
  chart.resize();
  if (isOtherWidth && window.mkCharts?.[element.dataset.chart ?? ""].wrapsLegend) redrawChart(chart, element);
}

const sizeObserver = new ResizeObserver((entries) => {
  for (const { target } of entries) fitChart(/** @type {HTMLElement} */ (target));
});

/** @param {HTMLElement} element a chart's place, which need not be in the document yet */
export function watchChart(element) {
  sizeObserver.observe(element);
}

/** @param {HTMLElement} element a chart's place that is about to be removed */
export function unwatchChart(element) {
  sizeObserver.unobserve(element);
  echarts.getInstanceByDom(element)?.dispose();
}

ready(() => all("[data-chart]").forEach(watchChart));
