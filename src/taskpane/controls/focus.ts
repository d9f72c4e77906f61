import type { FocusEvent } from "react";

/** Holds the focus for a control that has gone, until another takes it. */
let standIn: HTMLElement | undefined;
let observer: MutationObserver | undefined;

function isUsable(element: Element): boolean {
  return element.isConnected && !element.matches(":disabled, [inert], [inert] *");
}

/** The pane has the focus, but no control does. */
export function isFocusLost(): boolean {
  const active = document.activeElement;
  return document.hasFocus() && (!active || active === document.body || active === standIn || !isUsable(active));
}

function standInWith(element: HTMLElement): boolean {
  if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
  element.style.outlineStyle = element.tabIndex < 0 ? "none" : "";
  element.focus({ preventScroll: true });
  standIn = element;
  return document.activeElement === element;
}

/**
 * Watches the control that has just taken the focus. If it is removed or disabled, the nearest thing around it that is
 * left takes over, so that Tab goes on from the same place and a second Enter presses nothing.
 */
export function keepFocus({ target }: FocusEvent<HTMLElement>): void {
  const panel = target.closest("[role=tabpanel]")!;
  const ancestors: HTMLElement[] = [];
  for (let each = target.parentElement; each && panel.contains(each); each = each.parentElement) ancestors.push(each);

  observer?.disconnect();
  const watcher = new MutationObserver(() => {
    if (isUsable(target)) return;
    watcher.disconnect();
    if (isFocusLost()) ancestors.filter(isUsable).some(standInWith);
  });
  watcher.observe(panel, { subtree: true, childList: true, attributeFilter: ["disabled", "inert"] });
  observer = watcher;
  // Some browsers send this for a removal too, just before it.
  const stopIfUserLeft = (): void => queueMicrotask(() => isUsable(target) && watcher.disconnect());
  target.addEventListener("blur", stopIfUserLeft, { once: true });
}
