// Draws the lines of one sweep, on its own page or in an element with data-sweep.
// generator/internal/site/sweep_data.go describes the data.

import { all, el, ready, say, t } from "./base.js";
import { tooltip, watchChart } from "./chart.js";
import { markCells, markColumns, markRows, pointLabel } from "./chart-marks.js";
import { verbatim } from "./figure.js";
import { measure, significant } from "./format.js";
import { doubtWords } from "./marks.js";

/**
 * @typedef {{at: number, value: string, text: BothLanguages, corrected?: boolean}} Crossover
 * @typedef {{points: number[], x: number[], crossovers?: Crossover[]}} SweepLine
 * @typedef {{id: string, param: string, name: BothLanguages, unit: string, lines: SweepLine[]}} SweepAxis
 * @typedef {{value: number, ref?: string, repeats?: number[], doubts?: string[], corrected?: boolean,
 *   atLeast?: boolean, failed?: boolean}} Reading
 * @typedef {{id: string, unit: string, readings: (Reading | null)[]}} SweepMetric
 * @typedef {{param: string, name: BothLanguages, of: string[], words: Record<string, BothLanguages[]>, telling: boolean}} SweepFilter
 * @typedef {{axes: SweepAxis[], metrics: SweepMetric[], filters: SweepFilter[], refs: string[], opening?: string}} SweepData
 * @typedef {Reading & {x: number, place: string, ref: string, doubt: string}} DrawnPoint
 * @typedef {{name: string, points: DrawnPoint[], crossovers: Crossover[]}} DrawnLine
 */

const symbols = ["circle", "rect", "triangle"];
const colorCount = 8;

/** No two drawn lines look alike. */
export const maxLines = symbols.length * colorCount;

/**
 * Returns the lines that have a metric, each named by what tells it from the others, and what they all share.
 * @param {SweepData} data
 * @param {SweepAxis} axis
 * @param {SweepMetric} metric
 * @param {SweepLine[]} lines
 * @returns {{lines: DrawnLine[], shared: string}}
 */
export function nameLines(data, axis, metric, lines) {
  const shown = lines.filter((line) => line.points.some((point) => metric.readings[point]));
  const phrases = (/** @type {SweepFilter[]} */ filters, /** @type {number} */ point) =>
    filters.map(({ words, of }) => say(words[of[point]][1])).join(" · ");
  const along = /** @type {SweepFilter} */ (data.filters.find(({ param }) => param === axis.param));
  const others = data.filters.filter((filter) => filter !== along && filter.param !== "setup");
  const telling = others.filter(({ of }) => shown.some((line) => of[line.points[0]] !== of[shown[0].points[0]]));
  const ofCell = others.filter(({ param }) => ["size", "concurrency", "prefix"].includes(param));

  const names = new Set();
  const drawn = shown.map((line) => {
    let name = phrases(telling.length ? telling : ofCell, line.points[0]);
    if (names.has(name)) name += ` (${names.size + 1})`; // Two long hashes may be cut to the same digits.
    names.add(name);
    const points = line.points.flatMap((point, i) => {
      const reading = metric.readings[point];
      const place = say(along.words[along.of[point]][0]);
      return reading
        ? { ref: data.refs[point], ...reading, x: line.x[i], place, doubt: doubtWords(reading.doubts) }
        : [];
    });
    return { name, points, crossovers: line.crossovers ?? [] };
  });
  const first = shown[0]?.points[0];
  const stated = others.filter((filter) => filter.telling && !telling.includes(filter) && filter.of[first]);
  return { lines: drawn, shared: phrases(stated, first) };
}

/**
 * @param {Reading} reading
 * @param {string} unit
 */
export function rangeText({ repeats }, unit) {
  return repeats ? t("sweep.range", repeats[0], measure(repeats[1], unit), measure(repeats[2], unit)) : "";
}

/**
 * @param {string} name
 * @param {string} unit
 * @param {boolean} isLog
 */
function axisTitle(name, unit, isLog) {
  return verbatim(`${name}${unit ? ` (${unit})` : ""}${isLog ? ` · ${t("chart.log_scale")}` : ""}`);
}

/**
 * Returns an x axis that is labelled where there are points.
 * @param {string} name
 * @param {string} unit
 * @param {{x: number, place: string}[]} points
 * @param {number} logFrom the ratio of the greatest place to the least from which the axis is logarithmic
 */
