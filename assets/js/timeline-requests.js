// The waterfall of requests. generator/internal/site/chart/timerequests.go lays out its rows.

import { t } from "./base.js";
import { chartKinds, tooltip } from "./chart.js";
import { measure, missing } from "./format.js";
import { onTimeView, prepareTimeChart } from "./timeline.js";
import { followPointer } from "./timeline-pointer.js";
import { leastBarWidth, middleOf, Rows, rectangle } from "./timeline-rows.js";
import { doubtRows, timeHeading } from "./timeline-text.js";

/** A bar is no higher than this many pixels, however few requests are in view. */
const tallestBar = 16;
/** The least opacity of a wait, however little of it other requests' GETs filled. */
const faintestBar = 0.25;

/** @type {Rows} */
let requests;

/**
 * @param {ChartOption} hovered
 * @param {ChartOption} option
 */
function requestTooltip({ seriesName, color, value: [from, to, row] }, { requests: details, names, doubts, waitless }) {
  const [id, lookup, transfer, ttft, gets, bytes, worker, others] = details[row];
  /** @type {(key: string, column: string, value: number | null, unit: string) => {name: string, value: string}} */
  const figure = (key, column, value, unit) => {
    const bound = column === "other_gets_s" && ttft === null && value !== null ? `${t("explain.least")} ` : "";
    return { name: t(key), value: `${bound}${measure(value, unit)}${doubts[column] && value !== null ? " ?" : ""}` };
  };
  const ofGets = [
    figure("metric.get_count", "get_count", gets, ""),
    figure("time.bytes", "bytes", bytes, "B"),
    { name: t("time.last_worker"), value: names[worker] ?? missing },
  ];
  const fetched = transfer !== 0;
  return tooltip(timeHeading(from, to, 1e-6), [
    { name: seriesName, value: t("time.request", requests.labels[row]), color },
    { name: t("time.request_id"), value: names[id] ?? missing },
    figure("explain.lookup", "lookup_s", lookup, "s"),
    ...(fetched ? [figure("explain.transfer", "transfer_s", transfer, "s")] : []),
    ...(waitless ? [] : [figure("explain.other_gets", "other_gets_s", others, "s")]),
    figure("explain.ttft", "ttft_s", ttft, "s"),
    ...(fetched ? ofGets : []),
    ...doubtRows(doubts),
  ]);
}

chartKinds.requests = {
  prepare(option, element) {
    prepareTimeChart(option, element);
    requests = new Rows(option);
    requests.drawWith((box, [, , , busyShare = 1], series) => {
      // A short lookup is widened to the left, where it hides none of the GETs that follow it.
      if (series.id === "lookup") box.left -= Math.max(leastBarWidth - box.width, 0);
      const bar = middleOf(box, Math.min(0.75, tallestBar / box.height));
      // The whole height of the row answers the pointer, since a bar may be a pixel thin.
      const target = rectangle(middleOf(box, 1), { fill: "transparent" });
      const style = { fill: series.color, opacity: Math.max(busyShare, faintestBar) };
      // A first token is a tick, which stands out above and below the bars.
      const shape = series.id === "first_token" ? middleOf(box, Math.min(1, (1.3 * tallestBar) / box.height)) : bar;
      return { type: "group", children: [target, rectangle(shape, style)] };
    });
    option.yAxis[0].data = requests.choose();
    option.tooltip.formatter = (/** @type {ChartOption} */ hovered) => requestTooltip(hovered, option);
  },
  mounted(chart, element) {
    followPointer(chart, element);
    onTimeView(() => chart.setOption({ yAxis: { data: requests.choose() } }, { lazyUpdate: true }));
  },
};
