// What the compare page shows for two runs: the verdicts, what they rest on, and the pairs.

import { el, t } from "./base.js";
import { ratioCharts } from "./compare-ratios.js";
import { caseLink, changeOf, kindBadge, tableCard } from "./compare-tables.js";
import { columnName, conditionNotice, differences, valueChain } from "./conditions.js";
import { decimals, measure, missing } from "./format.js";
import { markElements } from "./marks.js";
import { judge, pairUp, verdictKey } from "./pairs.js";
import { cellName, isDoubted, numberIn } from "./records.js";

/** @typedef {import("./pairs.js").Pair} Pair */

/**
 * @param {CaseRecord[]} runA
 * @param {CaseRecord[]} runB
 */
export function pairedRuns(runA, runB) {
  const pairs = pairUp(runA, runB).map(([a, b]) => judge(a, b, window.mkCatalog.paired));
  const metrics = window.mkCatalog.paired.filter(({ id }) =>
    pairs.some(({ a, b, changes }) => (a[id] ?? b[id]) !== null && !changes[id].duplicate),
  );
  const notices = [
    ...runWarnings("A", runA[0]),
    ...runWarnings("B", runB[0]),
    conditionNotice(
      [runA[0], runB[0]],
      pairs.map(({ a, b }) => [a, b]),
    ),
  ];
  const paired = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const unmatched = [unmatchedCases("A", runA, paired), unmatchedCases("B", runB, paired)].flat();
  const rest = unmatched.length ? [el("div", { class: "pair", id: "unmatched" }, ...unmatched)] : [];
  if (!pairs.length) return [...notices, el("p", { class: "callout" }, t("compare.no_pairs")), ...rest];
  return [
    ...notices,
    verdictTiles(pairs, metrics),
    ...noiseNotice(pairs, metrics),
    ...ratioCharts(pairs, metrics),
    el("h2", {}, t("compare.pairs", pairs.length)),
    pairTable(pairs, metrics),
    ...rest,
  ];
}

/**
 * Says if a run was not accepted, or has cases that failed.
 * @param {string} side
 * @param {CaseRecord} run any of its cases
 */
function runWarnings(side, { refused, failures }) {
  const warning = el("p", { class: "callout warn" });
  if (refused) warning.append(t("compare.refused", side), " ");
  if (failures) warning.append(t("compare.failures", side, failures.join(t("page.comma"))));
  return refused || failures ? [warning] : [];
}

/**
 * Counts each metric's verdicts. It gives the ratios by their extremes, since bandwidths are never averaged.
 * @param {Pair[]} pairs
 * @param {Metric[]} metrics
 */
function verdictTiles(pairs, metrics) {
  const tiles = metrics.flatMap((metric) => {
    const changes = pairs.map((pair) => pair.changes[metric.id]).filter((c) => c.ratio !== null && !c.duplicate);
    if (!changes.length) return [];
    const counts = ["worse", "better", "same", "noisy", "unknown"].flatMap((verdict) => {
      const count = changes.filter((c) => verdictKey(c) === `compare.${verdict}`).length;
      const name = el("small", {}, t(`compare.${verdict}`));
      return count ? [el("span", { class: `count ${verdict}` }, `${count} `, name), " "] : [];
    });
    const trusted = pairs.filter(({ a, b }) => !isDoubted(a, metric.id) && !isDoubted(b, metric.id));
    const ratios = trusted.flatMap((pair) => pair.changes[metric.id].ratio ?? []);
    const ends = new Set([Math.min(...ratios), Math.max(...ratios)].map((ratio) => `${decimals(ratio, 2)}×`));
    const { sd, degrees } = pairs[0].b.noise[metric.id];
    const noise =
      degrees < window.mkCatalog.minDegrees
        ? t("compare.no_noise")
        : t("compare.noise", decimals(sd * 100, 1), degrees);
    const range = ratios.length ? [...ends].join(" – ") : missing;
    // Without any verdict, the ratios are all that there is to say.
    const [figure, note] = changes.every(({ band }) => band === null)
      ? [[range], t("compare.unjudged", changes.length)]
      : [counts, t("compare.range", range)];
    const notes = (pairs.some((pair) => pair.alike) ? [note, noise] : [note]).map((text) =>
      el("small", { class: "below" }, text),
    );
    return el("div", {}, el("dt", {}, columnName(metric.id)), el("dd", {}, ...figure, ...notes));
  });
  return el("dl", { id: "verdicts", class: "tiles" }, ...tiles);
}

/**
 * Says why like cases have no verdict, where a metric's noise is not known well enough.
 * @param {Pair[]} pairs
 * @param {Metric[]} metrics
 */
export function noiseNotice(pairs, metrics) {
  const waiting = pairs.find(({ b, alike, changes }) =>
    metrics.some(
      ({ id }) =>
        alike &&
        changes[id].ratio !== null &&
        changes[id].band === null &&
        b.noise[id].degrees < window.mkCatalog.minDegrees,
    ),
  );
  if (!waiting) return [];
  const notice = el("p", { id: "few-repeats", class: "callout" }, t("compare.few_repeats"));
  const lacking = waiting.a.repeats_lack.map(columnName).join(t("page.comma"));
  if (lacking) notice.append(" ", t("compare.repeats_lack", lacking));
  return [notice];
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
    const cells = metrics.flatMap((m) =>
      changes[m.id].duplicate
        ? el("td", { class: "num first unit", colspan: "3" }, t("compare.as_effective"))
        : group("td", [value(a, m), value(b, m), [changeOf(changes[m.id])]]),
    );
    const name = el("th", { scope: "row" }, cellName(a), ...kindBadge(a, "A"), ...kindBadge(b, "B"));
    for (const { column, values } of differences([a, b], window.mkCatalog.planConditions)) {
      name.append(el("small", { class: "warn" }, `${columnName(column)} ${valueChain(column, values)}`));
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
