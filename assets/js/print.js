// Unfolds every list for printing, and folds it again afterwards.

import { all } from "./base.js";

/** @type {HTMLElement[]} */
const unfolded = [];

addEventListener("beforeprint", () => {
  for (const list of all("details:not([open])")) {
    list.toggleAttribute("open", true);
    unfolded.push(list);
  }
});

addEventListener("afterprint", () => {
  for (const list of unfolded.splice(0)) list.toggleAttribute("open", false);
});
