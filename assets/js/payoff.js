// When fetching pays: shows the speed-ups of one setup, or of two side by side, at one concurrency.

import { all, ready, urlState } from "./base.js";
import { keepInUrl } from "./choice.js";

ready(() => {
  const selects = /** @type {HTMLSelectElement[]} */ (all("#speedups select"));
  if (selects.length === 0) return;
  const [setup, beside, concurrency] = selects;
  const show = (/** @type {Event | undefined} */ event) => {
    const panels = all("#speedups [data-setup]");
    const own = panels.find((panel) => panel.dataset.setup === setup.value);
    const measured = all("[data-concurrency]", own).map((grid) => grid.dataset.concurrency ?? "");
    // Until the reader chooses a concurrency, it is the least that the setup has.
    if (measured.length && !urlState().has("concurrency") && event?.target !== concurrency) {
      concurrency.value = measured[0];
    }
    for (const panel of panels) {
      panel.hidden = panel !== own && panel.dataset.setup !== beside.value;
      panel.style.order = panel === own ? "0" : "1";
      const grids = all("[data-concurrency]", panel);
      for (const grid of grids) grid.hidden = grid.dataset.concurrency !== concurrency.value;
      for (const notice of all("[data-elsewhere]", panel)) notice.hidden = grids.some((grid) => !grid.hidden);
    }
  };
  for (const select of selects) {
    keepInUrl(select, select.name);
    select.addEventListener("change", show);
  }
  show(undefined);
});
