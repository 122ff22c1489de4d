// A cumulative distribution of times. generator/internal/site/chart/distribution.go lays out its points.

import { t } from "./base.js";
import { chartKinds, tooltip } from "./chart.js";
import { measure } from "./format.js";
import { doubtRows } from "./timeline-text.js";

chartKinds.distribution = {
  prepare(option) {
    option.tooltip.formatter = (/** @type {ChartOption[]} */ hovered) => {
      const { color, value } = hovered[hovered.length - 1];
      const [seconds, share] = value;
      return tooltip(t("explain.at_most", measure(seconds, "s")) + (option.doubts ? " ?" : ""), [
        { name: t("explain.share"), value: measure(share, "%"), color },
        ...doubtRows(option.doubts),
      ]);
    };
  },
};
