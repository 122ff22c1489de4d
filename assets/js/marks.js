// The marks of a catalog's value that is in doubt, or that the lab has corrected.
// generator/internal/site/marks.go writes the same.

import { el, t } from "./base.js";
import { doubtsOf, isDoubted } from "./records.js";

/**
 * Puts doubts into words.
 * @param {string[]} codes
 */
export function doubtWords(codes = []) {
  return codes.map((code) => t(`doubt.${code}`)).join(" ");
}

/**
 * Words why a value is doubted.
 * @param {string[]} codes
 */
export function doubtReasons(codes) {
  return t("doubt.reasons", doubtWords(codes));
}

/**
 * Returns the mark, or "" for a value without doubts.
 * @param {string[]} codes
 */
export function doubtMark(codes) {
  if (!codes.length) return "";
  const reasons = doubtReasons(codes);
  return el("mark", { class: "doubt", role: "img", title: reasons, "aria-label": reasons }, "?");
}

/** Returns the mark of a corrected value. */
export function correctedMark() {
  return el("abbr", { class: "corrected", title: t("provenance.corrected") }, "*");
}

/** The mark for a doubted point of a chart. */
export const doubtLabel = { show: true, formatter: "?", position: "right", color: "{color.warn}", fontWeight: 600 };

/**
 * @param {CaseRecord} record
 * @param {string} metricId
 */
function isCorrected(record, metricId) {
  return window.mkCatalog.marks[record.ref]?.corrected?.includes(metricId) ?? false;
}

/**
 * @param {CaseRecord} record
 * @param {string} metricId
 */
export function isLowerBound(record, metricId) {
  return window.mkCatalog.marks[record.ref]?.atLeast?.includes(metricId) ?? false;
}

/**
 * Returns the marks to put after a value.
 * @param {CaseRecord} record
 * @param {string} metricId
 */
export function markElements(record, metricId) {
  return [doubtMark(doubtsOf(record, metricId)), isCorrected(record, metricId) ? correctedMark() : ""];
}

/**
 * Returns the same in words, for a tooltip.
 * @param {CaseRecord} record
 * @param {string} metricId
 */
export function markText(record, metricId) {
  const doubt = isDoubted(record, metricId) ? doubtReasons(doubtsOf(record, metricId)) : "";
  const corrected = isCorrected(record, metricId) ? t("provenance.corrected") : "";
  return [doubt, corrected, isLowerBound(record, metricId) ? t("explain.bound") : ""].filter(Boolean).join(" ");
}

/**
 * Returns the label of a chart's point that rests on some cases' values, if any of them is marked.
 * @param {CaseRecord[]} records
 * @param {string} metricId
 */
export function markLabel(records, metricId) {
  if (records.some((record) => isDoubted(record, metricId))) return doubtLabel;
  if (!records.some((record) => isCorrected(record, metricId))) return undefined;
  return { ...doubtLabel, formatter: "*", color: "{color.link}" };
}
