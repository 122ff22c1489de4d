import { missing } from "./format.js";

/** @returns {CaseRecord[]} in the order of the home page's rows */
export function loadRecords() {
  const { caseColumns, runColumns, cases, runs } = window.mkCatalog;
  const byRun = new Map(
    runs.map(([id, ...values]) => [id, Object.fromEntries(runColumns.map((c, i) => [c, values[i]]))]),
  );
  return cases.map((values) => {
    const record = Object.create(byRun.get(values[0]) ?? null);
    for (const [i, column] of caseColumns.entries()) record[column] = values[i];
    record.ref = `${record.run_id}/${record.case_id}`;
    record.kind = record.role === "main" && record.repeat_of !== null ? "repeat" : record.role;
    if (record.status === "historical") record.kind = "historical";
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

/**
 * Writes one CSV cell. Text that a spreadsheet would run gets a leading apostrophe.
 * @param {Value | undefined} value
 */
function csvCell(value) {
  if (typeof value !== "string") return String(value ?? "");
  const formula = /^([\t\r]|[\s\p{C}]*[=+\-@＝＋－＠﹦﹫﹢﹣])/u.test(value) && !/^[+-]?[\d.]+$/.test(value);
  const text = formula ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Returns records in the form of catalog.csv.
 * @param {CaseRecord[]} records
 */
export function toCsv(records) {
  const { columns } = window.mkCatalog;
  const lines = [columns, ...records.map((record) => columns.map((column) => csvCell(record[column])))];
  return new Blob(["\uFEFF", ...lines.map((cells) => `${cells.join(",")}\n`)], { type: "text/csv" });
}
