// What every view uses: start-up, words, elements and the state in the URL.

document.documentElement.classList.add("js");

/**
 * Runs a view once the page and its data have loaded.
 * @param {() => void} start
 */
export function ready(start) {
  document.addEventListener("DOMContentLoaded", start);
}

// The URL holds a page's state. After Back, a browser would restore old choices into the controls, and tell no script.
ready(() => {
  for (const control of all("select, input[type=search]")) control.setAttribute("autocomplete", "off");
});

/**
 * Words a locale key in the page's language.
 * @param {string} key
 * @param {...(string | number)} args
 */
export function t(key, ...args) {
  return (window.mkWords.text[key] ?? key).replace(/\{(\d+)\}/g, (_, i) => String(args[Number(i)]));
}

/**
 * Makes an element. Strings become text nodes, so nothing from the workspace can become markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return Array.from(within.querySelectorAll(selector));
}

/**
 * Returns an element that the page's template is known to have.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Returns the page's filters and selections. */
export function urlState() {
  return new URLSearchParams(location.search);
}

/**
 * Records one filter or selection in the URL. An empty value, the default, is left out.
 * @param {string} name
 * @param {...string} values
 */
export function setUrlState(name, ...values) {
  const url = new URL(location.href);
  url.searchParams.delete(name);
  for (const value of values.filter(Boolean)) url.searchParams.append(name, value);
  if (url.href !== location.href) history.replaceState(null, "", url);
}

/**
 * Returns the URL of a run's or a case's page.
 * @param {string} ref "<run_id>" or "<run_id>/<case_id>"
 */
export function pageUrl(ref) {
  if (window.mkOfflinePageUrl) return window.mkOfflinePageUrl(ref);
  const { root, ext } = document.documentElement.dataset;
  return `${root ?? ""}runs/${ref.split("/").map(encodeURIComponent).join("/")}/index${ext}`;
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Returns a text in the page's language.
 * @param {BothLanguages} text
 */
export function say(text) {
  return document.documentElement.lang.startsWith("zh") ? text.zh : text.en;
}
