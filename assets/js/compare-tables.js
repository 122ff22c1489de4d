// What the compare page shows: conditions that differ, paired runs, and chosen cases side by side.

import { el, pageUrl, t } from "./base.js";
import { decimals, measure, missing } from "./format.js";
import { numberIn, shareLabel, sizeLabel } from "./records.js";

const cellColumns = ["input_tokens", "concurrency", "nominal_hit_pct"];

/**
 * Returns what two cases must share to be paired, or "" for a case that pairs with none.
 * @param {CaseRecord} record
 */
export function cellKey(record) {
  const cell = cellColumns.map((column) => record[column]);
  return cell.includes(null) || record.kind === "historical" ? "" : cell.join();
}

/** @param {string} column */
function columnName(column) {
  return window.mkWords.text[`field.${column}`] ?? t(`metric.${column}`);
}

/**
 * @param {CaseRecord[]} cases
 * @param {boolean} withPlan
 */
export function conditionNotice(cases, withPlan) {
  const differing = [];
  const unrecorded = [];
  for (const { id: column, ofPlan } of window.mkCatalog.conditions) {
    if (ofPlan && !withPlan) continue;
    const values = cases.map((c) => c[column]);
    const shown = el("b", {}, values.map((value) => value ?? missing).join(" → "));
    if (new Set(values.filter((value) => value !== null)).size > 1)
      differing.push(el("li", {}, columnName(column), " ", shown));
    else if (values.includes(null)) unrecorded.push(columnName(column));
  }
  const notice = differing.length
    ? el("div", { class: "callout warn" }, t("compare.differ"), el("ul", {}, ...differing))
    : el("div", { class: "callout" }, t("compare.same"));
  if (unrecorded.length) notice.append(el("p", {}, t("compare.unrecorded", unrecorded.join(t("page.comma")))));
  return notice;
}

/**
 * Returns b ÷ a, where there is one.
 * @param {CaseRecord} a
 * @param {CaseRecord} b
 * @param {Metric} metric
 */
function ratioOf(a, b, metric) {
  const [before, after] = [numberIn(a, metric.id), numberIn(b, metric.id)];
  return before === null || after === null || before <= 0 ? null : after / before;
}

/**
 * Shows a ratio as a signed percentage, or as a factor from twofold on, coloured by which way is better.
 * @param {number | null} ratio
 * @param {Metric} metric
 */
function changeOf(ratio, metric) {
  if (ratio === null) return el("span", { class: "unit" }, missing);
  const text =
    ratio >= 2 ? `${decimals(ratio, 2)}×` : `${ratio < 1 ? "−" : "+"}${(Math.abs(ratio - 1) * 100).toFixed(1)}%`;
  if (Math.abs(ratio - 1) < 0.01 || !metric.better) return el("span", { class: "change" }, text);
  const tone = ratio > 1 === metric.better > 0 ? "better" : "worse";
  return el("span", { class: `change ${tone}`, title: t(`compare.${tone}`) }, text);
}

/**
 * @param {CaseRecord} record
 * @param {string} text
 */
function caseLink(record, text) {
  return el("a", { href: pageUrl(record.ref), title: record.ref }, text);
}

/**
 * Returns a badge for a case that is not a main one.
 * @param {CaseRecord} record
 * @param {string} side
 */
function kindBadge(record, side = "") {
  const name = window.mkWords.text[`role.${record.kind}`] ?? record.kind;
  return record.kind === "main" ? [] : [" ", el("span", { class: "badge" }, `${side} ${name}`.trim())];
}

/** @param {CaseRecord} record */
function cellName(record) {
  return `${sizeLabel(record)} / ${record.concurrency ?? missing} / ${shareLabel(record)}`;
}

/**
 * @param {string} id
 * @param {HTMLElement[]} head
 * @param {HTMLElement[]} rows
 */
function tableCard(id, head, rows) {
  const table = el("table", { id }, el("thead", {}, ...head), el("tbody", {}, ...rows));
  return el("div", { class: "card table", tabindex: "0" }, table);
}

/**
 * Pairs every case of A with every case of B in the same cell, so that none is chosen silently.
 * @param {CaseRecord[]} runA
 * @param {CaseRecord[]} runB
 */
