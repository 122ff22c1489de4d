// The data of each kind of chart as rows, the first of them the heading. It covers the whole chart, whatever the zoom.

import { markCells, markColumns } from "./chart-marks.js";

/** @typedef {(Value | undefined)[][]} Table */

/**
 * Removes the noise that adding or multiplying decimals leaves.
 * @param {number} value
 */
const rounded = (value) => Number(value.toPrecision(12));

/**
 * Makes rows from each point of each series.
 * @param {ChartOption} option
 * @param {(point: any, series: ChartOption, index: number) => (Value | undefined)[] | undefined} row
 * @returns {Table}
 */
function eachPoint(option, row) {
  /** @type {ChartOption[]} */
  const allSeries = option.series;
  return allSeries.flatMap((series) =>
    Array.from(series.data ?? [], (point, i) => row(point, series, i)).filter((cells) => cells !== undefined),
  );
}

/**
 * One column for each line, and two more where it has a band.
 * @param {ChartOption} option
 * @returns {Table}
 */
function linesData(option) {
  const { source } = option.dataset[0];
  const unit = option.yAxis[0].name;
  /** @type {[string, (number | null)[]][]} */
  const columns = [["time_s", source.t]];
  for (const { id, name } of option.series) {
    if (!id.startsWith("mean")) continue;
    const [min, range] = ["min", "range"].map((part) => source[part + id.slice("mean".length)]);
    columns.push([`${name} (${unit})`, source[id]]);
    if (!min) continue;
    const max = Array.from(min, (low, i) => (low === null ? null : rounded(low + range[i])));
    columns.push([`${name} min (${unit})`, min], [`${name} max (${unit})`, max]);
  }
  return [columns.map(([name]) => name), ...Array.from(source.t, (_, i) => columns.map(([, values]) => values[i]))];
}

/**
 * Points on a category axis and a value axis, or on two value axes. A point may be a case, which its name tells.
 * @param {ChartOption} option
 * @returns {Table}
 */
function pointsData(option) {
  const axes = [option.xAxis, option.yAxis].map((axis) => [axis].flat()[0]);
  const rows = eachPoint(option, (point, series, i) => {
    const value = point?.value ?? point;
    const lone = axes[1].type === "category" ? [value, i] : [i, value];
    const cells = axes.map((axis, a) => {
      const cell = (Array.isArray(value) ? value : lone)[a];
      return axis.type === "category" ? (axis.data[cell] ?? cell) : cell;
    });
    // ECharts takes "-" for a missing value, and a point without a name or a value only breaks a line.
    const ref = point?.ref ?? point?.name;
    if (cells[1] === null && !ref) return undefined;
    return [series.name, ref, ...cells.map((cell) => (cell === "-" ? null : cell)), ...markCells(point ?? {})];
  });
  const table = [
    ["series", "case", axes[0].name || "x", option.unit || axes[1].name || "name", ...markColumns],
    ...rows,
  ];
  const isUsed = table[0].map((_, column) => rows.some((row) => row[column] !== undefined));
  return table.map((row) => row.filter((_, column) => isUsed[column]));
}

/** @type {Record<string, (option: ChartOption, step: number) => Table>} By data-kind. */
const layouts = {
  lines: linesData,
  tasks: (option) => [
    ["series", "lane", "start_s", "end_s", "busy_share", "duration_ms", "bytes", "warmup", "task_id", "request_id"],
    ...eachPoint(option, ([start, end, lane, value, bytes, warmup, task, request], series) => {
      const place = [series.name, option.yAxis[0].data[lane], start, end];
      if (series.id.startsWith("busy")) return [...place, value];
      return [...place, null, value, bytes, warmup ?? 0, option.names?.[task], option.names?.[request]];
    }),
  ],
  requests: (option) => [
    ["series", "request", "request_id", "start_s", "end_s", "lookup_s", "transfer_s", "ttft_s", "other_gets_s"],
    ...eachPoint(option, ([start, end, row], { name }) => {
      const [id, lookup, transfer, ttft, , , , others] = option.requests[row];
      return [name, option.yAxis[0].data[row], option.names[id], start, end, lookup, transfer, ttft, others];
    }),
  ],
  ports: (option, step) => [
    ["series", "port", "start_s", "end_s", "Gbit/s"],
    ...eachPoint(option, (rate, series, i) => [
      series.name,
      option.yAxis[0].data[option.series.indexOf(series)],
      rounded(i * step),
      rounded((i + 1) * step),
      rate,
    ]),
  ],
  distribution: (option) => [
    ["series", "at_most_s", "share_pct"],
    ...eachPoint(option, (point, series, i) => (series.id === "curve" && i > 0 ? [series.name, ...point] : undefined)),
  ],
};

/**
 * @param {ChartOption} option a chart's data, with its words filled in
 * @param {HTMLElement} element
 * @returns {Table}
 */
export function chartData(option, element) {
  if (option.table) return option.table();
  const layout = layouts[element.dataset.kind ?? ""] ?? pointsData;
  const [heading, ...rows] = layout(option, Number(element.dataset.step));
  const doubts = Object.entries(option.doubts ?? {}).filter(([column]) => heading.includes(column));
  const doubt = doubts.map(([column, codes]) => `${column}: ${codes.join(" ")}`).join("; ");
  const whole = rows.map((row) => heading.map((_, column) => row[column]));
  return doubt ? [[...heading, "doubt"], ...whole.map((row) => [...row, doubt])] : [heading, ...whole];
}
