// The home page's table of cases: search, filters, sorting, pages, ticks and export.
// The rows come with the page. This only chooses which are in the document, and in what order.

import { all, byId, download, el, ready, setUrlState, t, urlState } from "./base.js";
import { noticeUnknown } from "./choice.js";
import { loadRecords, shareLabel, sizeLabel, toCsv } from "./records.js";
import { searchFor } from "./search.js";

/** What the URL may hold beside the filters. Chat programs and newsletters add the last ones to any link. */
const otherParameters = /^(sort|page|case|from|isappinstalled|fbclid|gclid|utm_.*)$/;

/** @typedef {{record: CaseRecord, row: HTMLElement, words: string, date: string}} CaseLine */

/**
 * @param {CaseRecord} r
 * @param {HTMLElement} row
 * @returns {CaseLine}
 */
function newLine(r, row) {
  const conditions = row.querySelector("td + td small")?.textContent;
  const words = [r.ref, r.run_title, r.network, sizeLabel(r), shareLabel(r), r.kind, t(`role.${r.kind}`)];
  const text = [...words, r.model, r.image, r.factors, conditions].join("\n").normalize("NFKC");
  return { record: r, row, words: text, date: String(r.created_at ?? "").slice(0, 10) };
}

/**
 * Returns the option that a link means: by its value, by its label such as 16K, or by an equal number.
 * @param {HTMLSelectElement} select
 * @param {string} asked
 */
function optionFor(select, asked) {
  const options = Array.from(select.options).slice(1);
  return (
    options.find((option) => option.value === asked) ??
    options.find(
      (option) => option.text.toLowerCase() === asked.toLowerCase() || Number(option.value) === Number(asked),
    )
  );
}

/**
 * Sorts in place. Missing values come last either way.
 * @param {CaseLine[]} lines
 * @param {string} sort a column, after a minus sign for falling order
 */
function sortLines(lines, sort) {
  const [column, sign] = sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
  const { compare } = new Intl.Collator("en", { numeric: true });
  return lines.sort((first, second) => {
    const [a, b] = [first.record[column] ?? null, second.record[column] ?? null];
    if (a === b) return 0;
    if (a === null || b === null) return a === null ? 1 : -1;
    return sign * (typeof a === "number" && typeof b === "number" ? a - b : compare(String(a), String(b)));
  });
}

class CaseTable {
  /** @param {HTMLTableElement} table */
  constructor(table) {
    this.table = table;
    const rows = all("tbody tr", table);
    /** @type {CaseLine[]} */
    this.lines = loadRecords().map((record, i) => newLine(record, rows[i]));
    this.matching = this.lines;
    this.page = 1;
    // Laying out rows is most of what a filter costs. Still, a small catalog is best seen whole.
    this.pageSize = this.lines.length > 100 ? 40 : 100;
    this.search = /** @type {HTMLInputElement} */ (all("#filters input")[0]);
    this.selects = /** @type {HTMLSelectElement[]} */ (all("#filters select"));
    this.inputs = [this.search, ...this.selects];
    table.querySelector(".rest")?.remove();
    this.startFilters();
    this.startSorting();
    byId("previous").addEventListener("click", () => this.turn(-1));
    byId("next").addEventListener("click", () => this.turn(1));
    byId("export").addEventListener("click", () => download("cases.csv", toCsv(this.matching.map((l) => l.record))));
    byId("untick").addEventListener("click", () => {
      this.untickAll();
      this.focusTable();
    });
    this.show();
    this.revealSharedRows();
  }

