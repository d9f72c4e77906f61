import { makeStyles, Tab, TabList, tokens } from "@fluentui/react-components";
import type { KeyboardEvent, ReactElement } from "react";
import { THIN_LINE } from "./styles";

const NARROW = "@media (max-width: 319px)";

const useStyles = makeStyles({
  // Excel for Mac draws its own button over the top right corner.
  bar: { flexShrink: 0, padding: "4px 34px 0 8px", borderBottom: THIN_LINE },
  tab: { [NARROW]: { paddingInline: "4px", "& span": { fontSize: tokens.fontSizeBase200 } } },
});

interface TabBarProps<Name extends string> {
  names: readonly Name[];
  current: Name;
  /** Each tab's id is this and its name. */
  idPrefix: string;
  /** Only the current tab can be used. */
  isLocked: boolean;
  onOpen(name: Name): void;
}

/** Handles the arrow keys itself: Fluent's way adds focusable elements that are hidden from screen readers. */
export function TabBar<Name extends string>({
  names,
  current,
  idPrefix,
  isLocked,
  onOpen,
}: TabBarProps<Name>): ReactElement {
  const styles = useStyles();

  function moveByKey(event: KeyboardEvent): void {
    const at = names.indexOf(current);
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined || isLocked) return;
    const name = names[(wanted + names.length) % names.length]!;
    event.preventDefault();
    onOpen(name);
    document.getElementById(idPrefix + name)?.focus();
  }

  return (
    <TabList
      size="small"
      className={styles.bar}
      data-tabster={undefined}
      selectedValue={current}
      onTabSelect={(_, { value }) => onOpen(value as Name)}
      onKeyDown={moveByKey}
    >
      {names.map((name) => (
        <Tab
          key={name}
          value={name}
          className={styles.tab}
          id={idPrefix + name}
          tabIndex={name === current ? 0 : -1}
          disabled={isLocked && name !== current}
        >
          {name}
        </Tab>
      ))}
    </TabList>
  );
}
