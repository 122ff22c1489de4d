// The history page's chart: one metric of one cell on one network, run after run.

import { byId, el, pageUrl, ready, t } from "./base.js";
import { tooltip } from "./chart.js";
import { keepInUrl } from "./choice.js";
import { verdictLooks } from "./compare-ratios.js";
import { columnName, valueChain } from "./conditions.js";
import { chartFigure, replaceFigures, verbatim } from "./figure.js";
import { measure } from "./format.js";
import { markLabel, markText } from "./marks.js";
import { cellName, loadRecords, numberIn } from "./records.js";

/** @typedef {HistoryPoint & {record: CaseRecord}} Measurement */

/**
 * @param {Measurement} point
 * @param {Metric} metric
 */
function describePoint({ record, verdicts = {}, differences = [] }, metric) {
  const verdict = verdicts[metric.id] ? t(`compare.${verdicts[metric.id]}`) : "";
  return tooltip(`${record.run_title ?? record.run_id} · ${record.case_id}`, [
    {
      name: [columnName(metric.id), verdict, markText(record, metric.id)].filter(Boolean).join(" · "),
      value: measure(numberIn(record, metric.id), metric.unit),
    },
    ...differences.map(({ condition, a, b }) => ({ name: columnName(condition), value: valueChain([a, b]) })),
  ]);
}

/** @param {CaseRecord} record */
function dateOf(record) {
  return String(record.created_at ?? "").slice(0, 10) || record.run_id;
}

/**
 * Returns a numbered line between two runs wherever a condition changed. Where there is room, it names what did.
 * @param {Measurement[]} points
 * @param {string[]} runs
 */
function conditionLines(points, runs) {
  const hasRoom = byId("history").clientWidth / runs.length >= 130;
  const changed = points.filter((point) => point.differences);
  return changed.map(({ record, differences = [] }, i) => {
    const names = hasRoom && differences.length <= 3 ? differences.map((d) => columnName(d.condition)) : [];
    const text = [...names, i + 1].join("\n");
    return { xAxis: runs.indexOf(record.run_id) - 0.5, label: { formatter: () => text } };
  });
}

/**
 * Lists what changed at each of those lines.
 * @param {Measurement[]} points
 */
function conditionList(points) {
  const items = points.flatMap(({ record, differences }) => {
    const changes = differences?.map(({ condition, a, b }) => `${columnName(condition)} ${valueChain([a, b])}`);
    return changes
      ? el("li", {}, el("a", { href: pageUrl(record.run_id) }, dateOf(record)), ` ${changes.join(" · ")}`)
      : [];
  });
  return items.length ? [el("ol", { class: "hint" }, ...items)] : [];
}

/**
 * @param {Measurement[]} points oldest first
 * @param {Metric} metric
 */
function historyOption(points, metric) {
  const dates = new Map(points.map(({ record }) => [record.run_id, dateOf(record)]));
  const runs = [...dates.keys()];
  const data = points.map(({ record, verdicts = {} }) => ({
    value: [runs.indexOf(record.run_id), numberIn(record, metric.id)],
    ref: verbatim(record.ref),
    label: markLabel([record], metric.id),
    ...verdictLooks[verdicts[metric.id] ?? "same"],
  }));
  const formatter = (/** @type {number} */ i) => dates.get(runs[i]) ?? "";
  return {
    pixels: 340,
    describe: (/** @type {ChartOption} */ point) => describePoint(points[point.dataIndex], metric),
    table: () => [
      ["case", "created_at", metric.id, "verdict", "note"],
      ...points.map(({ record: r, verdicts = {} }) => [
        r.ref,
        r.created_at,
        r[metric.id],
        verdicts[metric.id],
        markText(r, metric.id),
      ]),
    ],
    grid: { left: 44, right: 24, top: 72, bottom: 28 },
    xAxis: {
      type: "value",
      min: -0.5,
      max: runs.length - 0.5,
      splitLine: { show: false },
      axisLabel: { customValues: [...runs.keys()], formatter },
    },
    yAxis: { type: "value", name: metric.unit, axisLine: { onZero: false } },
    series: [
      {
        type: "line",
        name: verbatim(columnName(metric.id)),
        color: "{color.muted}",
        data,
        lineStyle: { color: "{color.other}", width: 1 },
        markLine: {
          silent: true,
          symbol: "none",
          lineStyle: { type: "dashed", color: "{color.other}" },
          label: { color: "{color.muted}", fontSize: 11, lineHeight: 14 },
          data: conditionLines(points, runs),
        },
      },
    ],
  };
}

/** @param {NonNullable<Window["mkHistory"]>} tracks */
function startHistory(tracks) {
  const records = new Map(loadRecords().map((record) => [record.ref, record]));
  const selects = ["cell", "metric"].map((name) => /** @type {HTMLSelectElement} */ (byId(`history-${name}`)));
  const draw = () => {
    const track = tracks.find(({ key }) => key === selects[0].value) ?? tracks[0];
    const { paired } = window.mkCatalog;
    const metric = paired.find(({ id }) => id === selects[1].value) ?? paired[0];
    const points = track.points.flatMap((point) => {
      const record = records.get(point.ref);
      return record ? { ...point, record } : [];
    });
    const subject = `${points[0].record.network} · ${cellName(points[0].record)}`;
    const empty = points.every(({ record }) => numberIn(record, metric.id) === null);
    const title = `${columnName(metric.id)} · ${subject}${empty ? ` · ${t("verdict.not_recorded")}` : ""}`;
    const cases = points.map((point) => point.record);
    const figure = chartFigure("history", title, cases, historyOption(points, metric));
    figure.append(...conditionList(points));
    replaceFigures(byId("history"), [figure]);
  };
  for (const select of selects) {
    keepInUrl(select, select.name);
    select.addEventListener("change", draw);
  }
  draw();
}

ready(() => {
  if (window.mkHistory?.length) startHistory(window.mkHistory);
});
