// "Will it pay for me?": the reader's own estimate, from a setup's two constants and its measured cases.
// generator/internal/site/estimate.go describes the data.

import { all, byId, el, pageUrl, ready, setUrlState, t, urlState } from "./base.js";
import { tooltip } from "./chart.js";
import { markCells, markColumns, markRows, pointLabel } from "./chart-marks.js";
import { keepInUrl, noticeUnknown } from "./choice.js";
import { chartFigure, replaceFigures, verbatim } from "./figure.js";
import { measure, significant } from "./format.js";
import { correctedMark } from "./marks.js";
import { lineLook, linesFrame, metricAxis, placesAxis, tieSeries } from "./sweep-chart.js";

/**
 * @typedef {{ref: string, tokens: number, size: string, prefix: string, bytes: number, rest_s: number,
 *   baseline_s: number, speedup: number, corrected?: boolean}} MeasuredCell
 * @typedef {{id: string, fixed_s: number, gbps: number, error_pct: number, kv_bytes_per_token: number | null,
 *   cells: MeasuredCell[]}} FittedSetup
 * @typedef {MeasuredCell & {estimate: number, tie: number | null}} EstimatedCell
 */

/** @param {number} value */
const fourDigits = (value) => Number(value.toPrecision(4));

/** @type {Record<string, (setup: FittedSetup) => number | null>} Each input's measured value, by its name in the URL. */
const measuredInputs = {
  rate: (setup) => fourDigits(setup.gbps),
  fixed: (setup) => fourDigits(setup.fixed_s),
  kv: (setup) => setup.kv_bytes_per_token,
  speed: () => 1,
};

/**
 * @param {FittedSetup} setup
 * @param {Record<string, number>} inputs
 * @returns {EstimatedCell[]}
 */
function estimate({ cells, kv_bytes_per_token: labKv }, { rate, fixed, kv, speed }) {
  return cells.map((cell) => {
    const gbit = (cell.bytes * (labKv ? kv / labKv : 1) * 8) / 1e9;
    const recomputing = cell.baseline_s / speed;
    const withoutBytes = fixed + cell.rest_s / speed;
    const tie = recomputing > withoutBytes ? gbit / (recomputing - withoutBytes) : null;
    return { ...cell, estimate: recomputing / (withoutBytes + gbit / rate), tie };
  });
}

/**
 * Reads one input, and says under it how it stands to what the lab measured. Returns NaN for one that makes no sense.
 * @param {HTMLInputElement} input
 * @param {FittedSetup} setup
 * @param {FittedSetup[]} setups
 */
function readInput(input, setup, setups) {
  const note = /** @type {HTMLElement} */ (input.nextElementSibling);
  const own = measuredInputs[input.name](setup);
  if (own === null) {
    Object.assign(note, { className: "", textContent: t("estimate.unknown") });
    return 0;
  }
  const value = input.valueAsNumber;
  const measured = setups.flatMap((other) => measuredInputs[input.name](other) ?? []);
  const [least, most] = [Math.min(...measured), Math.max(...measured)];
  const range = [...new Set([least, most])].map(significant).join(" – ");
  // A fit to a link without any fixed time may put that just below 0.
  const isValid = value === own || value > 0 || (input.name === "fixed" && value === 0);
  const isInside = value >= least && value <= most;
  input.setAttribute("aria-invalid", String(!isValid));
  note.className = isValid && isInside ? "" : "warn";
  if (isValid) note.textContent = t(isInside ? "estimate.lab" : "estimate.outside", range);
  else note.textContent = t(input.name === "fixed" ? "estimate.from_zero" : "estimate.above_zero");
  return isValid ? value : Number.NaN;
}

/**
 * @param {EstimatedCell[]} cells
 * @param {Record<string, number>} inputs
 */
