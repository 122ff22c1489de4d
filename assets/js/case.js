// Adds to a case's page what only the catalog knows, so that the case's own files depend on no other case.

import { all, el, pageUrl, ready, t } from "./base.js";
import { decimals } from "./format.js";
import { markElements } from "./marks.js";
import { loadRecords, numberIn } from "./records.js";

/** @param {CaseRecord} record */
function showSpeedup(record) {
  const speedup = numberIn(record, "ttft_speedup");
  const [value, note] = all("[data-speedup] dd");
  if (!value || speedup === null) return;
  value.replaceChildren(`${decimals(speedup, 2)} `, el("small", {}, "×"), ...markElements(record, "ttft_speedup"));
  note.replaceChildren(el("a", { href: pageUrl(String(record.ttft_baseline)) }, t("explain.baseline")));
}

/** @param {CaseRecord} record */
function showReplacement({ run_id, replaced_by }) {
  const link = el("a", { href: pageUrl(`${run_id}/${replaced_by}`) }, String(replaced_by));
  all("header.lead")[0].after(el("p", { id: "replaced", class: "callout warn" }, t("case.replaced"), link));
  all("[data-speedup]")[0]?.remove();
}

ready(() => {
  const ref = all("[data-case-ref]")[0]?.dataset.caseRef;
  const record = ref && window.mkCatalog && loadRecords().find((candidate) => candidate.ref === ref);
  if (!record) return;
  if (record.kind === "replaced") showReplacement(record);
  else showSpeedup(record);
});
