// Brings an exported file to life. generator/internal/export has packed the site's scripts, downloads and further
// pages into it. The address ?open=<case_id> names one of those pages.

/** The packed files by their path in the site, and the packed pages by their case's id. */
const files = new Map();
const pages = new Map();
for (const element of document.querySelectorAll("script[data-packed]")) {
  const name = element.getAttribute("data-packed") ?? "";
  if (name.startsWith("?")) pages.set(new URLSearchParams(name).get("open"), element.textContent);
  else files.set(name, element.textContent);
  element.remove();
}

/** @param {string} packed gzip in base64 */
function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Shows the page that the address names, in place of the first. */
async function openPage() {
  const packed = pages.get(new URLSearchParams(location.search).get("open"));
  if (!packed) return;
  document.body.hidden = true;
  const page = new DOMParser().parseFromString(await unpack(packed).text(), "text/html");
  document.documentElement.replaceWith(page.documentElement);
}

/** The address of a page that is not in this file. */
const nowhere = "#not-in-this-file";

/**
 * Stands in for pageUrl of assets/js/base.js.
 * @param {string} ref "<run_id>" or "<run_id>/<case_id>"
 */
function offlinePageUrl(ref) {
  const [run, id = ""] = ref.split("/");
  const first = document.documentElement.dataset;
  if (run !== first.run) return nowhere;
  if (id === first.case) return "?";
  return pages.has(id) ? `?${new URLSearchParams({ open: id })}` : nowhere;
}

/** Turns into plain text the links that scripts have made to what is not in this file. */
function removeDeadLinks() {
  for (const link of document.querySelectorAll("a[href]")) {
    const href = link.getAttribute("href") ?? "";
    if (href.startsWith(nowhere) || !/^([?#]|\/\/|[a-z]+:)/i.test(href)) link.removeAttribute("href");
  }
}

async function linkDownloads() {
  for (const link of document.querySelectorAll("a[data-file]")) {
    const content = await unpack(files.get(link.getAttribute("data-file"))).blob();
    // Without a type, a browser may add .txt to the name.
    link.setAttribute("href", URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })));
  }
}

async function runScripts() {
  const marks = Array.from(document.querySelectorAll("script[data-script]"));
  const sources = await Promise.all(marks.map((mark) => unpack(files.get(mark.getAttribute("data-script"))).text()));
  for (const [i, mark] of marks.entries()) {
    mark.replaceWith(Object.assign(document.createElement("script"), { text: sources[i] }));
  }
  document.dispatchEvent(new Event("DOMContentLoaded")); // The scripts wait for it, and the real one has passed.
}

async function start() {
  await openPage();
  window.mkOfflinePageUrl = offlinePageUrl;
  new MutationObserver(removeDeadLinks).observe(document.body, { childList: true, subtree: true });
  await Promise.all([runScripts(), linkDownloads()]);
  if (location.hash) location.replace(location.hash); // Its target may be new, or may have moved.
}

document.addEventListener("DOMContentLoaded", start, { once: true });
