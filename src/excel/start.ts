// Runs after functions.js has registered the formulas, and shares nothing with it: they work whatever happens here.

import type { Launch } from "./launch";

const element = document.getElementById("pane")!;

async function start(): Promise<void> {
  const { host, addin }: Launch = await Office.onReady();
  if (!host) {
    element.textContent = "This is the task pane of URL Tools. Open it from the Home tab in Excel.";
    return;
  }
  const { showPane } = await import("./show-pane");
  showPane(element, addin?.visibilityMode !== "Hidden");
}

/** Trying again fetches only the pane's code. Reloading the page would restart the formulas, which may not come back. */
function tryToStart(): void {
  element.replaceChildren();
  start().catch(() => {
    const retry = Object.assign(document.createElement("button"), { textContent: "Try again", onclick: tryToStart });
    element.replaceChildren("The pane could not be loaded. Check your connection. ", retry);
  });
}

tryToStart();
