// What differs between cases, by the Compare column of the table of conditions in generator/internal/catalog.

import { el, t } from "./base.js";
import { missing } from "./format.js";

const factorPrefix = "factors.";

/**
 * Names a condition or a metric in the page's language. A factor keeps the lab's own name.
 * @param {string} column
 */
export function columnName(column) {
  if (column.startsWith(factorPrefix)) return column.slice(factorPrefix.length);
  return window.mkWords.text[`field.${column}`] ?? t(`metric.${column}`);
}

/**
 * Shows a condition's values one after another. A hash is cut to its first twelve digits, as container tools do.
 * @param {Value[]} values
 */
export function valueChain(values) {
  return values.map((value) => String(value ?? missing).replace(/([0-9a-f]{12})[0-9a-f]{20,}/g, "$1…")).join(" → ");
}

/**
 * Returns the conditions in which cases are known to differ, and those that one of them does not record.
 * A factor that only some of them state is a difference.
 * @param {CaseRecord[]} cases
 * @param {(condition: Condition) => boolean} wanted
 */
export function liken(cases, wanted = () => true) {
  /** @type {{column: string, values: Value[]}[]} */
  const differences = [];
  const unrecorded = [];
  const factors = new Set(cases.flatMap((c) => Object.keys(window.mkCatalog.factors[c.run_id] ?? {})));
  for (const { id } of window.mkCatalog.conditions.filter(wanted)) {
    const ofFactors = id === "factors";
    for (const column of ofFactors ? [...factors].sort().map((name) => factorPrefix + name) : [id]) {
      const values = cases.map((c) => c[column] ?? null);
      if (new Set(values.filter((value) => ofFactors || value !== null)).size > 1) differences.push({ column, values });
      else if (values.includes(null)) unrecorded.push(column);
    }
  }
  return { differences, unrecorded };
}

/**
 * Lists, once each, what differs and what is unrecorded within some groups of cases.
 * @param {ReturnType<typeof liken>[]} likenesses
 */
export function conditionNotice(likenesses) {
  const differences = new Map(likenesses.flatMap((l) => l.differences).map((d) => [JSON.stringify(d), d]));
  const unrecorded = [...new Set(likenesses.flatMap((l) => l.unrecorded))].map(columnName);
  const items = [...differences.values()].map(({ column, values }) =>
    el("li", {}, columnName(column), " ", el("b", { title: values.join(" → ") }, valueChain(values))),
  );
  const notice = items.length
    ? el("div", { class: "callout conditions" }, t("compare.differ"), el("ul", {}, ...items))
    : el("div", { class: "callout conditions" }, t("compare.no_difference"));
  if (unrecorded.length) notice.append(el("p", {}, t("compare.unrecorded", unrecorded.join(t("page.comma")))));
  return notice;
}
