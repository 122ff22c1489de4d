// The page works without this script. It adds the state in the URL, the keyboard and the care of focus.

import "../js/theme.js";

const root = document.documentElement;
// These let #lang=en work without a script. With one, the page would jump to them whenever the URL ends that way.
for (const target of document.querySelectorAll(".language-target")) target.remove();

const radios = [...document.querySelectorAll("input")];
/** @type {Record<string, string>} */
const defaults = { stage: "", sample: "", lang: root.lang, item: "" };
for (const radio of radios) {
  if (radio.defaultChecked) defaults[radio.name] = radio.value;
}
const state = { ...defaults };

/** @param {string} id */
const detail = (id) => [...document.querySelectorAll("article.detail")].find((element) => element.id === id);

/** @param {string} id The item whose link is wanted, in whichever drawing is on show. */
const opener = (id) =>
  /** @type {SVGAElement[]} */ ([...document.querySelectorAll(".scene a")]).find(
    (link) => link.getAttribute("href") === `#${id}` && link.getBoundingClientRect().width > 0,
  );

function show() {
  for (const radio of radios) radio.checked = state[radio.name] === radio.value;
  root.lang = state.lang;
  document.title = document.querySelector("title")?.dataset[state.lang] ?? document.title;
  for (const element of document.querySelectorAll(".detail")) {
    element.classList.toggle("open", element.id === state.item);
  }
  for (const link of document.querySelectorAll(".scene a")) {
    link.setAttribute("aria-expanded", String(link.getAttribute("href") === `#${state.item}`));
  }
}

// A value that the page does not know falls back to the default.
function readHash() {
  const asked = new URLSearchParams(location.hash.slice(1));
  Object.assign(state, defaults);
  for (const radio of radios) {
    if (asked.get(radio.name) === radio.value) state[radio.name] = radio.value;
  }
  state.item = detail(asked.get("item") ?? location.hash.slice(1))?.id ?? "";
  show();
}

/** @param {Record<string, string>} changes */
function update(changes) {
  Object.assign(state, changes);
  const changed = Object.entries(state).filter(([key, value]) => value !== defaults[key]);
  // Unlike history.replaceState, this also moves :target. An empty hash would scroll to the top.
  location.replace(`#${changed.length > 0 ? new URLSearchParams(changed) : `stage=${state.stage}`}`);
  show();
}

// How revealing items has scrolled the page. Closing undoes it, unless the reader has scrolled since.
let revealed = { from: 0, to: 0 };

function revealItem() {
  const panel = /** @type {HTMLElement | undefined} */ (detail(state.item));
  const link = opener(state.item);
  if (!panel || !link) return;
  panel.focus({ preventScroll: true });
  // Scroll the item out from under the panel, and the whole drawing too where the window is high enough.
  const limit = panel.getBoundingClientRect().top - 12;
  const drawing = (link.ownerSVGElement ?? link).getBoundingClientRect();
  const controlsHeight = document.querySelector(".controls")?.clientHeight ?? 0;
  const wanted = drawing.height <= limit - controlsHeight ? drawing : link.getBoundingClientRect();
  const from = scrollY === revealed.to ? revealed.from : scrollY;
  scrollBy(0, Math.max(wanted.bottom - limit, 0));
  revealed = { from, to: scrollY };
}

function close() {
  const link = opener(state.item);
  update({ item: "" });
  link?.focus({ preventScroll: true });
  if (scrollY === revealed.to) scrollTo(scrollX, revealed.from);
  revealed = { from: 0, to: 0 };
}

/** @param {number} by */
function stepStage(by) {
  const stages = radios.filter((radio) => radio.name === "stage");
  const next = stages[stages.findIndex((radio) => radio.checked) + by];
  if (!next) return;
  update({ stage: next.value });
  if (stages.some((radio) => radio === document.activeElement)) next.focus();
}

for (const radio of radios) {
  radio.addEventListener("change", () => update({ [radio.name]: radio.value }));
}

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest(".scene a, .close");
  if (!link) return;
  event.preventDefault();
  const item = link.getAttribute("href")?.slice(1) ?? "";
  if (item === state.item || link.matches(".close")) {
    close();
  } else {
    update({ item });
    revealItem();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const target = /** @type {Element} */ (event.target);
  if (event.key === "Escape" && state.item) {
    close();
  } else if (event.key === " " && target.matches(".scene a")) {
    event.preventDefault();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  } else if (["ArrowLeft", "ArrowRight"].includes(event.key) && !target.matches(".canvas")) {
    // For a presenter, these keys walk through the stages from anywhere on the page, even from a sample's button.
    event.preventDefault();
    stepStage(event.key === "ArrowRight" ? 1 : -1);
  }
});

addEventListener("hashchange", readHash);
readHash();
revealItem();
