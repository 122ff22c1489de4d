// The time charts' shared cursor, and zooming with the pointer.

import { all, el } from "./base.js";
import { openingView, scaleTimeView, setTimeView, shownView, timeCharts } from "./timeline.js";

/** A pointer must move this many pixels to select. */
const leastDrag = 6;

/**
 * Puts the cursor of every chart between two pixel columns, or hides it.
 * @param {number} [from]
 * @param {number} [to]
 */
function showTimeCursor(from, to = from) {
  const { style } = all(".time")[0];
  style.setProperty("--cursor-display", from === undefined ? "none" : "block");
  if (from === undefined || to === undefined) return;
  style.setProperty("--cursor-left", `${Math.min(from, to)}px`);
  style.setProperty("--cursor-width", `${Math.abs(to - from)}px`);
}

/**
 * Moves the cursor with the pointer, and zooms on a drag or a Ctrl+scroll.
 * @param {Chart} chart
 * @param {HTMLElement} element
 */
export function followPointer(chart, element) {
  timeCharts.push(chart);
  element.firstElementChild?.after(el("div", { class: "cursor" }));
  const { left, right } = window.mkCharts?.[element.dataset.chart ?? ""].grid[0] ?? {};
  const plot = () => [Number(left), element.clientWidth - Number(right)];
  /** @param {MouseEvent} event */
  const column = (event) => {
    const [first, last] = plot();
    return Math.min(Math.max(event.clientX - element.getBoundingClientRect().left, first), last);
  };
  /** @param {number} x */
  const timeAt = (x) => {
    const [first, last] = plot();
    const [from, to] = shownView();
    return from + ((x - first) / (last - first)) * (to - from);
  };
  /** @param {MouseEvent} event */
  const overPlot = (event) => {
    const y = event.clientY - element.getBoundingClientRect().top;
    return chart.containPixel("grid", [column(event) + 0.5, y]) || chart.containPixel("grid", [column(event) - 0.5, y]);
  };

  /** @type {number | undefined} */
  let anchor;
  const release = () => {
    anchor = undefined;
    showTimeCursor();
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && overPlot(event)) anchor = column(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (anchor !== undefined && Math.abs(column(event) - anchor) >= leastDrag) {
      element.setPointerCapture(event.pointerId);
    }
    showTimeCursor(column(event), anchor);
  });
  element.addEventListener("pointerup", (event) => {
    const [from, to] = [column(event), anchor ?? column(event)].sort((a, b) => a - b);
    release();
    if (to - from >= leastDrag) setTimeView([timeAt(from), timeAt(to)]);
  });
  element.addEventListener("pointerleave", release);
  element.addEventListener("dblclick", (event) => overPlot(event) && setTimeView(openingView()));
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.stopPropagation(); // ECharts would keep the page from scrolling
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    scaleTimeView(Math.exp(Math.max(Math.min(event.deltaY, 30), -30) / 100), timeAt(column(event)));
  };
  element.addEventListener("wheel", wheel, { capture: true, passive: false });
}
