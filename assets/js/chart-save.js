// Saves a chart for a paper: as a figure that looks the same from any screen and theme, or as its data.

import { all, download, el, t } from "./base.js";
import { chartData } from "./chart-data.js";
import { markRows } from "./chart-marks.js";
import { resolveOption } from "./chart-text.js";
import { chartTheme, cssValue } from "./chart-theme.js";
import { csvFile } from "./csv.js";
import { measure } from "./format.js";

/** In CSS pixels: 180 by 90 mm, the width of two columns. A chart of many rows, or a long legend, adds height. */
const [figureWidth, figureHeight] = [680, 340];
const pixelRatio = 300 / 96; // 300 dpi

const legendStyle = { type: "plain", orient: "horizontal", top: 0, left: 0, right: 0, itemGap: 12, padding: 5 };
const legendFontSize = 12;

/**
 * Lets the legend name every series that is drawn, on as many lines as that takes, and returns its height.
 * @param {ChartOption} option
 * @param {Record<string, boolean>} selected false for a series that the reader has hidden
 */
function showWholeLegend(option, selected) {
  /** @type {ChartOption[]} */
  const series = option.series;
  const names = [...new Set(series.map(({ name }) => name))].filter((name) => name && selected[name] !== false);
  if (names.length === 0 || series.every(({ type }) => type === "bar" && option.legend?.show === false)) return 0;
  const textStyle = { fontSize: legendFontSize, lineHeight: legendFontSize + 2 };
  option.legend = { itemWidth: 22, ...option.legend, ...legendStyle, show: true, data: names, selected, textStyle };

  const pen = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));
  pen.font = `${legendFontSize}px ${cssValue("sans")}`;
  let [lines, used] = [1, 0];
  for (const name of names) {
    const width = option.legend.itemWidth + 8 + pen.measureText(name).width + legendStyle.itemGap;
    if (used > 0 && used + width > figureWidth - 2 * legendStyle.padding) [lines, used] = [lines + 1, 0];
    used += width;
  }
  return lines * (textStyle.lineHeight + legendStyle.itemGap);
}

/**
 * Gives both axes the titles that a page may leave to its caption.
 * @param {ChartOption} option
 * @param {HTMLElement} element
 */
function nameAxes(option, element) {
  const source = sourceOption(element);
  const caption = Array.from(element.closest("figure")?.querySelector("figcaption")?.childNodes ?? []);
  const words = caption.filter((node) => node instanceof Text).map((node) => node.textContent);
  const title = words.join("").replace(/\s+/g, " ").trim();
  const [[x], [y]] = [[option.xAxis].flat(), [option.yAxis].flat()];
  const isDistribution = element.dataset.kind === "distribution";
  x.name ||=
    [source.xAxis].flat()[0].name || (isDistribution || element.closest("#timeline") ? t("takeaway.time") : "");
  y.name ||= [source.yAxis].flat()[0].name ?? (isDistribution ? t("takeaway.cumulative") : "");
  const isBareUnit = isDistribution || /^[\w/%×]*$/.test(y.name);
  if (title && isBareUnit) y.name = title.includes(y.name) ? title : `${title} (${y.name})`;
  Object.assign(x, { nameLocation: "middle", nameGap: 28 });
  if (y.nameLocation !== "middle") {
    Object.assign(y, {
      nameLocation: y.inverse ? "start" : "end",
      nameTextStyle: { ...y.nameTextStyle, align: "left" },
    });
  }
}

/**
 * Returns a line that explains each kind of mark, in the chart or in its caption.
 * @param {ChartOption} option
 * @param {HTMLElement} element
 */
