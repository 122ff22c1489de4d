// Tells a change from noise. generator/internal/analysis does the same for the command and the other pages,
// and a test holds the two equal. The noise itself is estimated there, and comes in catalog.js.

import { cellColumns, cellKey, isDoubted, numberIn } from "./records.js";

/** @typedef {"better" | "worse" | "same" | "unknown"} Verdict */
/** @typedef {{ratio: number | null, verdict: Verdict, band: number | null}} Change */
/** @typedef {{a: CaseRecord, b: CaseRecord, changes: Record<string, Change>}} Pair */

/**
 * Returns the chance that Student's t lies within ±√degrees × tan(angle): Abramowitz and Stegun, 26.7.3 and 26.7.4.
 * @param {number} angle
 * @param {number} degrees a whole number from 2
 */
function chanceWithin(angle, degrees) {
  const odd = degrees % 2;
  let term = odd ? Math.cos(angle) : 1;
  let sum = term;
  for (let power = odd + 2; power <= degrees - 2; power += 2) {
    term *= (Math.cos(angle) ** 2 * (power - 1)) / power;
    sum += term;
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}

/**
 * Returns the t that is exceeded, in either direction, with the given chance.
 * @param {number} chance
 * @param {number} degrees
 */
function criticalT(chance, degrees) {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (chanceWithin(middle, degrees) < 1 - chance) low = middle;
    else high = middle;
  }
  return Math.sqrt(degrees) * Math.tan(low);
}

/**
 * Returns a metric's noise, as estimated without the run that is being judged.
 * @param {string} runId
 * @param {Metric} metric
 */
export function noiseWithout(runId, metric) {
  return window.mkCatalog.noise.without[runId]?.[metric.id] ?? { sd: 0, degrees: 0 };
}

/**
 * Returns the largest |ln(b ÷ a)| that noise explains, or null where the noise is not known well enough.
 * @param {Noise} noise
 * @param {number} judged how many differences the comparison judges
 */
function bandOf({ sd, degrees }, judged) {
  const { minDegrees, falseAlarms, minBand } = window.mkCatalog.noise;
  if (degrees < minDegrees) return null;
  const band = criticalT(falseAlarms / Math.max(judged, 1), degrees) * sd * Math.SQRT2;
  return Math.max(Number(band.toPrecision(6)), minBand);
}

/**
 * Returns b ÷ a, where there is one.
 * @param {CaseRecord[]} pair
 * @param {Metric} metric
 */
function ratioOf([a, b], metric) {
  const [before, after] = [numberIn(a, metric.id), numberIn(b, metric.id)];
  return before === null || after === null || before <= 0 ? null : after / before;
}

/**
 * @param {CaseRecord[]} pair
 * @param {Metric} metric
 */
function canJudge(pair, metric) {
  return ratioOf(pair, metric) !== null && !pair.some((record) => isDoubted(record, metric.id));
}

/**
 * Judges the second case of each pair against the first.
 * @param {CaseRecord[][]} pairs
 * @param {Metric[]} metrics
 * @returns {Pair[]}
 */
export function judge(pairs, metrics) {
  const judged = metrics.flatMap((metric) => pairs.filter((pair) => canJudge(pair, metric))).length;
  /** @type {(pair: CaseRecord[], metric: Metric) => Change} */
  const changeOf = (pair, metric) => {
    const ratio = ratioOf(pair, metric);
    const band = bandOf(noiseWithout(pair[1].run_id, metric), judged);
    if (ratio === null || band === null || !canJudge(pair, metric)) return { ratio, band, verdict: "unknown" };
    if (Math.abs(Math.log(ratio)) <= band) return { ratio, band, verdict: "same" };
    return { ratio, band, verdict: ratio > 1 === metric.better > 0 ? "better" : "worse" };
  };
  return pairs.map((pair) => ({
    a: pair[0],
    b: pair[1],
    changes: Object.fromEntries(metrics.map((metric) => [metric.id, changeOf(pair, metric)])),
  }));
}

/**
 * Pairs every case of A with every case of B in the same cell, so that none is chosen silently.
 * A control is set against a main case only in a cell where no two cases have the same role.
 * @param {CaseRecord[]} runA
 * @param {CaseRecord[]} runB
 */
export function pairUp(runA, runB) {
  const keysB = runB.map(cellKey);
  const pairs = runA.flatMap((a) => {
    const key = cellKey(a);
    return runB.filter((_, i) => key && keysB[i] === key).map((b) => [a, b]);
  });
  const withSameRoles = new Set(pairs.filter(([a, b]) => a.role === b.role).map(([a]) => cellKey(a)));
  return pairs
    .filter(([a, b]) => a.role === b.role || !withSameRoles.has(cellKey(a)))
    .sort(([x], [y]) => cellColumns.reduce((order, column) => order || Number(x[column]) - Number(y[column]), 0));
}
