// The sweep page: its choices, which the address holds, and the table under its chart.

import { byId, el, pageUrl, ready, say, t, urlState } from "./base.js";
import { copyButton } from "./copy.js";
import { chartFigure, replaceFigures } from "./figure.js";
import { measure } from "./format.js";
import { correctedMark, doubtMark } from "./marks.js";
import { maxLines, nameLines, rangeText, sweepOption } from "./sweep-chart.js";

/** @import {DrawnLine, Reading, SweepAxis, SweepData, SweepFilter, SweepMetric} from "./sweep-chart.js" */

/**
 * Returns the view that the address asks for, without the parts that the catalog does not have, and those parts.
 * @param {SweepData} data
 */
function readAddress(data) {
  const view = new URLSearchParams();
  const unknown = [];
  const known = new Map(data.filters.map(({ param, of }) => [param, of.filter(Boolean)]));
  known
    .set(
      "x",
      Array.from(data.axes, ({ id }) => id),
    )
    .set(
      "y",
      Array.from(data.metrics, ({ id }) => id),
    );
  for (const [name, value] of urlState()) {
    if (known.get(name)?.includes(value)) view.set(name, value);
    else if (value) unknown.push(`${name}=${value}`);
  }
  const opening = new URLSearchParams(data.opening);
  if (view.size === 0) return { view: opening, unknown };
  if (!view.has("x")) {
    // A link that only filters, as by a setup, opens on an axis that has such lines.
    const axes = data.axes.filter((axis) => linesThrough(data, axis, view).length).map(({ id }) => id);
    const usual = opening.get("x") ?? "";
    view.set("x", axes.includes(usual) ? usual : (axes[0] ?? usual));
  }
  if (!view.has("y")) view.set("y", opening.get("y") ?? "");
  return { view, unknown };
}

/**
 * Returns the lines on which some point passes all filters. generator/internal/site/sweep.go does the same for a note.
 * @param {SweepData} data
 * @param {SweepAxis} axis
 * @param {URLSearchParams} view
 */
function linesThrough(data, axis, view) {
  const set = data.filters.filter(({ param }) => view.has(param));
  const passes = (/** @type {number} */ point) => set.every((f) => f.of[point] === view.get(f.param));
  return axis.lines.filter((line) => line.points.some(passes));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string[][]} choices each a value and its label
 * @param {URLSearchParams} view
 */
function selector(name, label, choices, view) {
  const select = el(
    "select",
    { name, autocomplete: "off" },
    ...choices.map(([value, text]) => el("option", { value }, text)),
  );
  select.value = view.get(name) ?? "";
  return el("label", {}, label, select);
}

/**
 * Offers a filter where the lines along an axis differ in it, or where it is set.
 * @param {SweepFilter} filter
 * @param {SweepAxis} axis
 * @param {URLSearchParams} view
 */
function filterSelector({ param, name, words, of }, axis, view) {
  const used = new Set(axis.lines.map((line) => of[line.points[0]]));
  if (!view.has(param) && (used.size < 2 || param === axis.param || param === "setup")) return [];
  const values = [...used.add(view.get(param) ?? "")].filter(Boolean);
  values.sort((a, b) => Number(a) - Number(b) || a.localeCompare(b, "en", { numeric: true }));
  const options = values.map((value) => [value, say(words[value][0])]);
  return selector(param, say(name), [["", t("sweep.all")], ...options], view);
}

/**
 * Returns a value with its marks, for a table.
 * @param {Reading} reading
 * @param {string} unit
 */
function markedReading({ value, doubts = [], corrected, atLeast, failed }, unit) {
  const badge = failed ? [" ", el("span", { class: "badge fail" }, t("likeness.failed"))] : [];
  return [atLeast ? "≥ " : "", measure(value, unit), doubtMark(doubts), corrected ? correctedMark() : "", ...badge];
}

/**
 * @param {SweepAxis} axis
 * @param {SweepMetric} metric
 * @param {DrawnLine[]} lines
 */
function pointsTable(axis, metric, lines) {
  const num = { class: "num" };
  const hasRepeats = lines.some((line) => line.points.some((point) => point.repeats));
  const body = el("tbody");
  for (const { name, points } of lines) {
    for (const point of points) {
      const cells = [
        el("th", { scope: "row" }, name),
        el("td", num, point.place),
        el("td", num, ...markedReading(point, metric.unit)),
        hasRepeats ? el("td", num, rangeText(point, metric.unit)) : "",
        el("td", {}, el("a", { href: pageUrl(point.ref), class: "id" }, point.ref)),
      ];
      body.append(el("tr", {}, ...cells));
    }
  }
  const headings = [
    el("th", {}, t("sweep.line")),
    el("th", num, say(axis.name)),
    el("th", num, t(`metric.${metric.id}`)),
    hasRepeats ? el("th", num, t("sweep.repeats")) : "",
    el("th", {}, t("field.case")),
  ];
  const table = el("table", {}, el("thead", {}, el("tr", {}, ...headings)), body);
  return el("div", { class: "card table", tabindex: "0" }, table);
}

