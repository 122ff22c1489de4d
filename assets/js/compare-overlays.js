// The compare page's charts of chosen cases: their timelines and their distributions, laid over each other.

import { el, pageUrl, t } from "./base.js";
import { tooltip } from "./chart.js";
import { setupName } from "./conditions.js";
import { chartFigure, verbatim } from "./figure.js";
import { measure, significant } from "./format.js";
import { markLabel } from "./marks.js";
import { cellName } from "./records.js";

/** @type {Map<string, Promise<Overlay | undefined>>} */
const overlays = new Map();

/**
 * Loads a case's overlay.js. It is a script because a page on file:// can load nothing else.
 * @param {CaseRecord} record
 */
function loadOverlay({ ref, revision }) {
  const loading =
    overlays.get(ref) ??
    new Promise((resolve) => {
      const script = el("script", { src: pageUrl(ref).replace(/[^/]*$/, `overlay.js?v=${revision}`) });
      script.addEventListener("load", () => resolve(window.mkOverlay)); // This fires before another script can run.
      script.addEventListener("error", () => resolve(undefined));
      document.head.append(script);
    });
  overlays.set(ref, loading);
  return loading;
}

/**
 * Returns the colour that stands for the i-th chosen case.
 * @param {number} i
 */
export function caseColor(i) {
  const mostDistinctFirst = [2, 4, 5, 3, 1, 8, 7, 6];
  return `series-${mostDistinctFirst[i % mostDistinctFirst.length]}`;
}

/** @type {((record: CaseRecord) => string)[]} What may tell chosen cases apart, the shortest first. */
const traits = [cellName, setupName, (c) => c.run_id, (c) => c.case_id];

/**
 * Names a case in a legend by its number, and by as little as tells it from the other chosen cases.
 * @param {CaseRecord} record
 * @param {CaseRecord[]} cases
 */
function legendName(record, cases) {
  const parts = cases.length === 1 ? [record.case_id] : [];
  let alike = cases;
  for (const trait of traits) {
    const same = alike.filter((other) => trait(other) === trait(record));
    if (same.length < alike.length) parts.push(trait(record));
    alike = same;
  }
  return [cases.indexOf(record) + 1, ...parts].join(" · ");
}

/**
 * Returns a series over time, with 0 at the start of the case's GET window.
 * @param {Overlay} overlay
 * @param {(number | null)[] | undefined} values
 */
function overTime({ start, step }, values = []) {
  if (!values.length) return [];
  return [...values, values.at(-1) ?? null].map((value, i) => [start + i * step, value]);
}

/**
 * Returns the percentage of samples at or below each value.
 * @param {number[]} sorted
 */
function cumulative(sorted = []) {
  if (!sorted.length) return [];
  return [[sorted[0], 0], ...sorted.map((value, i) => [value, (100 * (i + 1)) / sorted.length])];
}

/**
 * Each chart names the metric whose doubts it shares.
 * @type {{id: string, metric: string, x: string, unit: string, points: (overlay: Overlay) => (number | null)[][]}[]}
 */
const overlayCharts = [
  { id: "received", metric: "get_window_s", x: "since_get", unit: "Gbit/s", points: (o) => overTime(o, o.received) },
  { id: "getting", metric: "get_window_s", x: "since_get", unit: "%", points: (o) => overTime(o, o.getting) },
  { id: "ttft", metric: "ttft_mean_s", x: "seconds", unit: "%", points: (o) => cumulative(o.ttft) },
  { id: "get", metric: "get_active_union_s", x: "seconds", unit: "%", points: (o) => cumulative(o.get) },
];

/**
 * @param {(typeof overlayCharts)[number]} chart
 * @param {CaseRecord[]} cases
 * @param {(Overlay | undefined)[]} data
 */
function overlayFigure({ id, metric, x, unit, points }, cases, data) {
  const series = cases.flatMap((c, i) => {
    const line = data[i] ? points(data[i]) : [];
    if (!line.length) return [];
    const color = `{color.${caseColor(i)}}`;
    const name = verbatim(`${legendName(c, cases)} ${markLabel([c], metric)?.formatter ?? ""}`.trim());
    const showSymbol = x === "seconds" && line.length <= 33;
    return { type: "line", step: "end", name, data: line, showSymbol, symbol: "circle", symbolSize: 5, color };
  });
  if (!series.length) return [];
  const describe = (/** @type {ChartOption[]} */ hovered) =>
    tooltip(
      `${significant(hovered[0].value[0])} s`,
      hovered.map((p) => ({ name: p.seriesName, value: measure(p.value[1], unit), color: p.color })),
    );
  const ends = x === "since_get" ? { min: "dataMin", max: "dataMax" } : { min: 0 };
  const axisLabel = x === "since_get" ? { showMinLabel: false, showMaxLabel: false } : {};
  const legendHeight = 20 * cases.length; // A line for each, since a run's id is too long to share one.
  const figure = chartFigure(`overlay-${id}`, t(`overlay.${id}`), cases, {
    describe,
    tooltip: { trigger: "axis" },
    pixels: 270 + legendHeight,
    legend: { orient: "vertical", top: 0, left: 0, itemGap: 2, itemWidth: 16, itemHeight: 9 },
    grid: { left: 40, right: 16, top: 38 + legendHeight, bottom: 44 },
    xAxis: { type: "value", name: t(`overlay.${x}`), nameLocation: "middle", nameGap: 28, axisLabel, ...ends },
    yAxis: { type: "value", name: unit, max: unit === "%" ? 100 : undefined, axisLine: { onZero: false } },
    series,
  });
  const undrawn = cases.filter((_, i) => !data[i] || !points(data[i]).length).map((c) => legendName(c, cases));
  if (undrawn.length) figure.append(el("p", { class: "hint" }, t("overlay.undrawn", undrawn.join(t("page.comma")))));
  return figure;
}

/**
 * Returns a place for the charts, and fills it once the cases' data has loaded.
 * @param {CaseRecord[]} cases
 */
export function overlaidCases(cases) {
  const place = el("div", { id: "overlays", class: "stack", "aria-busy": "true" });
  Promise.all(cases.map(loadOverlay)).then((data) => {
    if (!place.isConnected) return; // The reader has chosen other cases meanwhile.
    place.ariaBusy = null;
    const figures = overlayCharts.flatMap((chart) => overlayFigure(chart, cases, data));
    if (figures.length) place.append(el("div", { class: "pair" }, ...figures));
    const empty = overlayCharts.filter(({ points }) => data.every((overlay) => !overlay || !points(overlay).length));
    const names = empty.map(({ id }) => t(`overlay.${id}`)).join(" · ");
    if (names) place.append(el("p", { class: "hint" }, t("overlay.empty", names)));
  });
  return place;
}
