// Fills in a case's speed-up from the catalog's data, so that the case's own files depend on no other case.

import { all, el, pageUrl, ready, t } from "./base.js";
import { decimals } from "./format.js";
import { markElements } from "./marks.js";
import { loadRecords, numberIn } from "./records.js";

ready(() => {
  const [tile] = all("[data-speedup]");
  if (!tile || !window.mkCatalog) return;
  const record = loadRecords().find(({ ref }) => ref === tile.dataset.speedup);
  const speedup = record ? numberIn(record, "ttft_speedup") : null;
  if (!record || speedup === null) return;
  const baseline = el("a", { href: pageUrl(String(record.ttft_baseline)) }, t("explain.baseline"));
  all("dd", tile)[0].replaceChildren(
    `${decimals(speedup, 2)} `,
    el("small", {}, "×"),
    ...markElements(record, "ttft_speedup"),
  );
  all("dd", tile)[1].replaceChildren(baseline);
});
