// Finds the places where a page shows a value, and says for each whether its mark is there.
// `digits` matches the value, `mark` is the selector of its mark, `sign` its label in a chart, and `words` matches its name.
(async ({ digits, mark, sign, words }) => {
  const found = [];
  const report = (place, isMarked, text) => found.push({ place, isMarked, text: text.slice(0, 300) });
  const says = (text) => words.test(text) || text.includes(sign);

  // Warnings, corrections and the inputs under a formula quote values, and need no mark.
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!digits.test(data) || parent.closest("script, style, .warn, td.wide, .chart, #revisions, #cite, svg")) continue;
    const near = parent.closest("td, dd, p, li, h2, summary, .num, div");
    report("text", Boolean(near.querySelector(mark)), parent.outerHTML);
  }

  // A download is read where it is made.
  let saved;
  URL.createObjectURL = (blob) => {
    saved = blob;
    return "#";
  };
  HTMLAnchorElement.prototype.click = () => {};
  const save = async (button) => {
    saved = undefined;
    button.click();
    while (!saved) await new Promise((done) => setTimeout(done, 10));
    const [heading, ...rows] = (await saved.text()).split("\n");
    const cells = (row) => row.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);
    const columns = cells(heading).flatMap((name, i) => (words.test(name) ? [i] : []));
    for (const row of rows.filter((row) => digits.test(row))) {
      report("saved CSV", says(row) || columns.some((i) => cells(row)[i]), `${heading}\n${row}`);
    }
  };
  for (const button of document.querySelectorAll("#export")) await save(button);

  for (const element of document.querySelectorAll(".chart")) {
    const chart = echarts.getInstanceByDom(element);
    if (!chart) continue;
    const { series, tooltip } = chart.getOption();
    for (const [seriesIndex, one] of series.entries()) {
      for (const [dataIndex, point] of (Array.isArray(one.data) ? one.data.slice(0, 6) : []).entries()) {
        if (digits.test(String(point?.value?.[1]))) {
          report("point", String(point.label?.formatter).includes(sign), JSON.stringify(point));
        }
        if (tooltip?.[0]?.trigger === "axis") continue;
        chart.dispatchAction({ type: "showTip", seriesIndex, dataIndex });
        const tip = element.querySelector(".tip")?.innerText ?? "";
        if (digits.test(tip)) report("tooltip", says(tip), tip);
      }
    }
    await save(element.parentElement.querySelector('[data-format="csv"]'));
  }
  return found;
})
