// The compare page's controls. ?a=<run>&b=<run> compares two runs, and ?case=<ref>&case=<ref> any cases.
// ?mode=runs or ?mode=cases says which is on show, where the chosen cases alone would say otherwise.

import { byId, el, ready, setUrlState, t, urlState } from "./base.js";
import { overlaidCases } from "./compare-overlays.js";
import { noiseNotice, pairedRuns } from "./compare-runs.js";
import { caseColumns } from "./compare-tables.js";
import { conditionNotice } from "./conditions.js";
import { replaceFigures } from "./figure.js";
import { judge } from "./pairs.js";
import { loadRecords } from "./records.js";

/**
 * Picks a run to set beside another: its previous run, else one that follows it, else the one that shares most cells.
 * @param {Map<string, CaseRecord[]>} runs
 * @param {string} id
 */
function partnerOf(runs, id) {
  const own = runs.get(id) ?? [];
  const cells = new Set(own.map((c) => c.cell));
  const shared = (/** @type {string} */ other) =>
    runs.get(other)?.filter((c) => c.cell && cells.has(c.cell)).length ?? 0;
  const others = [...runs.keys()].filter((other) => other !== id);
  const follower = others.findLast((other) => runs.get(other)?.[0].previous_run === id);
  return own[0]?.previous_run || follower || (others.sort((x, y) => shared(y) - shared(x))[0] ?? id);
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
    // Without a choice, the newest run that has a previous one is compared with that.
    const ids = [...this.runs.keys()];
    const newest = ids.find((id) => this.runs.get(id)?.[0].previous_run) ?? ids[0] ?? "";
    this.b.value = b ?? (a ? partnerOf(this.runs, a) : newest);
    this.a.value = a ?? partnerOf(this.runs, this.b.value);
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
    const pairs = cases.slice(1).map((c) =>
      judge(
        cases[0],
        c,
        window.mkCatalog.metrics.filter((m) => m.better),
      ),
    );
    const lead = pairs.length ? conditionNotice(cases, [cases]) : invitation;
    const ofOtherCells = cases.some((c) => c.cell !== cases[0].cell);
    if (ofOtherCells) lead.append(el("p", {}, t("compare.other_cell")));
    return [
      lead,
      overlaidCases(cases),
      caseColumns(cases, pairs, remove),
      ...noiseNotice(pairs, window.mkCatalog.paired),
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
