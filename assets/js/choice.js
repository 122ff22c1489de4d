// A <select data-choice="name"> shows, of the elements with data-when="name", those whose data-is it has chosen.

import { all, el, ready, setUrlState, t, urlState } from "./base.js";

/**
 * Says that the page has nothing for one parameter of the URL, and takes that out of the URL.
 * @param {string} name
 * @param {Element} near the notice follows this control's group
 */
export function noticeUnknown(name, near) {
  const text = t("choice.unknown", `${name}=${urlState().get(name)}`);
  const group = near.closest(".heading") ?? near.closest(".controls") ?? near;
  group.after(el("p", { class: "callout warn unknown-choice", role: "status" }, text));
  setUrlState(name);
}

/**
 * Sets a list to the choice in the URL, and records the reader's later choices there.
 * @param {HTMLSelectElement} select
 * @param {string} name
 */
export function keepInUrl(select, name) {
  const options = Array.from(select.options);
  const usual = (options.find((option) => option.defaultSelected) ?? options[0]).value;
  const asked = urlState().get(name);
  select.value = options.find((option) => option.value === asked)?.value ?? usual;
  if (asked && asked !== select.value) noticeUnknown(name, select);
  select.addEventListener("change", () => setUrlState(name, select.value === usual ? "" : select.value));
}

/** @param {HTMLSelectElement} select */
function startChoice(select) {
  const name = select.dataset.choice ?? "";
  const targets = all("[data-when]").filter((element) => element.dataset.when === name);
  const show = () => {
    for (const element of targets) element.hidden = element.dataset.is !== select.value;
  };
  keepInUrl(select, name);
  show();
  select.addEventListener("change", show);
}

ready(() => {
  for (const select of all("select[data-choice]")) startChoice(/** @type {HTMLSelectElement} */ (select));
});
