// The mark beside a doubted value. generator/internal/site/doubt.go writes the same.

import { el, t } from "./base.js";

/**
 * Words why a value is doubted.
 * @param {string[]} codes
 */
export function doubtReasons(codes) {
  return t("doubt.reasons", codes.map((code) => t(`doubt.${code}`)).join(" "));
}

/**
 * Returns the mark, or "" for a value without doubts.
 * @param {string[] | undefined} codes
 */
export function doubtMark(codes) {
  if (!codes?.length) return "";
  const reasons = doubtReasons(codes);
  return el("mark", { class: "doubt", role: "img", title: reasons, "aria-label": reasons }, "?");
}