function explainMarks(option, element) {
  /** @type {ChartOption[]} */
  const points = option.series.flatMap((/** @type {ChartOption} */ series) => series.data ?? []);
  const rows = [
    ...all("figcaption .doubt", element.closest("figure") ?? element).map((mark) => ({ value: "?", name: mark.title })),
    ...points.flatMap((point) => markRows(point ?? {})),
  ];
  // Some charts give a point only its sign.
  const meanings = { "?": t("takeaway.doubted"), "*": t("provenance.corrected"), "!": t("likeness.failed") };
  for (const [value, name] of Object.entries(meanings)) {
    const isShown = points.some((point) => point?.label?.formatter === value);
    if (isShown && !rows.some((row) => row.value === value)) rows.push({ value, name });
  }
  if (points.some((point) => point?.crossover)) rows.push({ value: "◇", name: t("sweep.crossover") });
  const isShaded = option.series.some((/** @type {ChartOption} */ series) => series.id === "get_window");
  return [...new Set(rows.map(({ value, name }) => `${value} ${name}`))].concat(isShaded ? t("time.get_window") : []);
}

/**
 * Returns the shapes of a heat map's scale: one ramp for each of its colours, and the values at the ends.
 * @param {ChartOption} option whose `scale` gives the peak, its unit, and the opacity of zero
 */
function heatScale({ scale, series }) {
  const colors = new Set(
    series.flatMap((/** @type {ChartOption} */ one) => (one.type === "custom" ? [one.color] : [])),
  );
  const [steps, step, height] = [20, 7, 12 / colors.size];
  const ramps = [...colors].flatMap((fill, row) =>
    Array.from({ length: steps }, (_, i) => ({
      type: "rect",
      shape: { x: i * step, y: row * height, width: step, height },
      style: { fill, opacity: scale.idleOpacity + ((1 - scale.idleOpacity) * i) / (steps - 1) },
    })),
  );
  const ends = [
    { type: "text", x: -5, style: { ...noteStyle(), text: "0", align: "right" } },
    { type: "text", x: steps * step + 5, style: { ...noteStyle(), text: measure(scale.peak, scale.unit) } },
  ];
  return { type: "group", right: 16, top: 6, children: [...ramps, ...ends] };
}

function noteStyle() {
  return { fill: cssValue("muted"), font: `11px ${cssValue("sans")}`, lineHeight: 14 };
}

/**
 * Turns a page's option into a figure's, which has no caption to lean on. Returns the height that it needs more.
 * @param {ChartOption} option
 * @param {HTMLElement} element the chart on the page
 * @param {Record<string, boolean>} selected
 */
function layOutFigure(option, element, selected) {
  Object.assign(option, { animation: false, backgroundColor: cssValue("card"), tooltip: { show: false } });
  nameAxes(option, element);
  const [grid] = [option.grid].flat();
  const roomForLabels = option.legend ? 0 : Number(grid.top); // With a legend, the page's room is for that.
  const legendHeight = showWholeLegend(option, selected);
  const style = {
    ...noteStyle(),
    text: explainMarks(option, element).join("\n"),
    width: figureWidth - 32,
    overflow: /** @type {const} */ ("break"),
  };
  const notesHeight = style.text ? new echarts.graphic.Text({ style }).getBoundingRect().height + 8 : 0;
  option.graphic = [option.graphic ?? [], option.scale ? heatScale(option) : []].flat();
  if (style.text) option.graphic.push({ type: "text", left: 16, bottom: 4, style });
  grid.outerBounds = { left: 16, right: 8, top: 0, bottom: notesHeight }; // Another viewer's fonts may be wider.
  grid.top = legendHeight + Math.max(32, roomForLabels);
  grid.bottom = 48 + notesHeight;
  return Math.max(legendHeight - 30, 0) + notesHeight;
}

/**
 * Draws a chart anew, out of sight and in the light palette, with the reader's zoom and hidden series.
 * @param {HTMLElement} element
 * @param {(element: HTMLElement) => ChartOption} optionFor
 * @param {"svg" | "canvas"} renderer
 */
function drawFigure(element, optionFor, renderer) {
  const root = document.documentElement;
  const theme = root.dataset.theme;
  const rowsHeight = Number.parseInt(element.style.height, 10) || 0;
  const place = /** @type {HTMLElement} */ (element.cloneNode());
  place.style.cssText = `position: fixed; left: -10000px; width: ${figureWidth}px; max-width: none`;
  element.after(place);
  root.dataset.theme = "light"; // The browser does not paint before it is set back.
  try {
    const option = optionFor(place);
    const shown = /** @type {ChartOption} */ (echarts.getInstanceByDom(element)?.getOption());
    const moreHeight = layOutFigure(option, element, shown.legend?.[0]?.selected ?? {});
    const size = { width: figureWidth, height: Math.max(figureHeight, rowsHeight) + moreHeight };
    const figure = echarts.init(el("div"), chartTheme(), { renderer, ...size });
    figure.setOption(option);
    return figure;
  } finally {
    root.dataset.theme = theme;
    place.remove();
  }
}

