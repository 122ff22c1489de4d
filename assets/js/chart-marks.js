// The marks of a chart's point: ? for a doubted value, * for a corrected one, ↑ for a lower bound,
// and ! for a case that failed a check.

import { t } from "./base.js";

/**
 * `doubt` holds the reasons, in words.
 * @typedef {{doubt?: string, corrected?: boolean, atLeast?: boolean, failed?: boolean}} PointMarks
 */

/**
 * Returns a tooltip's row for each mark.
 * @param {PointMarks} point
 */
export function markRows({ doubt, corrected, atLeast, failed }) {
  return [
    ...(doubt ? [{ name: t("doubt.reasons", doubt), value: "?" }] : []),
    ...(corrected ? [{ name: t("provenance.corrected"), value: "*" }] : []),
    ...(atLeast ? [{ name: t("explain.bound"), value: "↑" }] : []),
    ...(failed ? [{ name: t("likeness.failed"), value: "!" }] : []),
  ];
}

/**
 * Returns the label that stands beside a marked point, or undefined. Its colour is still a role.
 * @param {PointMarks} point
 */
export function pointLabel(point) {
  const formatter = markRows(point).reduce((signs, { value }) => signs + value, "");
  const color = formatter === "*" ? "{color.link}" : "{color.warn}";
  return formatter ? { show: true, formatter, position: "right", color, fontSize: 14, fontWeight: 600 } : undefined;
}

/** The columns of a saved CSV that hold the marks. */
export const markColumns = ["doubt", "corrected", "failed_check", "at_least"];

/** @param {PointMarks} point */
export function markCells({ doubt, corrected, failed, atLeast }) {
  return [doubt || undefined, ...[corrected, failed, atLeast].map((mark) => (mark ? "true" : undefined))];
}
