// The cases of catalog.js, as records with the columns of catalog.csv.

import { csvFile } from "./csv.js";
import { missing } from "./format.js";

/** @returns {CaseRecord[]} in the order of the home page's rows */
export function loadRecords() {
  const { caseColumns, runColumns, cases, runs, factors } = window.mkCatalog;
  const byRun = new Map(
    runs.map(([id, ...values]) => [id, Object.fromEntries(runColumns.map((c, i) => [c, values[i]]))]),
  );
  return cases.map((values) => {
    const record = Object.create(byRun.get(values[0]) ?? null);
    for (const [i, column] of caseColumns.entries()) record[column] = values[i];
    for (const [name, value] of Object.entries(factors[String(values[0])] ?? {})) record[`factors.${name}`] = value;
    record.ref = `${record.run_id}/${record.case_id}`;
    return record;
  });
}

/** @param {CaseRecord} record */
export function sizeLabel(record) {
  return window.mkCatalog.sizes[String(record.input_tokens)] ?? missing;
}

/** @param {CaseRecord} record */
export function shareLabel(record) {
  return record.nominal_hit_pct === null ? missing : `${record.nominal_hit_pct}%`;
}

/**
 * @param {CaseRecord} record
 * @param {string} column
 */
export function numberIn(record, column) {
  const value = record[column];
  return typeof value === "number" ? value : null;
}

/** @param {CaseRecord} record */
export function cellName(record) {
  return `${sizeLabel(record)} / ${record.concurrency ?? missing} / ${shareLabel(record)}`;
}

/**
 * Returns the codes of the warnings that put one of a case's values in doubt.
 * @param {CaseRecord} record
 * @param {string} metricId
 */
export function doubtsOf(record, metricId) {
  return window.mkCatalog.marks[record.ref]?.doubts?.[metricId] ?? [];
}

/**
 * @param {CaseRecord} record
 * @param {string} metricId
 */
export function isDoubted(record, metricId) {
  return doubtsOf(record, metricId).length > 0;
}

/**
 * Returns records in the form of catalog.csv.
 * @param {CaseRecord[]} records
 */
export function toCsv(records) {
  const { columns } = window.mkCatalog;
  return csvFile([columns, ...records.map((record) => columns.map((column) => record[column]))]);
}
