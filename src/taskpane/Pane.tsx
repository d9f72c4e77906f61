import { FluentProvider, makeStyles } from "@fluentui/react-components";
import { useId, useState, type ReactElement } from "react";
import type { Workbook } from "../workbook";
import { Boundary } from "./Boundary";
import { useCommonStyles } from "./controls/styles";
import { TabBar } from "./controls/TabBar";
import { FunctionsTab } from "./functions/FunctionsTab";
import { MatchTab } from "./match/MatchTab";
import { usePreferences } from "./preferences";
import { SessionContext, useNewSession, useSession } from "./session";
import { useSource } from "./source/useSource";
import { SplitTab } from "./split/SplitTab";
import { SummaryTab } from "./summary/SummaryTab";
import { useTheme, type ThemeName } from "./theme";

const TABS = ["Split", "Summary", "Match", "Functions"] as const;
type TabName = (typeof TABS)[number];

const useStyles = makeStyles({
  root: { height: "100%" },
  main: { position: "relative", display: "flex", flexDirection: "column", height: "100%" },
  panel: { display: "flex", flexDirection: "column", flexGrow: 1, minHeight: 0, "&[hidden]": { display: "none" } },
});

/** A tab stays mounted once opened, so that a result and its Undo outlast a look at another tab. */
function Tabs(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const id = useId();
  const [current, setCurrent] = useState<TabName>("Split");
  const [visited, setVisited] = useState([current]);
  const { isBusy, refresh } = useSession();
  const [preferences, onChange] = usePreferences();
  const source = useSource(current !== "Functions", current === "Summary");
  const shared = { source, preferences, onChange };
  const panels: Record<TabName, ReactElement> = {
    Split: <SplitTab {...shared} isActive={current === "Split"} />,
    Summary: <SummaryTab {...shared} isActive={current === "Summary"} />,
    Match: <MatchTab {...shared} isActive={current === "Match"} />,
    Functions: <FunctionsTab isActive={current === "Functions"} />,
  };

  function open(name: TabName): void {
    setCurrent(name);
    if (!visited.includes(name)) setVisited([...visited, name]);
  }

  return (
    <main className={styles.main} onPointerEnter={refresh}>
      <h1 className={common.forScreenReaders}>URL Tools</h1>
      <TabBar names={TABS} current={current} idPrefix={id} isLocked={isBusy} onOpen={open} />
      {TABS.map((name) => (
        <div key={name} role="tabpanel" aria-labelledby={id + name} hidden={name !== current} className={styles.panel}>
          <Boundary>{visited.includes(name) && panels[name]}</Boundary>
        </div>
      ))}
    </main>
  );
}

interface PaneProps {
  workbook: Workbook;
  themeName: ThemeName;
  isVisible: boolean;
}

export function Pane({ workbook, themeName, isVisible }: PaneProps): ReactElement {
  const styles = useStyles();
  const { theme, colorScheme } = useTheme(themeName);
  return (
    <FluentProvider theme={theme} className={styles.root} style={{ colorScheme }}>
      <SessionContext value={useNewSession(workbook, isVisible)}>
        <Tabs />
      </SessionContext>
    </FluentProvider>
  );
}
