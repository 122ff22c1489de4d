// The history page's chart: one metric of one cell in one setup, run after run.

import { all, byId, el, pageUrl, ready, setUrlState, t, urlState } from "./base.js";
import { tooltip } from "./chart.js";
import { noticeUnknown } from "./choice.js";
import { verdictLooks } from "./compare-ratios.js";
import { columnName, setupName, valueChain } from "./conditions.js";
import { chartFigure, replaceFigures, verbatim } from "./figure.js";
import { measure } from "./format.js";
import { doubtLabel, markLabel, markText } from "./marks.js";
import { cellName, loadRecords, numberIn } from "./records.js";

/** @typedef {HistoryPoint & {record: CaseRecord}} Measurement */

const failedLabel = { ...doubtLabel, formatter: () => t("likeness.failed"), color: "{color.fail}" };

/** @type {Record<string, ChartOption>} */
const looks = {
  ...verdictLooks,
  drift_better: { ...verdictLooks.better, symbol: "triangle" },
  drift_worse: { ...verdictLooks.worse, symbol: "triangle", symbolSize: 13 },
};

/**
 * @param {Measurement} point
 * @param {Metric} metric
 */
function describePoint({ record, verdicts = {}, differences = [] }, metric) {
  const verdict = t(verdicts[metric.id] ? `compare.${verdicts[metric.id]}` : "history.not_judged");
  const failed = record.failed_checks ? t("likeness.failed") : "";
  return tooltip(`${record.run_title ?? record.run_id} · ${record.case_id}`, [
    {
      name: [columnName(metric.id), verdict, failed, markText(record, metric.id)].filter(Boolean).join(" · "),
      value: measure(numberIn(record, metric.id), metric.unit),
    },
    ...differences.map(({ condition, a, b }) => ({
      name: columnName(condition),
      value: valueChain(condition, [a, b]),
    })),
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
    const changes = differences?.map(
      ({ condition, a, b }) => `${columnName(condition)} ${valueChain(condition, [a, b])}`,
    );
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
    label: markLabel([record], metric.id) ?? (record.failed_checks ? failedLabel : undefined),
    ...(looks[verdicts[metric.id]] ?? looks.unknown),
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
    grid: { left: 44, right: 24, top: 72, bottom: 48 },
    xAxis: {
      type: "value",
      name: t("field.run"),
      nameLocation: "middle",
      nameGap: 28,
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

/**
 * Fills a list and returns its value: the one in the URL if that is on offer, else the usual one.
 * @param {string} name
 * @param {string[][]} choices each a value and its label
 * @param {string | undefined} usual
 */
function offer(name, choices, usual) {
  const select = /** @type {HTMLSelectElement} */ (byId(`history-${name}`));
  const values = choices.map(([value]) => value);
  select.replaceChildren(...choices.map(([value, label]) => el("option", { value }, label)));
  select.value = [urlState().get(name), usual].find((value) => value && values.includes(value)) ?? values[0];
  return select.value;
}

/** @param {NonNullable<Window["mkHistory"]>} setups */
function startHistory(setups) {
  const records = new Map(loadRecords().map((record) => [record.ref, record]));
  const selects = /** @type {HTMLSelectElement[]} */ (all("#over_time select"));
  const [setupChoices, usualSetup] = [Array.from(selects[0].options, (o) => [o.value, o.text]), selects[0].value];
  const draw = () => {
    const id = offer("setup", setupChoices, usualSetup);
    for (const changes of all("[data-setup]")) changes.hidden = changes.dataset.setup !== id;
    const tracks = setups[id].tracks.map((track) =>
      track.map((point) => ({ ...point, record: /** @type {CaseRecord} */ (records.get(point.ref)) })),
    );
    const cell = offer(
      "cell",
      tracks.map(([{ record }]) => [String(record.cell), cellName(record)]),
      setups[id].cell,
    );
    const points = tracks.find(([{ record }]) => record.cell === cell) ?? tracks[0];
    const cases = points.map((point) => point.record);

    const { paired } = window.mkCatalog;
    const tells = (/** @type {Metric} */ m) =>
      cases.some((c) => c[m.id] !== null && (m.id !== "get_active_gbps" || !c.one_bandwidth));
    const metrics = paired.some(tells) ? paired.filter(tells) : paired;
    const chosen = offer(
      "metric",
      metrics.map((m) => [m.id, columnName(m.id)]),
      setups[id].metric,
    );
    const metric = metrics.find((m) => m.id === chosen) ?? metrics[0];

    const title = [
      columnName(metric.id),
      setupName(cases[0]),
      cellName(cases[0]),
      tells(metric) ? "" : t("likeness.not_stated"),
    ];
    const figure = chartFigure("history", title.filter(Boolean).join(" · "), cases, historyOption(points, metric));
    figure.append(...conditionList(points));
    replaceFigures(byId("history"), [figure]);
  };
  for (const select of selects) {
    select.addEventListener("change", () => {
      setUrlState(select.name, select.value);
      draw();
      // Another setup may lack the cell, and another cell the metric.
      for (const { name, value } of selects) setUrlState(name, value);
    });
  }
  draw();
  for (const select of selects) {
    if ((urlState().get(select.name) ?? select.value) !== select.value) noticeUnknown(select.name, select);
  }
}

ready(() => {
  if (window.mkHistory && document.getElementById("history")) startHistory(window.mkHistory);
});
