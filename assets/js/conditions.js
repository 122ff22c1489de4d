// Words the conditions of cases, and lists those in which some cases differ.

import { el, say, t } from "./base.js";

const factorPrefix = "factors.";

/** @param {string} column */
function factorKind(column) {
  return column.startsWith(factorPrefix) ? window.mkCatalog.factorKinds[column.slice(factorPrefix.length)] : undefined;
}

/**
 * Names a condition or a metric in the page's language.
 * @param {string} column
 */
export function columnName(column) {
  const kind = factorKind(column);
  return kind ? say(kind.label) : (window.mkWords.text[`field.${column}`] ?? t(`metric.${column}`));
}

/**
 * Returns what tells a case's setup from the others, or "" where the catalog has only one.
 * @param {CaseRecord} record
 */
export function setupName(record) {
  return say(window.mkCatalog.setups[record.setup]);
}

/**
 * Shows a condition's values one after another. A hash is cut to its first twelve digits, as container tools do.
 * @param {string} column
 * @param {Value[]} values
 */
export function valueChain(column, values) {
  const unit = (factorKind(column)?.unit ?? "").replace(/^(?=[^%×/])/, " ");
  const word = (/** @type {Value} */ value) =>
    value === null
      ? t("likeness.not_stated")
      : String(value).replace(/([0-9a-f]{12})[0-9a-f]{20,}/g, "$1…") + (Number.isFinite(Number(value)) ? unit : "");
  return values.map(word).join(" → ");
}

/**
 * Returns the columns in which cases are known to differ. A factor that only some of them state is one.
 * @param {CaseRecord[]} cases
 * @param {string[]} columns
 */
export function differences(cases, columns) {
  return columns
    .map((column) => ({ column, values: cases.map((c) => c[column] ?? null) }))
    .filter(({ column, values }) => new Set(values.filter((v) => v !== null || factorKind(column))).size > 1);
}

/**
 * Lists, once each, what differs and what is unrecorded between the runs of some cases, and within groups of them.
 * @param {CaseRecord[]} cases
 * @param {CaseRecord[][]} groups
 */
export function conditionNotice(cases, groups) {
  const { planConditions, runConditions } = window.mkCatalog;
  const all = [...differences(cases, runConditions), ...groups.flatMap((group) => differences(group, planConditions))];
  const items = [...new Map(all.map((d) => [JSON.stringify(d), d])).values()].map(({ column, values }) =>
    el("li", {}, columnName(column), " ", el("b", { title: values.join(" → ") }, valueChain(column, values))),
  );
  const sameSetup = cases.every((c) => c.setup === cases[0].setup);
  const lead = t(!sameSetup ? "compare.other_setup" : items.length ? "compare.differ" : "compare.no_difference");
  const notice = el("div", { class: `callout conditions${sameSetup ? "" : " warn"}` }, lead);
  const name = sameSetup ? setupName(cases[0]) : "";
  if (name) notice.prepend(el("b", {}, name), el("br"));
  if (items.length) notice.append(el("ul", {}, ...items));
  const unrecorded = [
    ...runConditions.filter((column) => cases.some((c) => c[column] === null)),
    ...planConditions.filter((column) => groups.flat().some((c) => c[column] === null)),
  ].map(columnName);
  if (unrecorded.length) notice.append(el("p", {}, t("compare.unrecorded", unrecorded.join(t("page.comma")))));
  return notice;
}