export function placesAxis(name, unit, points, logFrom) {
  const labels = new Map(points.map(({ x, place }) => [x, place]));
  const places = [...labels.keys()].sort((a, b) => a - b);
  const [least, most] = [places[0], places[places.length - 1]];
  const isLog = least > 0 && most >= logFrom * least;
  const margin = isLog ? (most / least) ** 0.04 : (most - least || 1) * 0.04;
  const nearest = (/** @type {number} */ x) => places.reduce((a, b) => (Math.abs(b - x) < Math.abs(a - x) ? b : a));
  return {
    type: isLog ? "log" : "value",
    name: axisTitle(name, unit, isLog),
    nameLocation: "middle",
    nameGap: 28,
    min: isLog ? least / margin : least - margin,
    max: isLog ? most * margin : most + margin,
    splitLine: { show: false },
    axisLine: { show: true, onZero: false },
    axisTick: { show: true, customValues: places },
    axisLabel: { customValues: places, formatter: (/** @type {number} */ x) => labels.get(nearest(x)) },
  };
}

/**
 * @param {{id: string, unit: string}} metric
 * @param {number[]} values
 */
export function metricAxis({ id, unit }, values) {
  const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const isLog = least > 0 && most > 20 * least;
  const isSpeedup = id === "ttft_speedup"; // Its axis reaches the tie, since a mark line does not stretch it.
  const formatter = (/** @type {number} */ value) => (unit === "B" ? measure(value, unit) : significant(value));
  const axis = {
    name: axisTitle(t(`metric.${id}`), unit, isLog),
    nameTextStyle: { align: "left" },
    axisLine: { onZero: false },
    axisLabel: { formatter },
  };
  if (!isLog) return { ...axis, type: "value", max: isSpeedup && most < 1 ? 1 : undefined };

  // Left to itself, the axis would run on to whole powers of ten.
  const [min, max] = [Math.min(least, isSpeedup ? 1 : least) / 1.4, Math.max(most, isSpeedup ? 1 : most) * 1.2];
  const customValues = [];
  for (let power = Math.floor(Math.log10(min)); 10 ** power <= max; power++) {
    const steps = (max / min > 1e3 ? [1] : [1, 2, 5]).map((step) => step * 10 ** power);
    customValues.push(...steps.filter((value) => value >= min && value <= max));
  }
  return { ...axis, type: "log", min, max, axisTick: { customValues }, axisLabel: { formatter, customValues } };
}

/** The line at a speed-up of 1. It is a series of its own, so that it stays when the reader hides the others. */
export const tieSeries = {
  type: "line",
  data: [],
  markLine: {
    silent: true,
    symbol: "none",
    lineStyle: { type: "dashed", color: "{color.muted}" },
    label: { show: false },
    data: [{ yAxis: 1 }],
  },
};

/** What a chart of lines has around its axes. */
export const linesFrame = {
  wrapsLegend: true,
  legend: { type: "scroll", top: 0, left: 0, itemWidth: 22, itemHeight: 9 },
  grid: { left: 44, right: 20, top: 62, bottom: 46 },
};

/** @param {number} i */
export function lineLook(i) {
  return {
    color: `{color.series-${(i % colorCount) + 1}}`,
    symbol: symbols[Math.floor(i / colorCount) % symbols.length],
  };
}

/**
 * Returns a line, and the bars of its repeats. A line of speed-ups passes through its crossovers, and any other
 * has an upright line at each.
 * @param {DrawnLine} line
 * @param {number} i
 * @param {boolean} isSpeedup
 * @param {number[]} places those of all drawn crossovers, in rising order
 */
