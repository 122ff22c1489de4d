// The light and dark switch of every page, the KV path included. A change raises "themechange" on the document.

import { ready } from "./base.js";

const themeKey = "mkcatalog-theme";
const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} theme */
function showTheme(theme) {
  document.documentElement.dataset.theme = theme;
  document.getElementById("theme")?.setAttribute("aria-pressed", String(theme === "dark"));
  document.dispatchEvent(new Event("themechange"));
}

function systemTheme() {
  return systemDark.matches ? "dark" : "light";
}

function preferredTheme() {
  try {
    return localStorage.getItem(themeKey) ?? systemTheme();
  } catch {
    return systemTheme(); // Storage can be forbidden.
  }
}

function toggleTheme() {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  showTheme(theme);
  try {
    if (theme === systemTheme()) localStorage.removeItem(themeKey);
    else localStorage.setItem(themeKey, theme);
  } catch {
    // Without storage, the choice lasts for this page.
  }
}

showTheme(preferredTheme()); // Before the first paint.

ready(() => {
  const restore = () => showTheme(preferredTheme());
  const button = document.getElementById("theme");
  button?.setAttribute("aria-pressed", String(preferredTheme() === "dark"));
  button?.addEventListener("click", toggleTheme);
  systemDark.addEventListener("change", restore);
  addEventListener("beforeprint", () => showTheme("light")); // A chart's canvas ignores the style sheet for print.
  addEventListener("afterprint", restore);
});
