// Draws each <div data-chart="id"> from window.mkCharts[id], in the page's language and theme.

/**
 * What a kind of chart adds to the plain drawing. An element asks for it with data-kind="name".
 * @typedef {object} ChartKind
 * @property {(option: ChartOption, element: HTMLElement) => void} [prepare] edits a copy of the option, already
 *   translated and coloured, before each drawing: the place for functions, which JSON cannot hold
 * @property {(chart: Chart, element: HTMLElement) => void} [mounted] runs once, after the first drawing
 */

/** @type {Record<string, ChartKind>} Filled by other files as they load. */
const chartKinds = {};

/**
 * Translates the charts' English, part by part.
 * @param {string} name
 */
function phrase(name) {
  const { phrases } = window.mkWords;
  return name
    .split(" · ")
    .map((part) => (Object.hasOwn(phrases, part) ? phrases[part] : part))
    .join(" · ");
}

/**
 * Copies part of an option with its words translated and its colours themed. Ids and the like stay.
 * @param {unknown} value
 * @param {Map<string, string>} colors
 * @param {string} key
 * @returns {unknown}
 */
function localize(value, colors, key = "") {
  if (typeof value === "string") {
    if (/color$/i.test(key)) return colors.get(value) ?? value;
    return ["name", "text", "subtext", "formatter", "data"].includes(key) ? phrase(value) : value;
  }
  if (Array.isArray(value)) return value.map((item) => localize(item, colors, key));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, localize(v, colors, k)]));
}

/**
 * Builds a tooltip from text alone. ECharts would take a string for HTML.
 * @param {string} heading
 * @param {{name: string, value: string, color?: string}[]} rows
 */
function tooltip(heading, rows) {
  const lines = rows.map(({ name, value, color }) => {
    const dot = el("i");
    dot.style.background = color ?? "none";
    return el("p", {}, dot, name, el("b", {}, value));
  });
  return el("div", { class: "tip" }, el("p", { class: "unit" }, heading), ...lines);
}

/** @param {ChartOption | ChartOption[]} hovered */
function plainTooltip(hovered) {
  const points = [hovered].flat();
  const rows = points.map((point) => {
    const value = Array.isArray(point.value) ? point.value[1] : point.value;
    return { name: point.seriesName, value: significant(value), color: point.color };
  });
  return tooltip(points[0]?.axisValueLabel ?? points[0]?.name ?? "", rows);
}

/** @param {HTMLElement} element */
function chartOption(element) {
  const source = window.mkCharts?.[element.dataset.chart ?? ""];
  const option = /** @type {ChartOption} */ (localize(source, themeColors()));
  option.tooltip = { ...option.tooltip, confine: true, formatter: plainTooltip };
  chartKinds[element.dataset.kind ?? ""]?.prepare?.(option, element);
  return option;
}

/** @param {HTMLElement} element */
function mountChart(element) {
  const chart = echarts.init(element, chartTheme());
  chart.setOption(chartOption(element));
  chartKinds[element.dataset.kind ?? ""]?.mounted?.(chart, element);
  document.addEventListener("themechange", () => redrawChart(chart, element));

  const figure = element.closest("figure");
  const caption = figure?.querySelector("figcaption");
  const title = caption?.textContent?.trim() ?? "";
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", title || (element.dataset.chart ?? ""));
  const save = el("button", { type: "button", class: "save" }, t("page.save"));
  save.addEventListener("click", () => saveChart(chart, element, title));
  element.after(save);
}

/**
 * Draws a chart in a new theme, keeping the reader's zoom and hidden series.
 * @param {Chart} chart
 * @param {HTMLElement} element
 */
function redrawChart(chart, element) {
  const shown = /** @type {ChartOption} */ (chart.getOption());
  const option = chartOption(element);
  [option.dataZoom ?? []].flat().forEach((zoom, i) => {
    Object.assign(zoom, { start: shown.dataZoom[i].start, end: shown.dataZoom[i].end });
  });
  if (option.legend) option.legend.selected = shown.legend?.[0]?.selected;
  chart.setTheme(chartTheme());
  chart.setOption(option, { notMerge: true });
}

ready(() => {
  // A chart is drawn when it first has a size, so one that a selection hides costs nothing.
  const observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (contentRect.width === 0 || !(target instanceof HTMLElement)) continue;
      const chart = echarts.getInstanceByDom(target);
      if (chart) chart.resize();
      else mountChart(target);
    }
  });
  const elements = all("[data-chart]");
  for (const element of elements) observer.observe(element);
  matchMedia("print").addEventListener("change", () => {
    for (const element of elements) echarts.getInstanceByDom(element)?.resize();
  });
});
