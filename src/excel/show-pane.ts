import { mountPane } from "../taskpane";
import { officeTheme } from "./theme";
import { createExcelWorkbook } from "./workbook";

/** The shared runtime also runs while the pane is closed, for the formulas. The pane then leaves the workbook alone. */
export function showPane(element: HTMLElement, isVisible: boolean): void {
  const pane = mountPane(element, createExcelWorkbook(), officeTheme());
  // Excel has no event for a change of theme, so it is read anew each time.
  const setVisible = (visible: boolean): void => pane.update(officeTheme(), visible);
  setVisible(isVisible);

  // A pane that is being used is visible, even if Excel did not say so.
  element.addEventListener("pointerenter", () => setVisible(true));
  window.addEventListener("focus", () => setVisible(true));
  Office.addin
    .onVisibilityModeChanged(({ visibilityMode }) => setVisible(visibilityMode !== Office.VisibilityMode.hidden))
    .catch(() => setVisible(true));
}
