// The chart of task lanes. generator/internal/site/chart/timetasks.go lays out its rows.

import { byId, el, t } from "./base.js";
import { chartKinds, tooltip } from "./chart.js";
import { missing, significant } from "./format.js";
import { onTimeView, prepareTimeChart } from "./timeline.js";
import { followPointer } from "./timeline-pointer.js";
import { leastBarWidth, middleOf, Rows, rectangle, snapped } from "./timeline-rows.js";
import { timeFacts, timeHeading } from "./timeline-text.js";

/** @import {Bar, Box} from "./timeline-rows.js" */

/** A lane that is shown alone gives each of its tasks so many pixels, up to a height that fits a screen. */
const [roomyTask, tallestChart] = [5, 720];

/** @type {Rows} */
let lanes;
/** @type {Map<Bar, {slot: number, slots: number}>} Each task's share of its lane's height. */
let shares;
/** @type {number | undefined} The lane that the reader chose to see alone. */
let chosenLane;

/** @param {ChartOption} series */
const isBusy = (series) => series.id.startsWith("busy");

/**
 * Splits a lane's height among the tasks that overlap in time, so that none hides another.
 * @param {Bar[]} tasks
 */
function shareLanes(tasks) {
  /** @type {number[]} When each slot is next free, in the present run of overlapping tasks. */
  let ends = [];
  let run = { lane: -1, slots: 0 };
  const placed = [];
  for (const task of tasks.toSorted((a, b) => a[2] - b[2] || a[0] - b[0])) {
    const [start, end, lane] = task;
    if (lane !== run.lane || ends.every((free) => free <= start)) [run, ends] = [{ lane, slots: 0 }, []];
    const free = ends.findIndex((time) => time <= start);
    const slot = free < 0 ? run.slots++ : free;
    ends[slot] = end;
    placed.push({ task, run, slot });
  }
  return new Map(placed.map(({ task, run, slot }) => [task, { slot, slots: run.slots }]));
}

/**
 * Draws a task as a bar. Whiskers show its clock's uncertainty once that is visible.
 * @param {Box} box
 * @param {Bar} task
 * @param {string} fill
 * @param {number} error the uncertainty in pixels
 */
function drawTask(box, task, fill, error) {
  const { slot = 0, slots = 1 } = shares.get(task) ?? {};
  const height = box.height / slots;
  const bar = middleOf({ ...box, top: box.top + slot * height, height }, slots > 1 && height > 2 ? 0.8 : 1);
  // The outline keeps a task apart from the one that follows it.
  const outlined = bar.width > 3 * leastBarWidth && bar.height > 4;
  const children = [rectangle(bar, { fill, stroke: "#0006", lineWidth: outlined ? 0.5 : 0 })];
  if (error >= leastBarWidth) {
    const whiskers = { ...bar, left: bar.left - error, width: bar.width + 2 * error };
    children.unshift(rectangle(middleOf(whiskers, 0), { fill }));
  }
  return { type: "group", children };
}

/**
 * Draws a lane's busy share of a bucket as a column.
 * @param {Box} box
 * @param {number} share
 * @param {string} fill
 */
function drawBusy(box, share, fill) {
  const height = Math.max((box.height - 2) * share, 1);
  return rectangle({ ...snapped(box), top: box.top + box.height - 1 - height, height }, { fill, opacity: 0.45 });
}

/**
 * @param {ChartOption} hovered
 * @param {string[]} names
 */
function tasksTooltip({ seriesId, seriesName, color, value }, names) {
  const [start, end, lane] = value;
  const where = { name: t("time.lane"), value: lanes.labels[lane] };
  if (seriesId.startsWith("busy")) {
    const busy = { name: t("time.busy", seriesName), value: `${significant(value[3] * 100)}%`, color };
    return tooltip(timeHeading(start, end, (end - start) / 10), [busy, where]);
  }
  const [duration, bytes, warmup, task, request] = value.slice(3);
  const error = timeFacts().uncertainty[lane];
  return tooltip(timeHeading(start, end, 1e-6), [
    { name: seriesName, value: warmup ? t("time.warmup") : "", color },
    { name: t("time.task_id"), value: names[task] ?? missing },
    { name: t("time.request_id"), value: names[request] ?? missing },
    where,
    { name: t("time.duration"), value: `${duration.toLocaleString("en-US")} ms` },
    { name: t("time.bytes"), value: bytes?.toLocaleString("en-US") ?? missing },
    { name: t("clock.uncertainty"), value: typeof error === "number" ? `±${significant(error * 1e3)} ms` : missing },
  ]);
}

/** Chooses the lanes to show, says how many are folded, and returns their labels. */
function chooseLanes() {
  const labels = lanes.choose(chosenLane);
  const folded = chosenLane === undefined ? lanes.labels.length - labels.length : 0;
  byId("folded-lanes").textContent = folded > 0 ? t("time.folded_lanes", folded) : "";
  return labels;
}

/**
 * Offers to show one lane alone, where its tasks are many enough to be thin.
 * @param {HTMLElement} element
 * @param {() => void} redraw
 */
function offerLanes(element, redraw) {
  const deepest = Math.max(...Array.from(shares.values(), (share) => share.slots));
  if (deepest < 4) return;
  const usualHeight = element.clientHeight;
  const options = lanes.labels.map((label, lane) => el("option", { value: String(lane) }, label));
  const select = el("select", {}, el("option", { value: "" }, t("time.all_lanes")), ...options);
  select.addEventListener("change", () => {
    chosenLane = select.value === "" ? undefined : Number(select.value);
    const wanted = chosenLane === undefined ? 0 : Math.min(deepest * roomyTask, tallestChart);
    element.style.height = `${Math.max(wanted, usualHeight)}px`;
    redraw();
  });
  byId("folded-lanes").before(el("label", {}, t("time.overlap", deepest), select));
}

chartKinds.tasks = {
  prepare(option, element) {
    prepareTimeChart(option, element);
    lanes = new Rows(option);
    shares = shareLanes(lanes.series.filter((series) => !isBusy(series)).flatMap((series) => series.data));
    const tasksShare = lanes.series.some(isBusy) ? 0.4 : 0.8;
    const { uncertainty } = timeFacts();
    lanes.drawWith((box, bar, series, api) => {
      if (isBusy(series)) return drawBusy(box, bar[3], series.color);
      const error = api.size([uncertainty[bar[2]] ?? 0, 0])[0];
      return drawTask(middleOf(box, tasksShare), bar, series.color, error);
    });
    option.yAxis[0].data = chooseLanes();
    option.yAxis[0].axisLabel.interval = 0;
    option.tooltip.formatter = (/** @type {ChartOption} */ hovered) => tasksTooltip(hovered, option.names);
  },
  mounted(chart, element) {
    const redraw = () => chart.setOption({ yAxis: { data: chooseLanes() } }, { lazyUpdate: true });
    followPointer(chart, element);
    onTimeView(redraw);
    offerLanes(element, redraw);
  },
};
