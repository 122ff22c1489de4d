// Readies a page for printing, and puts it back afterwards.

import { all } from "./base.js";
import { fitChart } from "./chart.js";

addEventListener("beforeprint", () => {
  const { classList } = document.documentElement;
  if (classList.contains("on-paper")) return;
  const place = scrollY;
  const folded = all("details:not([open])");
  const behindTabs = all(".time figure[hidden]");

  /** @param {boolean} onPaper */
  const layOut = (onPaper) => {
    for (const list of folded) list.toggleAttribute("open", onPaper);
    for (const chart of behindTabs) chart.hidden = !onPaper;
    // No script runs once the sheets are laid out, so the page takes their width now, and the charts are drawn to it.
    classList.toggle("on-paper", onPaper);
    all("[data-chart]").forEach(fitChart);
  };
  const restore = () => {
    layOut(false);
    scrollTo(0, place);
  };
  layOut(true);
  addEventListener("afterprint", restore, { once: true });
});
