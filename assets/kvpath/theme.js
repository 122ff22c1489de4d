// The light and dark switch, since a projector may want another theme than its laptop. It shares the site's setting.
(() => {
  const key = "mkcatalog-theme";
  const system = matchMedia("(prefers-color-scheme: dark)");
  const button = document.getElementById("theme");
  const darkRule = [...document.styleSheets[0].cssRules]
    .filter((rule) => rule instanceof CSSMediaRule)
    .find((rule) => rule.conditionText.includes("prefers-color-scheme"));
  if (!button || !darkRule) return;

  /** @type {string | null} The theme chosen against the system's. */
  let chosen = null;
  const isDark = () => (chosen ? chosen === "dark" : system.matches);

  const show = () => {
    darkRule.media.mediaText = isDark() ? "screen" : "not all";
    button.setAttribute("aria-pressed", String(isDark()));
  };

  /** @param {() => void} use */
  function withStorage(use) {
    try {
      use();
    } catch {
      // Where storage is forbidden, the choice lasts for this page.
    }
  }

  button.addEventListener("click", () => {
    const other = system.matches ? "light" : "dark";
    chosen = isDark() === system.matches ? other : null;
    withStorage(() => (chosen ? localStorage.setItem(key, chosen) : localStorage.removeItem(key)));
    show();
  });

  withStorage(() => {
    chosen = localStorage.getItem(key);
  });
  system.addEventListener("change", show);
  button.hidden = false;
  show();
})();