/**
 * Returns the chart, its crossovers in words, and its table.
 * @param {SweepAxis} axis
 * @param {SweepMetric} metric
 * @param {ReturnType<typeof nameLines>} named
 * @param {URLSearchParams} view
 */
function viewParts(axis, metric, { lines, shared }, view) {
  const caption = t("sweep.caption", t(`metric.${metric.id}`), say(axis.name));
  const option = { pixels: 420, ...sweepOption(axis, metric, lines) };
  const figure = chartFigure(`sweep-${metric.id}-${axis.id}`, caption, [], option);
  figure.firstElementChild?.after(el("p", { class: "hint" }, shared));
  const markdown = `![${caption.replace(/[\\[\]*_`<&{]/g, "\\$&")}](sweep.html?${view})`;
  const copy = copyButton(t("sweep.copy"), { id: "sweep-copy", title: t("sweep.copy_hint") }, () => markdown);
  const crossovers = lines.slice(0, maxLines).flatMap(({ name, crossovers }) =>
    crossovers.map(({ text, corrected }) => {
      const line = lines.length > 1 && !say(text).includes(name) ? el("span", { class: "unit" }, name) : "";
      return el("li", {}, say(text), corrected ? correctedMark() : "", " ", line);
    }),
  );
  if (crossovers.length) figure.append(el("ul", { class: "crossings" }, ...crossovers));
  figure.append(el("p", { class: "for-note" }, copy));
  return [figure, pointsTable(axis, metric, lines)];
}

/**
 * @param {SweepData} data
 * @param {URLSearchParams} view
 * @param {string[]} unknown
 */
function showView(data, view, unknown) {
  const axis = data.axes.find(({ id }) => id === view.get("x")) ?? data.axes[0];
  const metric = data.metrics.find(({ id }) => id === view.get("y")) ?? data.metrics[0];
  const named = nameLines(data, axis, metric, linesThrough(data, axis, view));
  const count = named.lines.length;

  const axes = data.axes.map(({ id, name }) => [id, say(name)]);
  const metrics = data.metrics.map(({ id }) => [id, t(`metric.${id}`)]);
  byId("sweep-axes").replaceChildren(
    selector("y", t("field.metric"), metrics, view),
    selector("x", t("sweep.x"), axes, view),
  );
  const clear = el("button", { type: "button", id: "sweep-clear" }, t("sweep.clear"));
  clear.addEventListener("click", () => changeView(data, new URLSearchParams({ y: metric.id, x: axis.id }), "x"));
  const filters = data.filters.flatMap((filter) => filterSelector(filter, axis, view));
  byId("sweep-filters").replaceChildren(...filters, ...(view.size > 2 ? [clear] : []));

  const notices = [
    ...unknown.map((part) => t("sweep.unknown", part)),
    ...(count === 0 ? [t("sweep.empty")] : []),
    ...(count > maxLines ? [t("sweep.crowded", maxLines, count)] : []),
  ];
  byId("sweep-notices").replaceChildren(...notices.map((text) => el("p", { class: "callout warn" }, text)));
  replaceFigures(byId("sweep-view"), count ? viewParts(axis, metric, named, view) : []);
}

/**
 * @param {SweepData} data
 * @param {URLSearchParams} view
 * @param {string} focused the name of the list that keeps the focus, since all are made anew
 */
function changeView(data, view, focused) {
  history.replaceState(null, "", `?${view}`);
  showView(data, view, []);
  (document.getElementsByName(focused)[0] ?? document.getElementsByName("x")[0]).focus();
}

ready(() => {
  const data = /** @type {{mkSweep?: SweepData}} */ (window).mkSweep;
  if (!data?.axes) return;
  const { view, unknown } = readAddress(data);
  showView(data, view, unknown);
  byId("sweep").addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLSelectElement} */ (target);
    const chosen = Array.from(byId("sweep").querySelectorAll("select"), (select) => [select.name, select.value]);
    const next = new URLSearchParams(chosen.filter(([, choice]) => choice));
    if (name === "x") next.delete(data.axes.find(({ id }) => id === value)?.param ?? "");
    changeView(data, next, name);
  });
});
