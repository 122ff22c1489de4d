// The chart of task lanes. generator/internal/site/chart/timetasks.go lays out its rows.

import { t } from "./base.js";
import { chartKinds, tooltip } from "./chart.js";
import { missing, significant } from "./format.js";
import { prepareTimeChart } from "./timeline.js";
import { followPointer } from "./timeline-pointer.js";
import { timeFacts, timeHeading } from "./timeline-text.js";

/** A task narrower than this many pixels is widened, so that it can be seen and pointed at. */
const leastBarWidth = 2;

/** The top and the bottom of a bar, in lanes from the middle. A send handler must not hide the task it serves. */
const barShapes = { plain: [-0.33, 0.33], failed: [-0.48, 0.48], thin: [-0.12, 0.12], under: [0.1, 0.45] };

/**
 * Returns the pixels of a row's stretch of time in its lane, or nothing if that is out of view.
 * @param {ChartOption} params
 * @param {ChartOption} api
 */
function laneBox(params, api) {
  const [left, middle] = api.coord([api.value(0), api.value(2)]);
  const [right] = api.coord([api.value(1), api.value(2)]);
  const { x, width } = params.coordSys;
  if (right < x - leastBarWidth || left > x + width) return undefined;
  // Far beyond the edges, a canvas loses precision.
  return {
    left: Math.max(left, x - width),
    right: Math.min(right, x + 2 * width),
    middle,
    height: api.size([0, 1])[1],
  };
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {ChartOption} style
 */
function rectangle(x, y, width, height, style) {
  return { type: "rect", shape: { x, y, width, height }, style };
}

/**
 * Draws a task as a bar. Whiskers show its clock's uncertainty once that is visible.
 * @param {ChartOption} params
 * @param {ChartOption} api
 */
function drawTask(params, api) {
  const box = laneBox(params, api);
  if (!box) return undefined;
  const { thin, uncertainty } = params.itemPayload;
  const failed = params.seriesId.startsWith("failed");
  const width = Math.max(box.right - box.left, leastBarWidth);
  const fill = api.visual("color");
  const shape = params.seriesId === "send" ? "under" : "plain";
  const [above, below] = barShapes[failed ? "failed" : thin ? "thin" : shape].map((share) => share * box.height);
  // The outline keeps neighbours and overlapping tasks apart.
  const style = { fill, stroke: "#0006", lineWidth: width > 3 * leastBarWidth ? 0.5 : 0 };
  const children = [rectangle(box.left, box.middle + above, width, below - above, style)];
  const error = api.size([uncertainty?.[api.value(2)] ?? 0, 0])[0];
  if (error >= leastBarWidth)
    children.unshift(rectangle(box.left - error, box.middle - 0.5, width + 2 * error, 1, { fill }));
  return { type: "group", children };
}

/**
 * Draws a lane's busy share of a bucket as a column.
 * @param {ChartOption} params
 * @param {ChartOption} api
 */
function drawBusy(params, api) {
  const box = laneBox(params, api);
  if (!box) return undefined;
  const room = box.height - 2;
  const height = Math.max(room * api.value(3), 1);
  const [left, right] = [Math.round(box.left), Math.round(box.right)]; // whole pixels leave no seams
  const style = { fill: api.visual("color"), opacity: 0.45 };
  return rectangle(left, box.middle + room / 2 - height, Math.max(right - left, 1), height, style);
}

/**
 * @param {ChartOption} hovered
 * @param {string[]} lanes
 */
function tasksTooltip({ seriesId, seriesName, color, value }, lanes) {
  const [start, end, lane] = value;
  const where = { name: t("time.lane"), value: lanes[lane] };
  if (seriesId.startsWith("busy")) {
    const busy = { name: t("time.busy", seriesName), value: `${significant(value[3] * 100)}%`, color };
    return tooltip(timeHeading(start, end, (end - start) / 10), [busy, where]);
  }
  const [duration, bytes, warmup] = value.slice(3);
  const error = timeFacts().uncertainty[lane];
  return tooltip(timeHeading(start, end, 1e-6), [
    { name: seriesName, value: warmup ? t("time.warmup") : "", color },
    where,
    { name: t("time.duration"), value: `${duration.toLocaleString("en-US")} ms` },
    { name: t("time.bytes"), value: bytes?.toLocaleString("en-US") ?? missing },
    { name: t("clock.uncertainty"), value: typeof error === "number" ? `±${significant(error * 1e3)} ms` : missing },
  ]);
}

chartKinds.tasks = {
  prepare(option, element) {
    prepareTimeChart(option, element);
    echarts.registerCustomSeries("task", /** @type {never} */ (drawTask));
    echarts.registerCustomSeries("busy", /** @type {never} */ (drawBusy));
    const thin = option.series.some((/** @type {ChartOption} */ series) => series.renderItem === "busy");
    const itemPayload = { thin, uncertainty: timeFacts().uncertainty };
    for (const series of option.series) Object.assign(series, { itemPayload, clip: true, progressive: 0 });
    Object.assign(option.yAxis[0].axisLabel, { interval: 0, fontSize: 10 });
    option.yAxis[0].axisLine = { show: false };
    option.tooltip.formatter = (/** @type {ChartOption} */ hovered) => tasksTooltip(hovered, option.yAxis[0].data);
  },
  mounted: followPointer,
};
