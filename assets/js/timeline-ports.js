// The heat map of ports over time. generator/internal/site/chart/timeports.go gives each port a list of rates.

import { chartKinds, tooltip } from "./chart.js";
import { significant } from "./format.js";
import { prepareTimeChart } from "./timeline.js";
import { followPointer } from "./timeline-pointer.js";
import { Rows, rectangle, snapped } from "./timeline-rows.js";
import { timeHeading } from "./timeline-text.js";

/** The opacity of a port that carried nothing, which tells it from one that was not observed. */
const idleOpacity = 0.06;

chartKinds.ports = {
  prepare(option, element) {
    prepareTimeChart(option, element);
    const step = Number(element.dataset.step);
    const ports = new Rows(option);
    let peak = Number.MIN_VALUE;
    for (const [row, series] of ports.series.entries()) {
      /** @type {(number | null)[]} */
      const rates = series.data;
      series.data = rates.flatMap((rate, i) => (rate === null ? [] : [[i * step, (i + 1) * step, row, rate]]));
      peak = Math.max(peak, ...rates.map(Number));
    }
    option.scale = { peak, unit: "Gbit/s", idleOpacity }; // for a saved figure
    ports.places = new Map(ports.labels.map((_, row) => [row, row])); // a silent port is worth seeing
    ports.drawWith((box, cell, series) => {
      const opacity = idleOpacity + (1 - idleOpacity) * (cell[3] / peak);
      return rectangle({ ...snapped(box), height: box.height - 1 }, { fill: series.color, opacity });
    });
    option.yAxis[0].axisLabel.interval = 0;
    option.xAxis[0].splitLine = { show: false };
    option.tooltip.formatter = (/** @type {ChartOption} */ { seriesName, color, value: [from, to, row, rate] }) =>
      tooltip(timeHeading(from, to, step / 10), [
        { name: `${ports.labels[row]} ${seriesName}`, value: `${significant(rate)} Gbit/s`, color },
      ]);
  },
  mounted: followPointer,
};
