// The theme, and the language switch. A change of theme raises "themechange" on the document.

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

/**
 * Points the language link at the same filters and the section being read.
 * @param {HTMLAnchorElement} link
 */
function keepPlace(link) {
  const passed = all("main section[id], .prose [id]").filter((e) => e.getBoundingClientRect().top < innerHeight / 3);
  link.search = location.search;
  link.hash = scrollY > 0 ? (passed.at(-1)?.id ?? "") : location.hash;
}

showTheme(preferredTheme()); // Before the first paint.

ready(() => {
  const restore = () => showTheme(preferredTheme());
  byId("theme").setAttribute("aria-pressed", String(preferredTheme() === "dark"));
  byId("theme").addEventListener("click", toggleTheme);
  systemDark.addEventListener("change", restore);
  addEventListener("beforeprint", () => showTheme("light"));
  addEventListener("afterprint", restore);

  const link = /** @type {HTMLAnchorElement} */ (byId("language"));
  for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, () => keepPlace(link));
});
