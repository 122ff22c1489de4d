// Buttons that copy a text, and those under each table of results.

import { el, ready, t } from "./base.js";
import { toLatex } from "./latex.js";
import { readTable, toMarkdown } from "./table-text.js";

/** @param {string} text */
async function copyText(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page from http:// has only the older way.
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!copied) throw new Error("the browser refused to copy");
}

/**
 * @param {string} label
 * @param {Record<string, string>} attributes
 * @param {() => string} makeText
 */
export function copyButton(label, attributes, makeText) {
  const button = el("button", { type: "button", "aria-live": "polite", ...attributes }, label);
  button.addEventListener("click", async () => {
    button.textContent = await copyText(makeText()).then(
      () => t("takeaway.copied"),
      () => t("takeaway.not_copied"),
    );
    setTimeout(() => button.replaceChildren(label), 1500);
  });
  return button;
}

/** Gives each table of results its buttons, once. A list of files is no result. */
function offerTables() {
  for (const table of document.querySelectorAll("table")) {
    const frame = table.parentElement;
    const isResult = table.matches(".matrix") || (table.querySelector(".num") && !table.querySelector(".hash"));
    if (!isResult || !frame?.matches(".card.table") || frame.querySelector(".copy")) continue;
    const buttons = Object.entries({ Markdown: toMarkdown, LaTeX: toLatex }).map(([format, write]) => {
      const attributes = { title: t("takeaway.copy_as", format), "data-format": format.toLowerCase() };
      return copyButton(format, attributes, () => write(readTable(table)));
    });
    frame.append(el("div", { class: "copy takeaway" }, t("takeaway.copy_table"), ...buttons));
  }
}

ready(() => {
  offerTables();
  new MutationObserver(offerTables).observe(document.body, { childList: true, subtree: true });
});
