import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { ChevronDown16Regular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronRight16Regular } from "@fluentui/react-icons/svg/chevron-right";
import { useMemo, type ReactElement } from "react";
import { NAMESPACE, tryOnCell, type FunctionInfo } from "../../reference";
import type { SelectedCell } from "../../jobs/insert-formula";
import type { Cell } from "../../workbook";
import { FOCUS_RING, THIN_LINE, useCommonStyles } from "../controls/styles";
import { FunctionDetails } from "./FunctionDetails";

const useStyles = makeStyles({
  entry: { borderBottom: THIN_LINE },
  toggle: {
    display: "grid",
    gridTemplateColumns: "16px auto minmax(0, 1fr)",
    alignItems: "center",
    columnGap: "6px",
    width: "100%",
    padding: "6px 0",
    border: "none",
    backgroundColor: "transparent",
    color: "inherit",
    font: "inherit",
    textAlign: "start",
    cursor: "pointer",
    ":hover": { backgroundColor: tokens.colorSubtleBackgroundHover },
    ":focus-visible": FOCUS_RING,
  },
  result: { color: tokens.colorBrandForeground2, textAlign: "end" },
  description: { gridColumn: "2 / -1" },
});

/** The cell as Excel hands it to a function. */
function asArgument(cell: Cell): unknown {
  return typeof cell === "object" ? { type: "Error", basicValue: cell.error } : cell;
}

interface FunctionEntryProps {
  info: FunctionInfo;
  /** The selected cell, unless it is empty. */
  cell?: SelectedCell;
  isOpen: boolean;
  onToggle(): void;
}

export function FunctionEntry({ info, cell, isOpen, onToggle }: FunctionEntryProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const live = useMemo(
    () => cell && { address: cell.address, rows: tryOnCell(info.id, asArgument(cell.value)) },
    [info.id, cell],
  );
  const glimpse = live?.rows.flat().filter(Boolean).join(" · ").slice(0, 100);
  return (
    <li className={styles.entry}>
      <button type="button" aria-expanded={isOpen} className={styles.toggle} onClick={onToggle}>
        {isOpen ? <ChevronDown16Regular /> : <ChevronRight16Regular />}
        <span className={common.heading}>
          {NAMESPACE}.{info.name}
        </span>
        <span className={mergeClasses(common.hint, common.oneLine, styles.result)}>{!isOpen && glimpse}</span>
        <span className={mergeClasses(common.hint, !isOpen && common.oneLine, styles.description)}>
          {info.description}
        </span>
      </button>
      {isOpen && <FunctionDetails info={info} live={live} />}
    </li>
  );
}
