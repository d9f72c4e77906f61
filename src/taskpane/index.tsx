import { createRoot } from "react-dom/client";
import type { Workbook } from "../workbook";
import { Pane } from "./Pane";
import type { ThemeName } from "./theme";

export type { ThemeName };

export interface MountedPane {
  /** A pane that is not visible keeps its state and finishes its job, but stops reading the selection. */
  update(theme: ThemeName, isVisible: boolean): void;
}

/** Shows the task pane in an element, which it fills: give the element a height. */
export function mountPane(element: HTMLElement, workbook: Workbook, theme: ThemeName = "system"): MountedPane {
  const root = createRoot(element);
  const update: MountedPane["update"] = (themeName, isVisible) =>
    root.render(<Pane workbook={workbook} themeName={themeName} isVisible={isVisible} />);
  update(theme, true);
  return { update };
}
