// What the time charts that draw bars in rows have in common: the requests, the tasks and the ports.

import { shownView } from "./timeline.js";

/** @typedef {[from: number, to: number, row: number, ...number[]]} Bar Times are in seconds. */
/** @typedef {{left: number, width: number, top: number, height: number}} Box In pixels. */

/** A bar narrower than this many pixels is widened, so that it can be seen and pointed at. */
export const leastBarWidth = 2;

/** The rows of a chart. Those without a bar in view are folded away, which leaves more height for the others. */
export class Rows {
  /** @param {ChartOption} option whose custom series hold {@link Bar}s */
  constructor(option) {
    /** @type {ChartOption[]} */
    this.series = option.series.filter((/** @type {ChartOption} */ series) => series.type === "custom");
    /** @type {string[]} */
    this.labels = option.yAxis[0].data;
    /** @type {Map<number, number>} Where each row on show stands, from the top. */
    this.places = new Map();
    for (const series of this.series)
      Object.assign(series, { encode: { x: [0, 1], y: -1 }, clip: true, progressive: 0 });
    option.yAxis[0].axisLine = { show: false };
    option.yAxis[0].axisLabel.fontSize = 10;
  }

  /**
   * Chooses the rows for the present view, and returns their labels for the axis.
   * @param {number} [only] the one row to show
   */
  choose(only) {
    const [from, to] = shownView();
    /** @type {Bar[]} */
    const bars = this.series.flatMap((series) => series.data);
    const inView = new Set(bars.filter(([start, end]) => start <= to && end >= from).map((bar) => bar[2]));
    const rows = [...this.labels.keys()].filter((row) => (only === undefined ? inView.has(row) : row === only));
    this.places = new Map(rows.map((row, place) => [row, place]));
    return rows.map((row) => this.labels[row]);
  }

  /**
   * Has each series draw its bars with a function.
   * @param {(box: Box, bar: Bar, series: ChartOption, api: ChartOption) => ChartOption | undefined} draw
   *   box is as wide as the bar, and as high as its row
   */
  drawWith(draw) {
    for (const series of this.series) {
      series.renderItem = (
        /** @type {ChartOption} */ { coordSys: plot, dataIndex },
        /** @type {ChartOption} */ api,
      ) => {
        const bar = series.data[dataIndex];
        const place = this.places.get(bar[2]);
        const [start, end] = [api.coord([bar[0], 0])[0], api.coord([bar[1], 0])[0]];
        if (place === undefined || end < plot.x - leastBarWidth || start > plot.x + plot.width) return undefined;
        // Far beyond the edges, a canvas loses precision.
        const left = Math.max(start, plot.x - plot.width);
        const width = Math.min(end, plot.x + 2 * plot.width) - left;
        const height = plot.height / this.places.size;
        return draw({ left, width, top: plot.y + place * height, height }, bar, series, api);
      };
    }
  }
}

/**
 * @param {Box} box
 * @param {ChartOption} style
 */
export function rectangle({ left, top, width, height }, style) {
  return { type: "rect", shape: { x: left, y: top, width, height }, style };
}

/**
 * Returns the middle part of a box's height, wide and high enough to be seen.
 * @param {Box} box
 * @param {number} share
 * @returns {Box}
 */
export function middleOf({ left, top, width, height }, share) {
  const own = Math.max(height * share, 1);
  return { left, width: Math.max(width, leastBarWidth), top: top + (height - own) / 2, height: own };
}

/**
 * Moves a box's edges to whole pixels, which leave no seams between neighbours.
 * @param {Box} box
 * @returns {Box}
 */
export function snapped(box) {
  const left = Math.round(box.left);
  return { ...box, left, width: Math.max(Math.round(box.left + box.width) - left, 1) };
}
