import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { ChevronDown16Regular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronRight16Regular } from "@fluentui/react-icons/svg/chevron-right";
import { useMemo, type ReactElement } from "react";
import { NAMESPACE, tryOnCell, type Found } from "../../reference";
import type { SelectedCell } from "../../jobs/insert-formula";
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

interface FunctionEntryProps {
  found: Found;
  /** The selected cell, unless it is empty. */
  cell?: SelectedCell;
  isOpen: boolean;
  onToggle(): void;
}

export function FunctionEntry({ found, cell, isOpen, onToggle }: FunctionEntryProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { info, description } = found;
  const result = useMemo(() => cell && tryOnCell(found, cell.value), [found, cell]);
  const glimpse = result?.flat().filter(Boolean).join(" · ").slice(0, 100);
  return (
    <li className={styles.entry}>
      <button type="button" aria-expanded={isOpen} className={styles.toggle} onClick={onToggle}>
        {isOpen ? <ChevronDown16Regular /> : <ChevronRight16Regular />}
        <span className={common.heading}>
          {NAMESPACE}.{info.name}
        </span>
        <span className={mergeClasses(common.hint, common.oneLine, styles.result)}>{!isOpen && glimpse}</span>
        <span className={mergeClasses(common.hint, !isOpen && common.oneLine, styles.description)}>{description}</span>
      </button>
      {isOpen && <FunctionDetails usage={found} address={cell?.address} result={result} />}
    </li>
  );
}
