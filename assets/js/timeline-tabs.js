// A group of time charts shows one of them at a time. The URL keeps the choice under the group's name.

import { all, byId, ready, setUrlState, urlState } from "./base.js";

/** @param {HTMLElement} tabs */
function startTabs(tabs) {
  const name = tabs.dataset.tabs ?? "";
  const buttons = all("button", tabs);
  /** @param {HTMLElement} chosen */
  const show = (chosen) => {
    for (const button of buttons) {
      button.setAttribute("aria-pressed", String(button === chosen));
      byId(`chart-${button.dataset.show}`).hidden = button !== chosen;
    }
  };
  show(buttons.find((button) => button.dataset.show === urlState().get(name)) ?? buttons[0]);
  for (const button of buttons) {
    button.addEventListener("click", () => {
      show(button);
      setUrlState(name, button === buttons[0] ? "" : (button.dataset.show ?? ""));
    });
  }
}

ready(() => {
  for (const tabs of all("[data-tabs]")) startTabs(tabs);
});