export function pairedRuns(runA, runB) {
  const keysB = runB.map(cellKey);
  const pairs = runA.flatMap((a) => {
    const key = cellKey(a);
    return runB.filter((_, i) => key && keysB[i] === key).map((b) => [a, b]);
  });
  pairs.sort(([x], [y]) => cellColumns.reduce((order, c) => order || Number(x[c]) - Number(y[c]), 0));
  const metrics = window.mkCatalog.paired;
  const paired = new Set(pairs.flat());
  const unmatched = [unmatchedCases("A", runA, paired), unmatchedCases("B", runB, paired)].flat();
  const rest = unmatched.length ? [el("div", { class: "pair", id: "unmatched" }, ...unmatched)] : [];
  if (!pairs.length) return [el("p", { class: "callout" }, t("compare.no_pairs")), ...rest];
  return [
    ...ratioRanges(pairs, metrics),
    el("h2", {}, t("compare.pairs", pairs.length)),
    pairTable(pairs, metrics),
    ...rest,
  ];
}

/**
 * Sums up the main pairs by their extremes, since bandwidths are never averaged.
 * @param {CaseRecord[][]} pairs
 * @param {Metric[]} metrics
 */
function ratioRanges(pairs, metrics) {
  const main = pairs.filter((pair) => pair.every((c) => c.kind === "main"));
  const tiles = metrics.flatMap((metric) => {
    const ratios = main.flatMap(([a, b]) => ratioOf(a, b, metric) ?? []);
    if (!ratios.length) return [];
    const ends = new Set([Math.min(...ratios), Math.max(...ratios)].map((ratio) => `${decimals(ratio, 2)}×`));
    const note = el("small", { class: "below" }, t("compare.range", ratios.length));
    return el("div", {}, el("dt", {}, columnName(metric.id)), el("dd", {}, [...ends].join(" – "), note));
  });
  return tiles.length ? [el("dl", { class: "tiles" }, ...tiles)] : [];
}

/**
 * @param {CaseRecord[][]} pairs
 * @param {Metric[]} metrics
 */
function pairTable(pairs, metrics) {
  const groups = metrics.map((m) =>
    el("th", { colspan: "3", scope: "colgroup" }, columnName(m.id), " ", el("span", {}, m.unit)),
  );
  /** @type {(tag: "th" | "td", contents: (Node | string)[]) => HTMLElement[]} */
  const group = (tag, contents) => contents.map((content, i) => el(tag, { class: i ? "num" : "num first" }, content));
  const sides = metrics.flatMap(() => group("th", ["A", "B", t("compare.change")]));
  const head = [el("tr", {}, el("th", { rowspan: "2" }, t("chart.cell")), ...groups), el("tr", {}, ...sides)];
  const rows = pairs.map(([a, b]) => {
    const cells = metrics.flatMap((metric) =>
      group("td", [
        ...[a, b].map((c) => caseLink(c, measure(numberIn(c, metric.id), metric.unit).split(" ")[0])),
        changeOf(ratioOf(a, b, metric), metric),
      ]),
    );
    const name = el("th", { scope: "row" }, cellName(a), ...kindBadge(a, "A"), ...kindBadge(b, "B"));
    const plans = window.mkCatalog.conditions
      .flatMap((c) => (c.ofPlan ? c.id : []))
      .filter((c) => a[c] !== null && b[c] !== null && a[c] !== b[c]);
    name.append(...plans.map((c) => el("small", { class: "warn" }, `${columnName(c)} ${a[c]} → ${b[c]}`)));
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

/**
 * Sets cases side by side, each measured against the first.
 * @param {CaseRecord[]} cases
 * @param {(record: CaseRecord) => void} remove
 */
export function caseColumns(cases, remove) {
  const headings = cases.map((c, i) => {
    const button = el("button", { type: "button" }, t("compare.remove"));
    button.addEventListener("click", () => remove(c));
    const standing = i ? [] : [el("span", { class: "badge" }, t("compare.reference")), " "];
    return el(
      "th",
      { class: "num" },
      ...standing,
      caseLink(c, c.case_id),
      ...kindBadge(c),
      el("small", {}, c.run_id),
      button,
    );
  });
  /** @type {(name: string, cell: (record: CaseRecord, i: number) => (Node | string)[]) => HTMLElement} */
  const row = (name, cell) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...cases.map((c, i) => el("td", { class: "num" }, ...cell(c, i))));
  /** @param {CaseRecord} c */
  const network = (c) => `${c.network} ${t(c.network_verified === "true" ? "chart.verified" : "chart.declared")}`;
  const rows = window.mkCatalog.metrics.map((metric) =>
    row(columnName(metric.id), (c, i) => {
      const ratio = i && metric.better ? ratioOf(cases[0], c, metric) : null;
      return [ratio === null ? "" : changeOf(ratio, metric), " ", measure(numberIn(c, metric.id), metric.unit)];
    }),
  );
  rows.unshift(
    row(t("chart.cell"), (c) => [cellName(c)]),
    row(t("field.network"), (c) => [c.network === null ? missing : network(c)]),
  );
  return tableCard("columns", [el("tr", {}, el("th", {}, t("field.metric")), ...headings)], rows);
}
