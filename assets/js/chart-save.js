// Saves a chart as a PNG that can travel alone: its title above it, and its conditions below.

import { all, download, el } from "./base.js";
import { resolveLabel } from "./chart-text.js";
import { cssValue } from "./chart-theme.js";

/**
 * Gathers data-conditions from a chart and all that contain it, and the notice of synthetic data.
 * @param {HTMLElement} element
 */
function chartConditions(element) {
  const lines = [];
  for (let e = /** @type {HTMLElement | null} */ (element); e; e = e.parentElement) {
    if (e.dataset.conditions) lines.push(resolveLabel(e.dataset.conditions));
  }
  return [...lines, ...all(".synthetic").map((notice) => notice.textContent ?? "")];
}

/**
 * Breaks text into lines, between words where it can.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} width
 */
function wrapText(pen, text, width) {
  const lines = [];
  let line = "";
  for (const piece of text.match(/[!-~]{1,24}|./gu) ?? []) {
    if (line && pen.measureText(line + piece).width > width) {
      lines.push(line);
      line = "";
    }
    line = (line + piece).trimStart();
  }
  return [...lines, line];
}

/**
 * @param {Chart} chart
 * @param {HTMLElement} element
 * @param {string} title
 */
export function saveChart(chart, element, title) {
  const [scale, margin, leading] = [2, 16, 18];
  const [width, height] = [chart.getWidth(), chart.getHeight()];
  const canvas = el("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [bold, small] = [`600 14px ${cssValue("sans")}`, `11px ${cssValue("sans")}`];
  pen.font = bold;
  const above = wrapText(pen, title, width);
  pen.font = small;
  const below = chartConditions(element).flatMap((text) => wrapText(pen, text, width));
  const top = margin + (above.length + 0.5) * leading;

  canvas.width = (width + 2 * margin) * scale;
  canvas.height = (top + height + below.length * leading + margin) * scale;
  pen.fillStyle = cssValue("card");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.drawImage(chart.renderToCanvas({ pixelRatio: scale }), margin, top, width, height);
  /** @type {(lines: string[], font: string, color: string, y: number) => void} */
  const write = (lines, font, color, y) => {
    Object.assign(pen, { font, fillStyle: cssValue(color) });
    for (const [i, line] of lines.entries()) pen.fillText(line, margin, y + (i + 1) * leading);
  };
  write(above, bold, "ink", margin - 4);
  write(below, small, "muted", top + height);
  const subject = document.title.split(" · ")[0];
  canvas.toBlob((image) => image && download(`${subject}-${element.dataset.chart}.png`, image));
}
