// Fills in the words and colours that a chart's data names. generator/internal/site/chart/label.go describes the form.

import { t } from "./base.js";
import { cssValue } from "./chart-theme.js";

/**
 * Gives a label in the page's language, or a colour in its theme.
 * @param {string} label such as "40 · {chart.failed}" or "{color.get}"
 */
function resolveLabel(label) {
  return label.replace(/\{\{|\{(\w+)\.([\w.-]+)\}/g, (_, group, name) => {
    if (!group) return "{";
    return group === "color" ? cssValue(name) : t(`${group}.${name}`);
  });
}

/**
 * Copies an option, or a part of one, with every string resolved.
 * @param {unknown} value
 * @returns {unknown}
 */
export function resolveOption(value) {
  if (typeof value === "string") return resolveLabel(value);
  if (Array.isArray(value)) return value.map(resolveOption);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, resolveOption(part)]));
}
