// The charts' colours and type, read from the variables of base.css.

const paletteNames = [
  ...["get", "put", "lookup", "send", "fail", "other", "tx", "rx", "muted", "ink", "share-1", "share-2", "share-4"],
  ...Array.from({ length: 8 }, (_, i) => `series-${i + 1}`),
];

/**
 * Returns a CSS variable, such as "get" for --get.
 * @param {string} name
 * @param {Element} element
 */
function cssValue(name, element = document.documentElement) {
  return getComputedStyle(element).getPropertyValue(`--${name}`).trim();
}

/** Maps each colour of the light palette, which options hold, to the current theme's. */
function themeColors() {
  const light = document.body.appendChild(el("span", { "data-theme": "light", hidden: "" }));
  const colors = new Map(paletteNames.map((name) => [cssValue(name, light), cssValue(name)]));
  light.remove();
  return colors;
}

function chartTheme() {
  const [ink, muted, line, card] = ["ink", "muted", "line", "card"].map((name) => cssValue(name));
  /** @param {boolean} ruled */
  const axis = (ruled) => ({
    axisLine: { show: !ruled, lineStyle: { color: cssValue("other") } },
    axisTick: { show: false },
    axisLabel: { color: muted, fontSize: 11, hideOverlap: true },
    nameTextStyle: { color: muted, fontSize: 11 },
    splitLine: { show: ruled, lineStyle: { color: line } },
  });
  return {
    color: paletteNames.filter((name) => name.startsWith("series")).map((name) => cssValue(name)),
    textStyle: { fontFamily: cssValue("sans"), color: ink },
    title: { textStyle: { color: ink, fontSize: 13 }, subtextStyle: { color: muted } },
    legend: {
      textStyle: { color: ink },
      inactiveColor: cssValue("other"),
      pageTextStyle: { color: muted },
      pageIconColor: muted,
      pageIconInactiveColor: line,
      pageIconSize: 10,
    },
    tooltip: { backgroundColor: card, borderColor: line, textStyle: { color: ink, fontSize: 12 } },
    dataZoom: { borderColor: line, textStyle: { color: muted } },
    categoryAxis: axis(false),
    valueAxis: axis(true),
    logAxis: axis(true),
  };
}
