// The time charts that draw lines. generator/internal/site/chart/timelines.go lays out their columns and series.

import { t } from "./base.js";
import { chartKinds, tooltip } from "./chart.js";
import { cssValue } from "./chart-theme.js";
import { significant } from "./format.js";
import { prepareTimeChart } from "./timeline.js";
import { followPointer } from "./timeline-pointer.js";
import { timeHeading } from "./timeline-text.js";

/**
 * Words the bucket under the pointer: each visible line's mean, and its band where it has one.
 * @param {ChartOption[]} hovered
 * @param {ChartOption} option
 * @param {number} step
 * @param {(value: unknown) => string} format
 */
function linesTooltip(hovered, option, step, format) {
  const { source } = option.dataset[0];
  const lines = hovered.filter((point) => point.seriesId.startsWith("mean"));
  const bucket = lines[0]?.dataIndex ?? 0;
  const rows = lines.map(({ seriesId, seriesName, color }) => {
    const id = seriesId.slice("mean".length);
    const [mean, min, range] = ["mean", "min", "range"].map((column) => source[column + id]?.[bucket]);
    const band = typeof min === "number" ? ` (${format(min)} – ${format(min + range)})` : "";
    const rings = option.series.find((/** @type {ChartOption} */ series) => series.id === `partial${id}`);
    const partial = rings?.data.some((/** @type {number[]} */ [t]) => t === source.t[bucket]);
    return { name: partial ? `${seriesName} (${t("time.partial")})` : seriesName, value: format(mean) + band, color };
  });
  return tooltip(timeHeading(bucket * step, (bucket + 1) * step, step / 10), rows);
}

chartKinds.lines = {
  prepare(option, element) {
    prepareTimeChart(option, element);
    const axis = option.yAxis[0];
    const share = axis.name === "ratio";
    /** @param {unknown} v */
    const format = (v) => (share && typeof v === "number" ? `${significant(v * 100)}%` : significant(v));
    const brief = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
    axis.name = ""; // the caption has the unit
    axis.axisLabel.formatter = share ? format : brief.format;
    if (share) axis.splitNumber = 2; // steps of 30% would put 90% against the 100% at the top
    if (share) axis.max = (/** @type {{max: number}} */ { max }) => (max === 0 || (max > 0.8 && max <= 1) ? 1 : null);
    for (const series of option.series) {
      if (!series.id.startsWith("mean")) Object.assign(series, { silent: true, tooltip: { show: false } });
    }
    Object.assign(option.legend, {
      itemWidth: 22,
      itemStyle: { opacity: 0 },
      lineStyle: { width: "inherit", inactiveColor: cssValue("line") },
    });
    option.tooltip.axisPointer = { type: "none" };
    option.tooltip.formatter = (/** @type {ChartOption[]} */ hovered) =>
      linesTooltip(hovered, option, Number(element.dataset.step), format);
  },
  mounted: followPointer,
};