function lineSeries({ name, points, crossovers }, i, isSpeedup, places) {
  const look = { type: "line", name: verbatim(name), ...lineLook(i) };
  const label = (/** @type {Crossover} */ { value, corrected }) => ({
    show: places.length <= 4,
    formatter: () => `≈ ${value}${corrected ? "*" : ""}`,
    color: look.color,
    fontSize: 11,
    fontWeight: 600,
    backgroundColor: "{color.card}",
    padding: [1, 2],
  });
  const measured = points.map((point, at) => {
    const { x, value, ref, doubt, corrected, atLeast, failed } = point;
    const marks = { doubt, corrected, atLeast, failed, label: pointLabel(point) };
    return { value: [x, value], ref: verbatim(ref), line: i, at, ...marks };
  });
  // A label goes to the side that the neighbouring lines leave free.
  const rises = points[0].value < points[points.length - 1].value;
  const side = (/** @type {number} */ x) => ((places.indexOf(x) % 2 === 0) === rises ? "top" : "bottom");
  const ties = crossovers.map((crossover, at) => ({
    value: [crossover.at, 1],
    line: i,
    at,
    crossover: true,
    symbol: "emptyDiamond",
    symbolSize: 11,
    label: { ...label(crossover), position: side(crossover.at) },
  }));
  const uprights = crossovers.map((crossover) => ({ xAxis: crossover.at, label: label(crossover) }));
  const bars = points.flatMap(({ x, repeats }) => (repeats ? [repeats[1], repeats[2], null].map((y) => [x, y]) : []));
  return [
    {
      ...look,
      symbolSize: 8,
      z: 3,
      data: [...measured, ...(isSpeedup ? ties : [])].sort((a, b) => a.value[0] - b.value[0]),
      markLine: { silent: true, symbol: "none", data: isSpeedup ? [] : uprights },
    },
    {
      ...look,
      symbol: "rect",
      symbolSize: [12, 1],
      lineStyle: { width: 1 },
      silent: true,
      tooltip: { show: false },
      data: bars,
    },
  ];
}

/**
 * @param {SweepAxis} axis
 * @param {SweepMetric} metric
 * @param {DrawnLine[]} lines at least one
 * @returns {ChartOption}
 */
export function sweepOption(axis, metric, lines) {
  const drawn = lines.slice(0, maxLines);
  const points = drawn.flatMap((line) => line.points);
  const isSpeedup = metric.id === "ttft_speedup";
  const places = drawn.flatMap((line) => line.crossovers.map(({ at }) => at)).sort((a, b) => a - b);
  // Sizes, concurrencies and links go up by factors. A crossover along a factor is linear in it.
  const logFrom = axis.id.startsWith("factors.") || axis.id === "nominal_hit_pct" ? 200 : 4;
  const values = points.flatMap(({ value, repeats = [] }) => [value, ...repeats.slice(1)]);
  const xAxis = placesAxis(say(axis.name), axis.unit, points, logFrom);
  if (drawn.length < lines.length) xAxis.name += ` · ${t("sweep.drawn", drawn.length, lines.length)}`;
  return {
    ...linesFrame,
    xAxis,
    yAxis: metricAxis(metric, values),
    series: [...drawn.flatMap((line, i) => lineSeries(line, i, isSpeedup, places)), ...(isSpeedup ? [tieSeries] : [])],
    describe(/** @type {ChartOption} */ { data, color }) {
      const { name, points, crossovers } = lines[data.line];
      if (data.crossover) {
        const { text, corrected } = crossovers[data.at];
        const rows = [{ name: say(text), value: "", color }, ...markRows({ corrected })];
        return tooltip(`${t("sweep.crossover")} · ${name}`, rows);
      }
      const point = points[data.at];
      return tooltip(point.ref, [
        { name: say(axis.name), value: point.place },
        { name, value: measure(point.value, metric.unit), color },
        ...(point.repeats ? [{ name: t("sweep.repeats"), value: rangeText(point, metric.unit) }] : []),
        ...markRows(point),
      ]);
    },
    table: () => [
      ["series", "case", axis.id, metric.id, "repeats", "min", "max", ...markColumns],
      ...lines.flatMap(({ name, points }) =>
        points.map((p) => [name, p.ref, p.x, p.value, ...[0, 1, 2].map((i) => p.repeats?.[i]), ...markCells(p)]),
      ),
    ],
  };
}

ready(() => {
  for (const [i, element] of all("[data-sweep]").entries()) {
    /** @type {SweepData} */
    const data = JSON.parse(element.dataset.sweep ?? "");
    const [[axis], [metric]] = [data.axes, data.metrics];
    const id = `sweep-${i + 1}-${metric.id}`;
    const { lines, shared } = nameLines(data, axis, metric, axis.lines);
    window.mkCharts = { ...window.mkCharts, [id]: { animation: false, ...sweepOption(axis, metric, lines) } };
    element.before(el("p", { class: "hint" }, shared));
    Object.assign(element.dataset, { chart: id, kind: "made" });
    watchChart(element);
  }
});
