// The waterfall of requests. generator/internal/site/chart/timerequests.go lays out its rows.

import { t } from "./base.js";
import { chartKinds, tooltip } from "./chart.js";
import { measure, missing } from "./format.js";
import { onTimeView, prepareTimeChart } from "./timeline.js";
import { followPointer } from "./timeline-pointer.js";
import { leastBarWidth, middleOf, Rows, rectangle } from "./timeline-rows.js";
import { timeHeading } from "./timeline-text.js";

/** A bar is no higher than this many pixels, however few requests are in view. */
const tallestBar = 16;

/** @type {Rows} */
let requests;

/**
 * @param {ChartOption} hovered
 * @param {ChartOption} option
 */
function requestTooltip({ seriesName, color, value: [from, to, row] }, { requests: details, names }) {
  const [id, lookup, transfer, ttft, gets, bytes, worker] = details[row];
  return tooltip(timeHeading(from, to, 1e-6), [
    { name: seriesName, value: t("time.request", requests.labels[row]), color },
    { name: t("time.request_id"), value: names[id] ?? missing },
    { name: t("explain.lookup"), value: measure(lookup, "s") },
    { name: t("explain.transfer"), value: measure(transfer, "s") },
    { name: t("explain.ttft"), value: measure(ttft, "s") },
    { name: t("metric.get_count"), value: measure(gets, "") },
    { name: t("time.bytes"), value: measure(bytes, "B") },
    { name: t("time.last_worker"), value: names[worker] ?? missing },
  ]);
}

chartKinds.requests = {
  prepare(option, element) {
    prepareTimeChart(option, element);
    requests = new Rows(option);
    requests.drawWith((box, _, series) => {
      // A short lookup is widened to the left, where it hides none of the GETs that follow it.
      if (series.id === "lookup") box.left -= Math.max(leastBarWidth - box.width, 0);
      const bar = middleOf(box, Math.min(0.75, tallestBar / box.height));
      // The whole height of the row answers the pointer, since a bar may be a pixel thin.
      const target = rectangle(middleOf(box, 1), { fill: "transparent" });
      return { type: "group", children: [target, rectangle(bar, { fill: series.color })] };
    });
    option.yAxis[0].data = requests.choose();
    option.tooltip.formatter = (/** @type {ChartOption} */ hovered) => requestTooltip(hovered, option);
  },
  mounted(chart, element) {
    followPointer(chart, element);
    onTimeView(() => chart.setOption({ yAxis: { data: requests.choose() } }, { lazyUpdate: true }));
  },
};
