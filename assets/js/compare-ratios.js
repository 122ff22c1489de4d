// The compare page's charts of two runs: each pair's ratio, over the band that noise alone would explain.

import { el, t } from "./base.js";
import { tooltip } from "./chart.js";
import { columnName } from "./conditions.js";
import { chartFigure, verbatim } from "./figure.js";
import { change, measure } from "./format.js";
import { markLabel, markText } from "./marks.js";
import { verdictKey } from "./pairs.js";
import { cellName, numberIn } from "./records.js";

/** @typedef {import("./pairs.js").Pair} Pair */

/** @type {Record<string, ChartOption>} Only a verdict has a colour, and each has a shape of its own too. */
export const verdictLooks = {
  better: { symbol: "diamond", symbolSize: 13, itemStyle: { color: "{color.good}", opacity: 1 } },
  worse: { symbol: "rect", symbolSize: 10, itemStyle: { color: "{color.fail}", opacity: 1 } },
  same: { symbol: "circle", symbolSize: 8, itemStyle: { color: "{color.muted}", opacity: 1 } },
  unknown: { symbol: "emptyCircle", symbolSize: 8, itemStyle: { color: "{color.muted}", opacity: 1 } },
};

/** Round ratios on either side of 1, the nearest first. */
const roundRatios = [
  [0.999, 0.995, 0.99, 0.98, 0.95, 0.9, 0.8, 0.7, 0.5, 0.2, 0.1, 0.01],
  [1.001, 1.005, 1.01, 1.02, 1.05, 1.1, 1.2, 1.3, 1.5, 2, 3, 5, 10, 30, 100],
];

/**
 * Returns an axis of ln(ratio), so that half and double are equally far from no change.
 * @param {number[]} logs all that it must show
 */
function ratioAxis(logs) {
  const margin = 0.12 * Math.max(Math.max(...logs) - Math.min(...logs), 0.02);
  const [min, max] = [Math.min(...logs) - margin, Math.max(...logs) + margin];
  const customValues = [0];
  for (const side of roundRatios) {
    let last = 0;
    for (const log of side.map(Math.log)) {
      if (log < min || log > max || Math.abs(log - last) < (max - min) / 5) continue;
      customValues.push(log);
      last = log;
    }
  }
  const formatter = (/** @type {number} */ log) => (log ? change(Math.exp(log)).replace(/\.0+(?=\D)/, "") : "0");
  const title = { name: t("compare.axis"), nameLocation: "middle", nameGap: 26 };
  return { type: "value", min, max, ...title, axisLabel: { customValues, formatter }, splitLine: { show: false } };
}

/**
 * @param {Pair} pair
 * @param {Metric} metric
 */
function describePair({ a, b, changes }, metric) {
  const judged = changes[metric.id];
  return tooltip(cellName(b), [
    ...[a, b].map((c, i) => ({
      name: `${"AB"[i]} ${markText(c, metric.id)}`,
      value: measure(numberIn(c, metric.id), metric.unit),
    })),
    { name: t(verdictKey(judged)), value: change(judged.ratio) },
    ...(judged.band
      ? [
          {
            name: t("compare.cell_band"),
            value: [-1, 1].map((side) => change(Math.exp(side * (judged.band ?? 0)))).join(" … "),
          },
        ]
      : []),
  ]);
}

/**
 * @param {Pair[]} pairs
 * @param {Metric} metric
 */
function ratioOption(pairs, metric) {
  const bands = pairs.map(({ changes }) => changes[metric.id].band ?? 0);
  const points = pairs.flatMap(({ a, b, changes }, row) => {
    const { ratio, verdict, duplicate } = changes[metric.id];
    const label = markLabel([a, b], metric.id);
    return ratio && !duplicate
      ? { value: [Math.log(ratio), row], ref: verbatim(b.ref), label, ...verdictLooks[verdict] }
      : [];
  });
  const rowHeight = pairs.length > 24 ? 15 : 24;
  // Each cell has a band of its own, drawn as a thick line behind its point.
  const bandLine = { width: rowHeight - 4, color: "{color.other}", opacity: 0.2 };
  const bandLines = bands.flatMap((band, row) =>
    band ? [[{ coord: [-band, row], lineStyle: bandLine }, { coord: [band, row] }]] : [],
  );
  return {
    pixels: 60 + pairs.length * rowHeight,
    describe: (/** @type {ChartOption} */ point) => describePair(pairs[point.value[1]], metric),
    table: () => [
      ["case_a", "case_b", `${metric.id}_a`, `${metric.id}_b`, "b_over_a", "verdict", "band", "note_a", "note_b"],
      ...pairs.map(({ a, b, changes: { [metric.id]: judged } }) => [
        a.ref,
        b.ref,
        a[metric.id],
        b[metric.id],
        judged.ratio,
        judged.verdict,
        judged.band,
        markText(a, metric.id),
        markText(b, metric.id),
      ]),
    ],
    grid: { left: 4, right: 12, top: 4, bottom: 44 },
    xAxis: ratioAxis([...bands.flatMap((band) => [-band, band]), ...points.map((point) => point.value[0])]),
    yAxis: {
      type: "category",
      inverse: true,
      data: pairs.map(({ b }) => cellName(b)),
      axisLine: { show: false },
      splitLine: { show: true, lineStyle: { opacity: 0.5 } },
      axisLabel: { interval: 0, hideOverlap: false },
    },
    series: [
      {
        type: "scatter",
        name: verbatim(columnName(metric.id)),
        color: "{color.muted}",
        data: points,
        markLine: {
          silent: true,
          symbol: "none",
          precision: 8,
          label: { show: false },
          lineStyle: { type: "solid", color: "{color.other}" },
          z: 1,
          data: [{ xAxis: 0 }, ...bandLines],
        },
      },
    ],
  };
}

/**
 * @param {Pair[]} pairs
 * @param {Metric[]} metrics
 */
export function ratioCharts(pairs, metrics) {
  const cases = [pairs[0].a, pairs[0].b];
  const figures = metrics
    .filter((metric) => pairs.some((pair) => pair.changes[metric.id].ratio))
    .map((metric) => chartFigure(`ratio-${metric.id}`, columnName(metric.id), cases, ratioOption(pairs, metric)));
  if (!figures.length) return [];
  return [el("div", { id: "ratios", class: "trio" }, ...figures), el("p", { class: "hint" }, t("compare.band"))];
}
