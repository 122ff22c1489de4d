// Charts whose points are cases. A point's name is "<run_id>/<case_id>".

import { pageUrl } from "./base.js";
import { chartKinds, tooltip } from "./chart.js";
import { markRows, pointLabel } from "./chart-marks.js";
import { resolveOption } from "./chart-text.js";
import { measure } from "./format.js";

chartKinds.cases = {
  prepare(option, element) {
    const [x] = option.xAxis;
    option.tooltip.formatter = (/** @type {ChartOption} */ point) => {
      if (!Array.isArray(point.value)) return tooltip(point.name, []);
      return tooltip(point.data.name, [
        { name: x.name, value: x.data[point.value[0]] },
        { name: point.seriesName, value: measure(point.value[1], option.unit), color: point.color },
        ...markRows(point.data),
      ]);
    };
    // A cell's three parts go on three lines, rather than have ECharts drop every other label.
    if (x.data[0]?.includes(" / ") && x.data.join("").length * 7 > element.clientWidth - 70) {
      x.axisLabel = { interval: 0, formatter: (/** @type {string} */ cell) => cell.replaceAll(" / ", "\n") };
      x.nameGap = 48;
    }
    option.yAxis[0].nameTextStyle = { align: "left" };
    for (const series of option.series) {
      for (const point of series.data) point.label = resolveOption(pointLabel(point));
      if (series.type === "scatter") series.itemStyle.opacity = 1;
      // A repeat that agrees with its original would hide behind it.
      if (series.symbol === "diamond") series.symbolOffset = [14, 0];
      if (series.symbol === "triangle") series.symbolOffset = [-14, 0];
      if (series.markLine) series.markLine.silent = true;
    }
  },
  mounted(chart) {
    chart.on("click", ({ componentType, data }) => {
      const ref = /** @type {ChartOption} */ (data)?.name;
      if (componentType === "series" && ref) location.href = pageUrl(ref);
    });
  },
};
