import { createRoot } from "react-dom/client";
import type { Workbook } from "../split";
import { Pane } from "./Pane";
import type { ThemeName } from "./theme";

export type { ThemeName };

/** Shows the task pane in an element, which it fills: give the element a height. */
export function mountPane(element: HTMLElement, workbook: Workbook, theme: ThemeName = "system"): void {
  createRoot(element).render(<Pane workbook={workbook} themeName={theme} />);
}
