// A <select data-choice="name"> shows, of the elements with data-when="name", those whose data-is it has chosen.

import { all, ready, setUrlState, urlState } from "./base.js";

/** @param {HTMLSelectElement} select */
function startChoice(select) {
  const name = select.dataset.choice ?? "";
  const options = Array.from(select.options);
  const usual = (options.find((option) => option.defaultSelected) ?? options[0]).value;
  const targets = all("[data-when]").filter((element) => element.dataset.when === name);
  const show = () => {
    for (const element of targets) element.hidden = element.dataset.is !== select.value;
  };
  const asked = urlState().get(name);
  select.value = options.find((option) => option.value === asked)?.value ?? usual;
  show();
  select.addEventListener("change", () => {
    setUrlState(name, select.value === usual ? "" : select.value);
    show();
  });
}

ready(() => {
  for (const select of all("select[data-choice]")) startChoice(/** @type {HTMLSelectElement} */ (select));
});
