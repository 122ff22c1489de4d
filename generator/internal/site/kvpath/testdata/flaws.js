// Evaluates to a description of each label that overlaps something or is clipped, as the page stands.
(() => {
  const flaws = [];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const shown = (element) => element.getBoundingClientRect().width + element.getBoundingClientRect().height > 0;
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;

  // A line's box is higher than its glyphs, so keep only the em square. Plain objects compare much faster than DOMRects.
  function ink(box, element, scale) {
    const style = getComputedStyle(element);
    const em = Number.parseFloat(style.fontSize) * scale;
    const square = style.writingMode.startsWith("vertical")
      ? new DOMRect(box.x + (box.width - em) / 2, box.y, em, box.height)
      : new DOMRect(box.x, box.y + (box.height - em) / 2, box.width, em);
    return square.toJSON();
  }

  function checkPairs(labels) {
    labels.forEach((a, i) => {
      for (const b of labels.slice(i + 1)) if (meet(a.box, b.box)) flaws.push(`"${a.text}" overlaps "${b.text}"`);
    });
  }

  const scenes = all(".scene").filter(shown);
  if (scenes.length !== 1) return [`${scenes.length} drawings are on show`];
  const scene = scenes[0];
  const matrix = scene.getScreenCTM();
  const frames = all(".body, .panel, .pill, use", scene).filter(shown).map((e) => e.getBoundingClientRect().toJSON());
  const lines = all(".wire:not(.kv), .lane:not(.active)", scene).filter(shown).flatMap((path) =>
    Array.from({ length: path.getTotalLength() / 10 }, (_, i) => path.getPointAtLength(i * 10)).map((p) => p.matrixTransform(matrix)).map(({ x, y }) => ({ x, y })));
  const drawn = all("text", scene).filter(shown).map((e) => ({ text: e.textContent, box: ink(e.getBoundingClientRect(), e, matrix.a) }));
  checkPairs(drawn);
  for (const { text, box } of drawn) {
    if (!within(box, scene.getBoundingClientRect())) flaws.push(`"${text}" leaves the drawing`);
    if (frames.some((frame) => meet(box, frame) && !within(box, frame))) flaws.push(`"${text}" crosses an edge or an icon`);
    if (lines.some((p) => p.x > box.left && p.x < box.right && p.y > box.top && p.y < box.bottom)) flaws.push(`a line crosses "${text}"`);
  }

  // An open panel lies over the page by design, so it is checked by itself.
  const root = document.querySelector(".detail.open") ?? document.body;
  const written = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { parentElement: parent, data: text } = walker.currentNode;
    if (!text.trim() || parent.closest("svg, legend, .unseen") || !parent.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(walker.currentNode);
    for (const line of range.getClientRects()) {
      const box = ink(line, parent, 1);
      const frame = parent.closest("label, .tag, td, th, .card, .detail, body").getBoundingClientRect();
      if (box.left < frame.left - 1 || box.right > frame.right + 1) flaws.push(`"${text}" leaves its box`);
      written.push({ text, box });
    }
  }
  checkPairs(written);
  if (document.documentElement.scrollWidth > innerWidth) flaws.push("the page scrolls sideways");
  return flaws;
})();
