// The link to the page in the other language.

import { all, ready } from "./base.js";

/**
 * Points the language link at the same filters and the section being read.
 * @param {HTMLAnchorElement} link
 */
function keepPlace(link) {
  const passed = all("main section[id], .prose [id]").filter((e) => e.getBoundingClientRect().top < innerHeight / 3);
  link.search = location.search;
  link.hash = scrollY > 0 ? (passed.at(-1)?.id ?? "") : location.hash;
}

ready(() => {
  const link = document.getElementById("language");
  if (!(link instanceof HTMLAnchorElement)) return;
  for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, () => keepPlace(link));
});
