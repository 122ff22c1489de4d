// Translates and colours a chart.

import { el } from "./base.js";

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

/**
 * Translates the charts' English, part by part.
 * @param {string} name
 */
export function resolveLabel(name) {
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
    return ["name", "text", "subtext", "formatter", "data"].includes(key) ? resolveLabel(value) : value;
  }
  if (Array.isArray(value)) return value.map((item) => localize(item, colors, key));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, localize(v, colors, k)]));
}

/** @param {unknown} option */
export const resolveOption = (option) => localize(option, themeColors());