/**
 * ECharts' own renderToSVGString leaves the quotes in a font's name raw, which is no XML.
 * @param {Chart} figure
 */
function svgFile(figure) {
  const svg = /** @type {SVGElement} */ (figure.getDom().querySelector("svg"));
  svg.removeAttribute("style");
  svg.setAttribute("lang", document.documentElement.lang); // It decides how wide punctuation is.
  svg.setAttribute("viewBox", `0 0 ${figure.getWidth()} ${figure.getHeight()}`);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

/**
 * A canvas writes no resolution, so a word processor would show its PNG three times too large.
 * @param {Blob} png
 */
function at300dpi(png) {
  const perMetre = [0, 0, 0x2e, 0x23]; // 11,811 pixels
  const checksum = [0x78, 0xa5, 0x3f, 0x76];
  const chunk = Uint8Array.of(
    0,
    0,
    0,
    9,
    ...new TextEncoder().encode("pHYs"),
    ...perMetre,
    ...perMetre,
    1,
    ...checksum,
  );
  const headerBytes = 33; // the signature and IHDR
  return new Blob([png.slice(0, headerBytes), chunk, png.slice(headerBytes)], { type: png.type });
}

/** @param {HTMLElement} element */
function sourceOption(element) {
  return /** @type {ChartOption} */ (resolveOption(window.mkCharts?.[element.dataset.chart ?? ""]));
}

/**
 * Names the first few runs of a chart that shows several.
 * @param {string[]} runIds
 */
export function nameRuns(runIds) {
  return [...new Set(runIds)].slice(0, 3).join("+");
}

/**
 * Names a file for its run or case, which data-subject gives, or else the chart's points.
 * @param {HTMLElement} element
 * @param {string} extension
 */
function fileName(element, extension) {
  /** @type {ChartOption[]} */
  const points = sourceOption(element).series.flatMap((/** @type {ChartOption} */ series) => series.data ?? []);
  const runs = points.flatMap((point) => (point?.name ? [point.name.split("/")[0]] : []));
  const subject = element.closest("[data-subject]")?.getAttribute("data-subject") ?? nameRuns(runs);
  const name = [subject, element.dataset.chart].filter(Boolean).join("-");
  return `${name.replace(/[^\p{L}\p{N}_.+-]+/gu, "-")}.${extension}`;
}

/**
 * Returns the buttons that save a chart.
 * @param {HTMLElement} element
 * @param {(element: HTMLElement) => ChartOption} optionFor makes the chart's option for a place
 * @param {() => void} redraw runs afterwards, since making an option may replace what the page's chart relies on
 */
export function saveButtons(element, optionFor, redraw) {
  /** @param {"svg" | "png"} format */
  const saveFigure = (format) => {
    const figure = drawFigure(element, optionFor, format === "svg" ? "svg" : "canvas");
    const name = fileName(element, format);
    if (format === "svg") download(name, svgFile(figure));
    else figure.renderToCanvas({ pixelRatio }).toBlob((image) => image && download(name, at300dpi(image)));
    figure.dispose();
    redraw();
  };
  const actions = {
    SVG: () => saveFigure("svg"),
    PNG: () => saveFigure("png"),
    CSV: () => download(fileName(element, "csv"), csvFile(chartData(sourceOption(element), element))),
  };
  const buttons = Object.entries(actions).map(([format, save]) => {
    const title = t("takeaway.save_as", format);
    const button = el(
      "button",
      { type: "button", title, "aria-label": title, "data-format": format.toLowerCase() },
      format,
    );
    button.addEventListener("click", save);
    return button;
  });
  return el("span", { class: "save takeaway" }, ...buttons);
}
