import { FluentProvider } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Workbook } from "../split";
import { useTheme, type ThemeName } from "./theme";

export function Pane({ themeName }: { workbook: Workbook; themeName: ThemeName }): ReactElement {
  return <FluentProvider theme={useTheme(themeName).theme}>URL Tools</FluentProvider>;
}
