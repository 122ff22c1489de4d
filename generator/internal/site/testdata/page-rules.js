// Evaluates to the rules that every page must keep. Each returns a description of what breaks it.
(() => {
  const shown = (selector, root = document) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const nameOf = (element) => `"${element.textContent.trim().replace(/\s+/g, " ").slice(0, 40) || element.outerHTML.slice(0, 60)}"`;

  function tableFaults(table) {
    const frame = table.closest(".table");
    if (!frame) return [`${nameOf(table)} is not in a .table`];
    const faults = [];
    const isCut = (cell) => box(cell).left < box(frame).left - 1 || box(cell).right > box(frame).right + 1;
    for (const cell of shown("tbody .wide, tbody tr > :nth-child(2)", table).filter(isCut)) faults.push(`${nameOf(cell)} is cut`);
    for (const cell of shown("td, th", table)) {
      if (cell.scrollWidth > cell.clientWidth + 1) faults.push(`${nameOf(cell)} runs into its neighbour`);
      if (/\p{Script=Han}{4}/u.test(cell.textContent) && box(cell).width < 50) faults.push(`${nameOf(cell)} is too narrow to read`);
    }
    if (frame.scrollWidth > frame.clientWidth + 1) {
      if (getComputedStyle(frame, "::before").content === "none") faults.push(`${nameOf(table)} does not say that it scrolls`);
      frame.scrollLeft = frame.scrollWidth;
      if (shown("tbody tr > :first-child", table).some(isCut)) faults.push(`${nameOf(table)} loses its first column`);
    }
    return faults.slice(0, 3);
  }

  const pageFits = () => (document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []);

  return {
    onPhone: () => [...pageFits(), ...shown("table").flatMap(tableFaults)],

    // Whatever takes the focus must then be on the screen, and not under something else, with Tab and with Shift+Tab.
    byKeyboard: () => {
      const controls = shown('main :is(a[href], button, select, input, summary):not(:disabled, [tabindex="-1"], tbody tr:nth-child(n + 4) *)');
      return [...controls, ...controls.toReversed()].flatMap((control) => {
        control.focus();
        const { x, y, width, height } = control.getClientRects()[0];
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return control.contains(top) || top?.contains(control) ? [] : [`${nameOf(control)} is out of sight when it has the focus`];
      });
    },

    onPaper: () => [
      ...pageFits(),
      ...shown("body *").filter((e) => ["sticky", "fixed"].includes(getComputedStyle(e).position)).map((e) => `${nameOf(e)} floats`),
      ...shown("details:not([open])").map((e) => `${nameOf(e)} is folded`),
      ...[...document.querySelectorAll(".time figure[hidden]")].map((e) => `${nameOf(e)} is behind a tab`),
      ...shown(".table").filter((e) => e.scrollHeight > e.clientHeight + 1).map((e) => `${nameOf(e)} loses its last rows`),
      ...shown(".table table").filter((e) => box(e).right > box(e.closest(".table")).right + 1).map((e) => `${nameOf(e)} is cut`),
      ...shown(".chart")
        .filter((e) => !(Math.abs(e.querySelector("canvas").printedWidth - e.clientWidth) <= 2))
        .map((e) => `the chart ${e.dataset.chart} is not drawn to the width of the sheet`),
    ],
  };
})()
