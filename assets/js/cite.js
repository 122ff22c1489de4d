// Completes a case's citation with its speed-up and baseline, and tells whoever follows such a link what has changed.

import { all, el, pageUrl, ready, t, urlState } from "./base.js";
import { copyButton } from "./copy.js";
import { decimals, measure } from "./format.js";
import { latexText } from "./latex.js";
import { loadPartners, speedupMarks } from "./partners.js";

/** @typedef {import("./partners.js").Partners} Partners */

/** @param {Partners} partners */
function completeCitations({ speedup, doubts, baseline, baselineRevision = 0 }) {
  const root = new URL(document.documentElement.dataset.root || ".", location.href);
  for (const address of all('[data-cite="address"]')) {
    // Without url: in mkcatalog.yaml, only a served page knows where the site is.
    const isServed = location.protocol.startsWith("http") && !window.mkOfflinePageUrl;
    if (isServed && address.textContent?.startsWith("runs/")) address.prepend(root.origin + root.pathname);
    if (speedup && baseline) {
      const query = new URLSearchParams({ speedup, baseline, baseline_revision: String(baselineRevision) });
      address.append(`?${String(query).replaceAll("%2F", "/")}`);
    }
  }
  if (speedup && baseline) {
    const figure = `${speedup}×${doubts ? t("cite.doubted") : ""}`;
    all('[data-cite="text"]')[0]?.append(t("cite.speedup", figure, baseline, baselineRevision));
    const note = `. TTFT speed-up ${speedup}×${doubts ? " (in doubt)" : ""} against ${baseline}, revision ${baselineRevision}`;
    all('[data-cite="bibtex"]')[0]?.append(latexText(note));
  }
  for (const citation of all("[data-copy]")) {
    const button = copyButton(t("takeaway.copy"), {}, () => citation.textContent ?? "");
    citation.after(el("span", { class: "save takeaway" }, button));
  }
}

/**
 * Returns the baseline's TTFT in one of its revisions, if the site has it.
 * @param {Partners} partners
 * @param {number} revision
 * @returns {Promise<number | undefined>}
 */
async function baselineTtftIn({ baseline = "", baselineRevision = 0, baselineTtft }, revision) {
  if (revision === baselineRevision) return baselineTtft;
  if (revision > baselineRevision || window.mkOfflinePageUrl) return undefined;
  const script = el("script", { src: pageUrl(baseline).replace(/[^/]*$/, "revisions/ttft.js") });
  await new Promise((done) => {
    script.onload = script.onerror = done;
    document.head.append(script);
  });
  return window.mkEarlierTtfts?.[revision];
}

/**
 * Anyone can write a link. So its speed-up counts as the site's only if the records of both revisions give it.
 * @param {Partners} partners
 * @param {number} ttft the case's own, in the cited revision
 * @returns {Promise<{holds: boolean, lines: (Node | string)[][]}>}
 */
async function checkCitedSpeedup(partners, ttft) {
  const query = urlState();
  const [cited, baseline] = [query.get("speedup") ?? "", query.get("baseline") ?? ""];
  const revision = Number(query.get("baseline_revision"));
  if (!/^[\d,]{1,20}\.\d{1,12}$/.test(cited) || !baseline || !Number.isSafeInteger(revision) || revision < 1) {
    return { holds: !query.has("speedup"), lines: partners.speedup ? [[t("cited.unnamed")]] : [] };
  }
  const unconfirmed = [el("b", {}, t("cited.unconfirmed", cited))];
  if (baseline !== partners.baseline) {
    return { holds: false, lines: [unconfirmed, [t("cited.other_baseline", revision), el("code", {}, baseline)]] };
  }
  const baselineTtft = await baselineTtftIn(partners, revision);
  if (!baselineTtft || !ttft) return { holds: false, lines: [unconfirmed] };

  const recorded = decimals(baselineTtft / ttft, 2);
  const holds = cited === recorded && cited === partners.speedup;
  const verdict = holds ? "cited.holds" : cited === recorded ? "cited.differs" : "cited.false";
  const lines = [[el("b", {}, t(verdict, recorded))]];
  if (revision !== partners.baselineRevision) {
    const [before, now] = [baselineTtft, partners.baselineTtft ?? null].map((seconds) => measure(seconds, "s"));
    lines.push([el("span", {}, t("cited.baseline_revised", revision, before, partners.baselineRevision ?? "", now))]);
  }
  return { holds, lines };
}

/**
 * @param {Partners} partners
 * @param {HTMLElement} notice
 */
async function addToNotice(partners, notice) {
  const { holds, lines } = await checkCitedSpeedup(partners, Number(notice.dataset.ttft));
  if (lines.length === 0) return;
  const { speedup, baseline, baselineRevision = 0 } = partners;
  if (speedup && baseline) {
    const link = el("a", { href: `${pageUrl(baseline)}#revisions` }, el("code", {}, baseline));
    lines.push([t("cited.now", speedup), ...speedupMarks(partners), t("cited.against", baselineRevision), link]);
  } else lines.push([t("cited.none_now")]);
  notice.prepend(...lines.map((line) => el("p", { "data-cited-speedup": "" }, ...line)));
  if (!holds) notice.classList.add("warn");
}

ready(() => {
  if (!document.getElementById("cite")) return;
  const partners = loadPartners();
  completeCitations(partners ?? {});
  const notice = all(".cited").find(({ id }) => `#${id}` === location.hash);
  if (partners && notice) addToNotice(partners, notice);
});
