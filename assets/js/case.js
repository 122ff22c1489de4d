// Adds to a case's page what only other cases can tell, so that the case's own files depend on none of them.

import { all, el, pageUrl, ready, t } from "./base.js";
import { loadPartners, speedupMarks } from "./partners.js";

/** @param {string} replacedBy the id of a later attempt in the same run */
function showReplacement(replacedBy) {
  const runId = all("[data-case-ref]")[0].dataset.caseRef?.split("/")[0];
  const link = el("a", { href: pageUrl(`${runId}/${replacedBy}`) }, replacedBy);
  all("header.lead")[0].after(el("p", { id: "replaced", class: "callout warn" }, t("case.replaced"), link));
  all("[data-speedup]")[0]?.remove();
}

ready(() => {
  const partners = loadPartners();
  const [value, note] = all("[data-speedup] dd");
  if (partners?.replacedBy) {
    showReplacement(partners.replacedBy);
  } else if (value && partners?.baseline) {
    value.replaceChildren(`${partners.speedup} `, el("small", {}, "×"), ...speedupMarks(partners));
    note.replaceChildren(el("a", { href: pageUrl(partners.baseline) }, t("explain.baseline")));
  }
});
