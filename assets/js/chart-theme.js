// The charts' colours and type, read from the variables of palette.css.

/**
 * Returns a CSS variable, such as "get" for --get.
 * @param {string} name
 */
export function cssValue(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

export function chartTheme() {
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
    color: Array.from({ length: 8 }, (_, i) => cssValue(`series-${i + 1}`)),
    textStyle: { fontFamily: cssValue("sans"), color: ink },
    title: { textStyle: { color: ink, fontSize: 13 }, subtextStyle: { color: muted } },
    legend: {
      textStyle: { color: ink, lineHeight: 18 }, // or a legend that scrolls cuts off underscores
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