  /** Scrolls to the table where the URL asks for certain rows. Going back or reloading keeps the reader's own place. */
  revealSharedRows() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const names = [...this.inputs.map((input) => input.name), "sort", "page", "case"];
    const asksForRows = names.some((name) => urlState().has(name)) || all("#cases .unknown-choice").length > 0;
    if (asksForRows && !location.hash && (visit?.type ?? "navigate") === "navigate") byId("cases").scrollIntoView();
  }

  /** Takes the focus from a button that has gone or left the screen. Tab then leads to the first row. */
  focusTable() {
    this.table.parentElement?.focus({ preventScroll: true });
  }

  /** Sets the filters as the URL asks. What the catalog lacks is named in a notice, and filters nothing. */
  startFilters() {
    const asked = urlState();
    this.search.value = asked.get("q") ?? "";
    for (const [name, value] of asked) {
      if (name === "q" || value === "" || otherParameters.test(name) || !urlState().has(name)) continue;
      const select = this.selects.find((one) => one.name === name);
      const option = select && optionFor(select, value);
      if (option) {
        select.value = option.value;
        select.closest("label")?.removeAttribute("hidden");
      } else noticeUnknown(name, this.search);
    }
    const sorted = asked.get("sort")?.replace(/^-/, "");
    const { caseColumns, runColumns, runConditions } = window.mkCatalog;
    if (sorted && ![...caseColumns, ...runColumns, ...runConditions].includes(sorted))
      noticeUnknown("sort", this.search);

    for (const input of this.inputs) input.addEventListener("input", () => this.change(input.name, input.value));
    byId("clear").addEventListener("click", () => {
      for (const input of this.inputs) {
        input.value = "";
        setUrlState(input.name);
      }
      this.untickAll();
      this.change("q", "");
      this.search.focus();
    });
  }

  startSorting() {
    for (const heading of all("[data-sort]", this.table)) {
      const column = heading.dataset.sort ?? "";
      const button = el("button", { type: "button" }, ...heading.childNodes);
      heading.append(button);
      button.addEventListener("click", () => {
        const cycle = [column, `-${column}`, ""];
        this.change("sort", cycle[cycle.indexOf(urlState().get("sort") ?? "") + 1] ?? column);
      });
    }
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  change(name, value) {
    setUrlState(name, value);
    setUrlState("page");
    this.show();
  }

  /** @param {number} step */
  turn(step) {
    setUrlState("page", this.page + step > 1 ? String(this.page + step) : "");
    this.show();
    byId("cases").scrollIntoView();
    this.focusTable();
  }

  show() {
    const state = urlState();
    const sort = state.get("sort") ?? "";
    const tests = this.selects.filter(({ value }) => value).map(({ dataset, value }) => [dataset.column ?? "", value]);
    this.matching = searchFor(this.search.value, this.lines).filter(({ record }) =>
      tests.every(([column, wanted]) => String(record[column] ?? "") === wanted),
    );
    if (sort) sortLines(this.matching, sort);
    const total = this.matching.length;
    const pages = Math.max(1, Math.ceil(total / this.pageSize));
    this.page = Math.min(pages, Math.max(1, Math.floor(Number(state.get("page"))) || 1));
    const start = (this.page - 1) * this.pageSize;
    const shown = this.matching.slice(start, start + this.pageSize);
    for (const line of shown) this.addTick(line);
    this.table.tBodies[0].replaceChildren(...shown.map((line) => line.row));

    for (const heading of all("[data-sort]", this.table)) {
      const order = { [`${heading.dataset.sort}`]: "ascending", [`-${heading.dataset.sort}`]: "descending" };
      heading.ariaSort = Object.hasOwn(order, sort) ? order[sort] : null;
    }
    byId("shown").textContent = total ? t("cases.shown", start + 1, start + shown.length, total) : t("cases.none");
    byId("pager").hidden = pages === 1;
    byId("previous").toggleAttribute("disabled", this.page === 1);
    byId("next").toggleAttribute("disabled", this.page === pages);
    this.showTicks();
  }

  /** @param {CaseLine} line */
  addTick({ record, row }) {
    if (row.querySelector("input")) return;
    const tick = el("input", { type: "checkbox", "aria-label": t("cases.pick", record.ref) });
    tick.checked = urlState().getAll("case").includes(record.ref);
    tick.addEventListener("change", () => {
      const others = urlState()
        .getAll("case")
        .filter((ref) => ref !== record.ref);
      setUrlState("case", ...others, tick.checked ? record.ref : "");
      this.showTicks();
    });
    row.firstElementChild?.prepend(tick);
  }

  untickAll() {
    setUrlState("case");
    for (const { row } of this.lines) {
      const tick = row.querySelector("input");
      if (tick) tick.checked = false;
    }
    this.showTicks();
  }

  showTicks() {
    const refs = urlState().getAll("case");
    const link = /** @type {HTMLAnchorElement} */ (byId("compare-picked"));
    byId("picked").hidden = refs.length === 0;
    byId("clear").hidden = refs.length === 0 && this.inputs.every((input) => !input.value);
    link.textContent = t("cases.picked", refs.length);
    link.search = String(new URLSearchParams(refs.map((ref) => ["case", ref])));
  }
}

ready(() => {
  if (document.getElementById("filters")) new CaseTable(/** @type {HTMLTableElement} */ (all("table.cases")[0]));
});