function estimateOption(cells, inputs) {
  const prefixes = [...new Set(cells.map((cell) => cell.prefix))];
  const series = prefixes.flatMap((prefix, i) => {
    const own = cells.flatMap((cell, at) => (cell.prefix === prefix ? { ...cell, at } : []));
    const marks = (/** @type {MeasuredCell} */ { corrected }) => ({ corrected, label: pointLabel({ corrected }) });
    const line = own.map((cell) => ({ value: [cell.tokens, cell.estimate], at: cell.at, ...marks(cell) }));
    const points = own.map((c) => ({ value: [c.tokens, c.speedup], at: c.at, ref: verbatim(c.ref), ...marks(c) }));
    const { color } = lineLook(i);
    return [
      {
        type: "line",
        name: t("estimate.line", prefix),
        color,
        lineStyle: { type: "dashed" },
        symbolSize: 11,
        data: line,
      },
      { type: "scatter", name: t("estimate.points", prefix), color, symbolSize: 7, z: 4, data: points },
    ];
  });
  const places = cells.map(({ tokens, size }) => ({ x: tokens, place: size }));
  const values = cells.flatMap((cell) => [cell.estimate, cell.speedup]);
  const given = [inputs.rate, inputs.fixed, inputs.kv || null, inputs.speed];
  return {
    ...linesFrame,
    pixels: 340,
    xAxis: placesAxis(t("axis.size"), "", places, 4),
    yAxis: metricAxis({ id: "ttft_speedup", unit: "×" }, values),
    series: [...series, tieSeries],
    describe(/** @type {ChartOption} */ { data }) {
      const cell = cells[data.at];
      return tooltip(`${cell.size} · ${t("fixed.share", cell.prefix)}`, [
        { name: t("estimate.estimated"), value: measure(cell.estimate, "×") },
        { name: t("estimate.measured"), value: measure(cell.speedup, "×") },
        ...markRows(cell),
      ]);
    },
    table: () => [
      [
        ...["case", "input_tokens", "prefix", "measured_speedup", "estimated_speedup", "tie_gbps"],
        ...["rate_gbps", "fixed_s", "kv_bytes_per_token", "prefill_speed", ...markColumns],
      ],
      ...cells.map((c) => [c.ref, c.tokens, c.prefix, c.speedup, c.estimate, c.tie, ...given, ...markCells(c)]),
    ],
  };
}

/** @param {EstimatedCell[]} cells */
function estimateTable(cells) {
  const num = { class: "num" };
  const rows = cells.map(({ ref, size, prefix, estimate, tie, speedup, corrected }) => {
    const mark = () => (corrected ? correctedMark() : "");
    const verdict = estimate < 1 ? ` ${t("speedups.loses")}` : "";
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, `${size} / ${prefix}`),
      el("td", { class: verdict ? "num worse" : "num" }, el("b", {}, measure(estimate, "×")), mark(), verdict),
      el("td", num, tie === null ? t("estimate.never") : measure(tie, "Gbit/s"), mark()),
      el("td", num, el("a", { href: pageUrl(ref), title: ref }, measure(speedup, "×")), mark()),
    );
  });
  const headings = ["estimated", "tie", "measured"].map((name) => el("th", num, t(`estimate.${name}`)));
  const head = el("tr", {}, el("th", {}, `${t("field.size")} / ${t("field.share")}`), ...headings);
  return el(
    "div",
    { class: "card table", tabindex: "0" },
    el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows)),
  );
}

/** @param {FittedSetup[]} setups */
function startEstimate(setups) {
  const from = /** @type {HTMLSelectElement} */ (all("#estimate select")[0]);
  const chosen = () => setups[from.selectedIndex];
  const inputs = Object.keys(measuredInputs).map((name) =>
    el("input", { name, type: "number", step: "any", inputmode: "decimal", autocomplete: "off" }),
  );
  const reset = el("button", { type: "button" }, t("estimate.reset"));
  const fields = inputs.map((input) => el("label", {}, t(`estimate.${input.name}`), input, el("small")));
  byId("estimate-inputs").append(...fields, reset);

  const draw = () => {
    const values = Object.fromEntries(inputs.map((input) => [input.name, readInput(input, chosen(), setups)]));
    const cells = estimate(chosen(), values);
    byId("estimate-error").textContent = t("estimate.error", measure(chosen().error_pct, "%"));
    if (!cells.every((cell) => cell.estimate > 0 && Number.isFinite(cell.estimate))) {
      return replaceFigures(byId("estimate-result"), []);
    }
    const figure = chartFigure("estimate", t("estimate.title"), [], estimateOption(cells, values));
    replaceFigures(byId("estimate-result"), [estimateTable(cells), figure]);
  };
  const fill = () => {
    for (const input of inputs) {
      const own = measuredInputs[input.name](chosen());
      input.disabled = own === null;
      input.value = own === null ? "" : (urlState().get(input.name) ?? "");
      if (input.value) continue; // The browser empties it if that is no number.
      if (urlState().get(input.name)) noticeUnknown(input.name, byId("estimate-inputs"));
      input.value = String(own ?? "");
    }
    draw();
  };
  const startOver = () => {
    for (const input of inputs) setUrlState(input.name);
    setUrlState("from", from.value);
    fill();
  };

  keepInUrl(from, "from");
  const above = urlState().get("setup") ?? document.querySelector("#speedups option[selected]")?.getAttribute("value");
  if (!urlState().has("from") && setups.some(({ id }) => id === above)) from.value = above ?? "";
  from.addEventListener("change", startOver);
  reset.addEventListener("click", startOver);
  for (const input of inputs) {
    input.addEventListener("input", () => {
      setUrlState("from", from.value); // The usual setup may be another when the link is next opened.
      setUrlState(input.name, input.value);
      draw();
    });
  }
  fill();
}

ready(() => {
  const setups = /** @type {{mkEstimate?: FittedSetup[]}} */ (window).mkEstimate;
  if (setups) startEstimate(setups);
});
