// The parts of the compare page's tables, and the table of chosen cases.

import { el, pageUrl, t } from "./base.js";
import { caseColor } from "./compare-overlays.js";
import { columnName } from "./conditions.js";
import { change, measure, missing } from "./format.js";
import { isLowerBound, markElements } from "./marks.js";
import { verdictKey } from "./pairs.js";
import { cellName, numberIn } from "./records.js";

/** @type {Record<string, string>} So that a verdict does not rest on colour alone. */
const verdictSigns = { better: " ✓", worse: " ✗", same: " ≈", unknown: "" };

/**
 * Shows a ratio with its verdict. Only a change beyond noise has a colour.
 * @param {import("./pairs.js").Change} judged
 */
export function changeOf(judged) {
  const { ratio, verdict, band } = judged;
  if (ratio === null) return el("span", { class: "unit" }, missing);
  const sign = verdict === "unknown" && band !== null ? ` ${t("compare.noisy")}` : verdictSigns[verdict];
  return el("span", { class: `change ${verdict}`, title: t(verdictKey(judged)), "data-sign": sign }, change(ratio));
}

/**
 * @param {CaseRecord} record
 * @param {string} text
 */
export function caseLink(record, text) {
  return el("a", { href: pageUrl(record.ref), title: record.ref }, text);
}

/**
 * Returns badges for a case that is not a main one, or that failed a check.
 * @param {CaseRecord} record
 * @param {string} side
 */
export function kindBadge(record, side = "") {
  /** @type {(tone: string, key: string) => (Node | string)[]} */
  const badge = (tone, key) => [" ", el("span", { class: `badge ${tone}`.trim() }, `${side} ${t(key)}`.trim())];
  return [
    ...(record.kind === "main" ? [] : badge("", `role.${record.kind}`)),
    ...(record.failed_checks ? badge("fail", "likeness.failed") : []),
  ];
}

/**
 * @param {string} id
 * @param {HTMLElement[]} head
 * @param {HTMLElement[]} rows
 */
export function tableCard(id, head, rows) {
  const table = el("table", { id }, el("thead", {}, ...head), el("tbody", {}, ...rows));
  return el("div", { class: "card table", tabindex: "0" }, table);
}

/**
 * Sets cases side by side, each measured against the first.
 * @param {CaseRecord[]} cases
 * @param {import("./pairs.js").Pair[]} pairs the first case with each of the others
 * @param {(record: CaseRecord) => void} remove
 */
export function caseColumns(cases, pairs, remove) {
  const headings = cases.map((c, i) => {
    const button = el("button", { type: "button", "aria-label": t("compare.remove_case", c.ref) }, t("compare.remove"));
    button.addEventListener("click", () => remove(c));
    const standing = i ? [] : [el("span", { class: "badge" }, t("compare.reference")), " "];
    return el(
      "th",
      { class: "num" },
      ...standing,
      el("span", { class: "key", style: `--tone: var(--${caseColor(i)})` }, String(i + 1)),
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
  const oneBandwidth = cases.every((c) => c.one_bandwidth);
  const metrics = window.mkCatalog.metrics.filter(({ id }) => id !== "get_active_gbps" || !oneBandwidth);
  const rows = metrics.map((metric) =>
    row(columnName(metric.id), (c, i) => {
      const judged = pairs[i - 1]?.changes[metric.id];
      const [isFirstBound, isBound] = [cases[0], c].map((record) => isLowerBound(record, metric.id));
      const value = [isBound ? "≥ " : "", measure(numberIn(c, metric.id), metric.unit), ...markElements(c, metric.id)];
      return judged && judged.ratio !== null && !isFirstBound && !isBound ? [changeOf(judged), " ", ...value] : value;
    }),
  );
  rows.unshift(
    row(t("chart.cell"), (c) => [cellName(c)]),
    row(t("field.network"), (c) => [c.network === null ? missing : network(c)]),
  );
  return tableCard("columns", [el("tr", {}, el("th", {}, t("field.metric")), ...headings)], rows);
}
