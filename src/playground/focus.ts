import { ILayoutService } from "@univerjs/preset-sheets-core";
import type { Book } from "./book";

/** Buttons that act at once, unlike those that open a list and need the focus for it. */
const ACTION_BUTTON = "button:not([aria-haspopup], [role=combobox])";

/** Moves the keyboard's focus between the grid and the pane. */
export function shareFocus(book: Book, pane: HTMLElement): void {
  const focusGrid = (): void => book.injector.get(ILayoutService).focus(book.facade.getId());
  let lastInPane: HTMLElement | undefined;
  pane.addEventListener("focusin", ({ target }) => (lastInPane = target as HTMLElement));

  function focusPane(): void {
    lastInPane?.focus();
    if (!pane.contains(document.activeElement))
      pane.querySelector<HTMLElement>("[role=tab][aria-selected=true]")?.focus();
  }

  // The grid keeps Tab and Esc for itself, as Excel's does, and F6 is Excel's key for leaving it.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "F6" || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (pane.contains(document.activeElement)) focusGrid();
    else focusPane();
  }
  addEventListener("keydown", onKeyDown, { capture: true });

  // What a button starts waits for the edit to end, so Enter must reach the cell, not the Cancel button that appears.
  pane.addEventListener("click", ({ target }) => {
    if (book.facade.isCellEditing() && (target as Element).closest(ACTION_BUTTON)) focusGrid();
  });
}
