// The compare page's controls. ?a=<run>&b=<run> compares two runs, and ?case=<ref>&case=<ref> any cases.
// ?mode=runs or ?mode=cases says which is on show, where the chosen cases alone would say otherwise.

import { byId, el, ready, setUrlState, t, urlState } from "./base.js";
import { overlaidCases } from "./compare-overlays.js";
import { pairedRuns, repeatAdvice } from "./compare-runs.js";
import { caseColumns } from "./compare-tables.js";
import { conditionNotice, liken } from "./conditions.js";
import { replaceFigures } from "./figure.js";
import { judge } from "./noise.js";
import { cellKey, loadRecords } from "./records.js";

/**
 * Picks the run that shares the most cells with another, one on a different network first.
 * @param {Map<string, CaseRecord[]>} runs
 * @param {string} id
 */
function bestPartner(runs, id) {
  const own = runs.get(id) ?? [];
  const cells = new Set(own.map(cellKey));
  let best = { id, score: -1 };
  for (const [other, cases] of runs) {
    const shared = cases.filter((c) => c.role === "main" && cellKey(c) && cells.has(cellKey(c))).length;
    const score = shared + (shared && cases[0].network !== own[0]?.network ? 0.5 : 0);
    if (other !== id && score > best.score) best = { id: other, score };
  }
  return best.id;
}

/** @param {string[]} refs */
const usualMode = (refs) => (refs.length > 0 ? "cases" : "runs");

class Comparison {
  constructor() {
    const records = loadRecords();
    this.byRef = new Map(records.map((record) => [record.ref, record]));
    /** @type {Map<string, CaseRecord[]>} */
    this.runs = new Map(records.map((record) => [record.run_id, []]));
    for (const record of records) this.runs.get(record.run_id)?.push(record);
    const select = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (byId(id));
    this.a = select("run-a");
    this.b = select("run-b");
    this.addRun = select("add-run");
    this.addCase = select("add-case");
    this.startRuns();
    this.startCases();
    this.show();
  }

  startRuns() {
    const state = urlState();
    const [a, b] = [state.get("a"), state.get("b")];
    // Without a choice, the run with the most cases is compared with its best partner, and B is the newer of the two.
    const largest = [...this.runs].sort((x, y) => y[1].length - x[1].length)[0]?.[0] ?? "";
    this.b.value = b ?? (a ? bestPartner(this.runs, a) : largest);
    this.a.value = a ?? bestPartner(this.runs, this.b.value);
    const aIsNewer = this.a.selectedIndex < this.b.selectedIndex;
    if (!a && !b && aIsNewer) [this.a.value, this.b.value] = [this.b.value, this.a.value];
    const record = () => {
      setUrlState("a", this.a.value);
      setUrlState("b", this.b.value);
      this.show();
    };
    for (const select of [this.a, this.b]) select.addEventListener("change", record);
    byId("swap").addEventListener("click", () => {
      [this.a.value, this.b.value] = [this.b.value, this.a.value];
      record();
    });
    byId("mode-runs").addEventListener("click", () => this.choose("runs", urlState().getAll("case")));
  }

  startCases() {
    const offer = () => {
      const cases = this.runs.get(this.addRun.value) ?? [];
      this.addCase.replaceChildren(...cases.map((c) => el("option", { value: c.ref }, c.case_id)));
    };
    this.addRun.value = this.byRef.get(urlState().getAll("case").at(-1) ?? "")?.run_id ?? this.addRun.value;
    offer();
    this.addRun.addEventListener("change", offer);
    byId("add").addEventListener("click", () =>
      this.choose("cases", [...urlState().getAll("case"), this.addCase.value]),
    );
    byId("mode-cases").addEventListener("click", () => this.choose("cases", urlState().getAll("case")));
  }

  /**
   * @param {"runs" | "cases"} mode
   * @param {string[]} refs the chosen cases, which are kept while two runs are on show
   */
  choose(mode, refs) {
    setUrlState("case", ...new Set(refs));
    setUrlState("mode", mode === usualMode(refs) ? "" : mode);
    this.show();
  }

  show() {
    const state = urlState();
    const refs = state.getAll("case");
    const ofCases = (state.get("mode") ?? usualMode(refs)) === "cases";
    byId("pick-runs").hidden = ofCases;
    byId("pick-cases").hidden = !ofCases;
    byId("mode-runs").ariaPressed = String(!ofCases);
    byId("mode-cases").ariaPressed = String(ofCases);

    const unknown = ofCases
      ? refs.filter((ref) => !this.byRef.has(ref))
      : [...state.getAll("a"), ...state.getAll("b")].filter((id) => !this.runs.has(id));
    const notices = unknown.map((name) => el("p", { class: "callout warn" }, t("compare.absent", name)));
    replaceFigures(byId("result"), [...notices, ...(ofCases ? this.caseResult(refs) : this.runResult())]);
  }

  /** @param {string[]} refs */
  caseResult(refs) {
    const cases = refs.flatMap((ref) => this.byRef.get(ref) ?? []);
    const remove = (/** @type {CaseRecord} */ record) => {
      const others = refs.filter((ref) => ref !== record.ref);
      this.choose("cases", others);
      this.addCase.focus(); // The button that had the focus is gone.
    };
    const invitation = el("p", { class: "callout" }, t("compare.pick_cases"));
    if (!cases.length) return [invitation];
    const metrics = window.mkCatalog.metrics.filter((metric) => metric.better);
    const pairs = judge(
      cases.slice(1).map((c) => [cases[0], c]),
      metrics,
    );
    const lead = pairs.length ? conditionNotice([liken(cases)]) : invitation;
    return [
      lead,
      overlaidCases(cases),
      caseColumns(cases, pairs, remove),
      ...repeatAdvice(pairs, window.mkCatalog.paired),
    ];
  }

  runResult() {
    const [a, b] = [this.runs.get(this.a.value), this.runs.get(this.b.value)];
    if (!a || !b || a === b) return [el("p", { class: "callout" }, t("compare.pick_two"))];
    return pairedRuns(a, b);
  }
}

ready(() => {
  if (document.getElementById("pick-runs")) new Comparison();
});
