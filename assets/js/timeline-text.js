// Times as the time charts' tooltips and controls word them.

import { all, t } from "./base.js";

/**
 * Returns what generator/internal/site/timeline.go says of the case's clocks.
 * @returns {{localMs: number | null, uncertainty: (number | null)[]}}
 */
export function timeFacts() {
  return JSON.parse(all("#timeline")[0].dataset.facts ?? "");
}

/**
 * Returns how many decimals tell apart two times that are so many seconds apart.
 * @param {number} resolution
 */
export function placesFor(resolution) {
  return Math.min(Math.max(Math.ceil(-Math.log10(resolution)), 0), 9);
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} resolution
 */
export function secondsRange(from, to, resolution) {
  return `${[from, to].map((time) => time.toFixed(placesFor(resolution))).join(" – ")} s`;
}

/**
 * Heads a tooltip with a stretch of time, and the wall clock at its start where that is known.
 * @param {number} from
 * @param {number} to
 * @param {number} resolution
 */
export function timeHeading(from, to, resolution) {
  const { localMs } = timeFacts();
  const range = secondsRange(from, to, resolution);
  return localMs === null ? range : `${range} · ${new Date(localMs + from * 1e3).toISOString().slice(11, 23)}`;
}

/**
 * Returns a tooltip's rows that say why its values marked "?" are in doubt.
 * @param {Record<string, string[]>} doubts the codes, by the column of the chart's data
 */
export function doubtRows(doubts = {}) {
  const codes = new Set(Object.values(doubts).flat());
  return [...codes].map((code) => ({ name: t("doubt.reasons", t(`doubt.${code}`)), value: "" }));
}
