// What the compare page shows for two runs: the verdicts, what they rest on, and the pairs.

import { el, t } from "./base.js";
import { ratioCharts } from "./compare-ratios.js";
import { caseLink, changeOf, kindBadge, tableCard } from "./compare-tables.js";
import { columnName, conditionNotice, liken, valueChain } from "./conditions.js";
import { decimals, measure, missing } from "./format.js";
import { markElements } from "./marks.js";
import { judge, noiseWithout, pairUp } from "./noise.js";
import { cellName, isDoubted, numberIn } from "./records.js";

/** @typedef {import("./noise.js").Pair} Pair */

/**
 * @param {CaseRecord[]} runA
 * @param {CaseRecord[]} runB
 */
export function pairedRuns(runA, runB) {
  const metrics = window.mkCatalog.paired;
  const pairs = judge(pairUp(runA, runB), metrics);
  const notice = conditionNotice([
    liken([runA[0], runB[0]], (condition) => !condition.ofPlan),
    ...pairs.map(({ a, b }) => liken([a, b])),
  ]);
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const unmatched = [unmatchedCases("A", runA, paired), unmatchedCases("B", runB, paired)].flat();
  const rest = unmatched.length ? [el("div", { class: "pair", id: "unmatched" }, ...unmatched)] : [];
  if (!pairs.length) return [notice, el("p", { class: "callout" }, t("compare.no_pairs")), ...rest];
  return [
    verdictTiles(pairs, metrics),
    ...repeatAdvice(pairs, metrics),
    notice,
    ...ratioCharts(pairs, metrics),
    el("h2", {}, t("compare.pairs", pairs.length)),
    pairTable(pairs, metrics),
    ...rest,
  ];
}

/**
 * Counts each metric's verdicts. It gives the ratios by their extremes, since bandwidths are never averaged.
 * @param {Pair[]} pairs
 * @param {Metric[]} metrics
 */
function verdictTiles(pairs, metrics) {
  const tiles = metrics.flatMap((metric) => {
    const changes = pairs.map((pair) => pair.changes[metric.id]).filter(({ ratio }) => ratio !== null);
    if (!changes.length) return [];
    const counts = ["worse", "better", "same", "unknown"].flatMap((verdict) => {
      const count = changes.filter((c) => c.verdict === verdict).length;
      const name = el("small", {}, t(`compare.${verdict}`));
      return count ? [el("span", { class: `count ${verdict}` }, `${count} `, name), " "] : [];
    });
    const trusted = pairs.filter(({ a, b }) => !isDoubted(a, metric.id) && !isDoubted(b, metric.id));
    const ratios = trusted.flatMap((pair) => pair.changes[metric.id].ratio ?? []);
    const ends = new Set([Math.min(...ratios), Math.max(...ratios)].map((ratio) => `${decimals(ratio, 2)}×`));
    const { sd, degrees } = noiseWithout(pairs[0].b.run_id, metric);
    const noise = changes[0].band === null ? t("compare.no_noise") : t("compare.noise", decimals(sd * 100, 1), degrees);
    const range = ratios.length ? [...ends].join(" – ") : missing;
    // Without any verdict, the ratios are all that there is to say.
    const [figure, note] = changes.every(({ verdict }) => verdict === "unknown")
      ? [[range], t("compare.unjudged", changes.length)]
      : [counts, t("compare.range", range)];
    const notes = [note, noise].map((text) => el("small", { class: "below" }, text));
    return el("div", {}, el("dt", {}, columnName(metric.id)), el("dd", {}, ...figure, ...notes));
  });
  return el("dl", { id: "verdicts", class: "tiles" }, ...tiles);
}

/**
 * Says what to repeat, where a metric's noise is not known well enough.
 * @param {Pair[]} pairs
 * @param {Metric[]} metrics
 */
export function repeatAdvice(pairs, metrics) {
  const { minDegrees, required } = window.mkCatalog.noise;
  const waiting = metrics.flatMap((metric) =>
    pairs
      .filter(({ changes }) => changes[metric.id].ratio !== null && changes[metric.id].band === null)
      .map((pair) => ({ pair, lacking: minDegrees - noiseWithout(pair.b.run_id, metric).degrees })),
  );
  if (!waiting.length) return [];
  const { a } = waiting[0].pair;
  const lacking = Math.max(...waiting.map((w) => w.lacking));
  const cells = [...new Set(waiting.map(({ pair }) => cellName(pair.a)))].slice(0, minDegrees);
  const advice = el("p", { id: "advice", class: "callout" }, t("compare.repeat", lacking, cells.join(t("page.comma"))));
  advice.append(" ", el("code", {}, `mkcatalog init --repeat-of ${a.run_id} …`));
  const unrecorded = required.filter((column) => a[column] === null).map(columnName);
  if (unrecorded.length) advice.append(" ", t("compare.record_first", unrecorded.join(t("page.comma"))));
  return [advice];
}

/**
 * @param {Pair[]} pairs
 * @param {Metric[]} metrics
 */
function pairTable(pairs, metrics) {
  const groups = metrics.map((m) =>
    el("th", { colspan: "3", scope: "colgroup" }, columnName(m.id), " ", el("span", {}, m.unit)),
  );
  /** @type {(tag: "th" | "td", contents: (Node | string)[][]) => HTMLElement[]} */
  const group = (tag, contents) =>
    contents.map((content, i) => el(tag, { class: i ? "num" : "num first" }, ...content));
  const sides = metrics.flatMap(() => group("th", [["A"], ["B"], [t("compare.change")]]));
  const head = [el("tr", {}, el("th", { rowspan: "2" }, t("chart.cell")), ...groups), el("tr", {}, ...sides)];
  /** @type {(record: CaseRecord, metric: Metric) => (Node | string)[]} */
  const value = (c, { id, unit }) => [
    caseLink(c, measure(numberIn(c, id), unit).split(" ")[0]),
    ...markElements(c, id),
  ];
  const rows = pairs.map(({ a, b, changes }) => {
    const cells = metrics.flatMap((m) => group("td", [value(a, m), value(b, m), [changeOf(changes[m.id])]]));
    const name = el("th", { scope: "row" }, cellName(a), ...kindBadge(a, "A"), ...kindBadge(b, "B"));
    for (const { column, values } of liken([a, b], (condition) => condition.ofPlan).differences) {
      name.append(el("small", { class: "warn" }, `${columnName(column)} ${valueChain(values)}`));
    }
    return el("tr", {}, name, ...cells);
  });
  return tableCard("pairs", head, rows);
}

/**
 * @param {string} side
 * @param {CaseRecord[]} run
 * @param {Set<CaseRecord>} paired
 */
function unmatchedCases(side, run, paired) {
  const items = run
    .filter((c) => !paired.has(c))
    .map((c) => el("li", {}, caseLink(c, c.case_id), " ", el("span", { class: "unit" }, cellName(c)), ...kindBadge(c)));
  if (!items.length) return [];
  return [el("div", { class: "card" }, el("h2", {}, t("compare.only", side, items.length)), el("ul", {}, ...items))];
}
