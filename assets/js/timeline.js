// Ties a case's time charts together: they have one zoom, which the URL keeps as ?t=from,to.

import { all, ready, setUrlState, urlState } from "./base.js";
import { placesFor, secondsRange } from "./timeline-text.js";

/** @typedef {[from: number, to: number]} TimeRange Seconds since the case began. */

/** The narrowest view, in seconds. Tasks are drawn to the microsecond. */
const narrowestView = 1e-4;

/** @type {Chart[]} */
export const timeCharts = [];
/** @type {(() => void)[]} */
const viewListeners = [];
/** @type {TimeRange} */
let timeView = [0, 1];
let zoomRequest = 0;
let urlRequest = 0;

/** @param {string} selector */
function presetView(selector) {
  const { from, to } = all(`.time ${selector}`)[0].dataset;
  return /** @type {TimeRange} */ ([Number(from), Number(to)]);
}

/** Returns the range that is on show. */
export const shownView = () => timeView;
export const openingView = () => presetView("[data-view]");
const caseLength = () => presetView("[data-view=whole]")[1];

/**
 * Calls a function whenever the view changes, before the charts are drawn.
 * @param {() => void} listener
 */
export function onTimeView(listener) {
  viewListeners.push(listener);
}

/** Returns the view as a dataZoom takes it. */
function zoomPercent() {
  return { start: (100 * timeView[0]) / caseLength(), end: (100 * timeView[1]) / caseLength() };
}

/**
 * Shows a range on every chart, moved and narrowed as far as the case's length requires.
 * @param {TimeRange} range
 */
export function setTimeView([from, to]) {
  const length = Math.min(Math.max(to - from, narrowestView), caseLength());
  const start = Math.max(Math.min(from, caseLength() - length), 0);
  timeView = [start, start + length];
  const shows = (/** @type {TimeRange} */ range) => range.every((t, i) => Math.abs(t - timeView[i]) < length / 1e3);
  for (const button of all(".time [data-view]")) {
    button.setAttribute("aria-pressed", String(shows(presetView(`[data-view=${button.dataset.view}]`))));
  }
  all(".time output")[0].textContent = secondsRange(timeView[0], timeView[1], length / 100);

  // A wheel sends many events a frame, and Safari allows few changes of the URL.
  cancelAnimationFrame(zoomRequest);
  zoomRequest = requestAnimationFrame(() => {
    for (const listener of viewListeners) listener();
    for (const chart of timeCharts) chart.dispatchAction({ type: "dataZoom", ...zoomPercent() });
  });
  clearTimeout(urlRequest);
  const state = shows(openingView()) ? "" : timeView.map((t) => t.toFixed(placesFor(length / 1e4))).join(",");
  urlRequest = setTimeout(() => setUrlState("t", state), 300);
}

/**
 * @param {number} factor what the view's length is multiplied by
 * @param {number} fixed the time that stays in its place
 */
export function scaleTimeView(factor, fixed = (timeView[0] + timeView[1]) / 2) {
  const bounded = Math.max(factor, narrowestView / (timeView[1] - timeView[0]));
  setTimeView([fixed + (timeView[0] - fixed) * bounded, fixed + (timeView[1] - fixed) * bounded]);
}

/** @param {number} share of the view's length */
function shiftTimeView(share) {
  const shift = (timeView[1] - timeView[0]) * share;
  setTimeView([timeView[0] + shift, timeView[1] + shift]);
}

/**
 * What every time chart needs that JSON cannot hold, or that only this page wants.
 * @param {ChartOption} option
 * @param {HTMLElement} element
 */
export function prepareTimeChart(option, element) {
  Object.assign(option.dataZoom[0], zoomPercent(), { disabled: true }); // followPointer does its work
  option.grid[0].outerBoundsMode = "none"; // no label may move the axis out of line with the others
  option.xAxis[0].splitNumber = element.clientWidth < 600 ? 4 : 10;
  option.xAxis[0].axisLabel.formatter = (/** @type {number} */ t, /** @type {number} */ index) =>
    index === 0 && t > 0 ? "" : `${Number(t.toFixed(9))} s`; // a zoomed view begins at no round number
  for (const series of option.series) {
    series.emphasis = { disabled: true };
    if (series.markArea) series.markArea.silent = true;
  }
}

ready(() => {
  if (all(".time").length === 0) return;
  const asked = (urlState().get("t") ?? "").split(",").map(Number);
  const valid = asked.length === 2 && asked.every(Number.isFinite) && asked[0] < asked[1];
  setTimeView(valid ? [asked[0], asked[1]] : openingView());

  for (const button of all(".time [data-view]")) {
    button.addEventListener("click", () => setTimeView(presetView(`[data-view=${button.dataset.view}]`)));
  }
  const moves = {
    earlier: () => shiftTimeView(-0.5),
    later: () => shiftTimeView(0.5),
    in: () => scaleTimeView(0.5),
    out: () => scaleTimeView(2),
  };
  for (const [name, move] of Object.entries(moves)) all(`.time [data-move=${name}]`)[0].addEventListener("click", move);
});
