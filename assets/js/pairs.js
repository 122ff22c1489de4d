// Pairs cases by the keys in catalog.js, and holds each ratio against the band that is published there.
// generator/internal/analysis works out both, and a test holds these verdicts equal to its own.

import { differences } from "./conditions.js";
import { isDoubted, numberIn } from "./records.js";

/** @typedef {"better" | "worse" | "same" | "unknown"} Verdict */
/**
 * A verdict of unknown that has a band means that the cell is too noisy.
 * A duplicate is an active bandwidth that equals the effective one on both sides.
 * @typedef {{ratio: number | null, verdict: Verdict, band: number | null, duplicate: boolean}} Change
 */
/** @typedef {{a: CaseRecord, b: CaseRecord, alike: boolean, changes: Record<string, Change>}} Pair */

/**
 * Judges b against a.
 * @param {CaseRecord} a
 * @param {CaseRecord} b
 * @param {Metric[]} metrics
 * @returns {Pair}
 */
export function judge(a, b, metrics) {
  const { planConditions, largestSame } = window.mkCatalog;
  const alike =
    a.cell !== null && a.cell === b.cell && a.setup === b.setup && !differences([a, b], planConditions).length;
  /** @type {(metric: Metric) => Change} */
  const changeOf = ({ id, better }) => {
    const [before, after] = [numberIn(a, id), numberIn(b, id)];
    const ratio = before && after !== null ? after / before : null;
    const band = (alike && ratio !== null && !isDoubted(a, id) && b.bands?.[id]) || null;
    const duplicate = id === "get_active_gbps" && a.one_bandwidth && b.one_bandwidth;
    /** @type {Verdict} */
    let verdict = "unknown";
    if (ratio !== null && band !== null) {
      if (Math.abs(Math.log(ratio)) > band) verdict = ratio > 1 === better > 0 ? "better" : "worse";
      else if (ratio >= 1 - largestSame && ratio <= 1 + largestSame) verdict = "same";
    }
    return { ratio, band, verdict, duplicate };
  };
  return { a, b, alike, changes: Object.fromEntries(metrics.map((metric) => [metric.id, changeOf(metric)])) };
}

/**
 * Returns the key of the words for a verdict.
 * @param {Change} change
 */
export function verdictKey({ verdict, band }) {
  return verdict === "unknown" && band !== null ? "compare.noisy" : `compare.${verdict}`;
}

/**
 * Pairs every case of A with every case of B in the same cell, in the order of the cells.
 * A control is set against a main case only in a cell where no two cases have the same role.
 * @param {CaseRecord[]} runA
 * @param {CaseRecord[]} runB
 */
export function pairUp(runA, runB) {
  const cells = [...new Set(runA.flatMap((c) => c.cell ?? []))];
  cells.sort((x, y) => x.localeCompare(y, "en", { numeric: true }));
  return cells.flatMap((cell) => {
    const [inA, inB] = [runA, runB].map((run) => run.filter((c) => c.cell === cell));
    const pairs = inA.flatMap((a) => inB.map((b) => [a, b]));
    const sameRole = pairs.filter(([a, b]) => a.role === b.role);
    return sameRole.length ? sameRole : pairs;
  });
}
