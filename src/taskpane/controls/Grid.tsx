import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { shortened } from "./shortened";
import { FOCUS_RING, THIN_LINE, useCommonStyles } from "./styles";

/** More than fits in a cell of the grid. Laying out the rest of a 32,767-character value would only be slow. */
const SHOWN_CHARACTERS = 300;
const SHOWN_OF_HEADER = 80;

const useStyles = makeStyles({
  frame: {
    overflowX: "auto",
    scrollbarWidth: "thin",
    border: THIN_LINE,
    borderRadius: tokens.borderRadiusMedium,
    ":focus-visible": FOCUS_RING,
  },
  table: { ...typographyStyles.caption1, minWidth: "100%", borderCollapse: "collapse", border: "hidden" },
  cell: { maxWidth: "160px", height: "16px", padding: "3px 8px", border: THIN_LINE, textAlign: "start" },
  prefix: { display: "block", fontSize: tokens.fontSizeBase100, fontWeight: tokens.fontWeightRegular },
  name: { display: "block", width: "max-content", maxWidth: "160px", whiteSpace: "normal", overflowWrap: "anywhere" },
  wrapping: { overflowWrap: "anywhere" },
  header: {
    backgroundColor: tokens.colorBrandBackground2,
    color: tokens.colorBrandForeground2,
    fontWeight: tokens.fontWeightSemibold,
  },
});

interface GridProps {
  label: string;
  headers?: readonly string[];
  /** The start that the headers share. It gets a line of its own, so that more columns fit. */
  prefix?: string;
  rows: readonly { cells: readonly string[]; title?: string }[];
  /** Long text takes more lines instead of being cut short. */
  wraps?: boolean;
}

/** A few cells, drawn like the sheet. It scrolls sideways, by keyboard too. */
export function Grid({ label, headers, prefix = "", rows, wraps }: GridProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const cell = mergeClasses(wraps ? styles.wrapping : common.oneLine, styles.cell);
  return (
    <div role="group" aria-label={label} tabIndex={0} className={styles.frame}>
      <table className={styles.table}>
        {headers && (
          <thead>
            <tr>
              {headers.map((header, column) => (
                <th key={column} scope="col" title={header} className={mergeClasses(cell, styles.header)}>
                  {header.startsWith(prefix) && (
                    <span className={mergeClasses(common.oneLine, styles.prefix)}>{prefix}</span>
                  )}
                  <span className={styles.name}>
                    {shortened(header.startsWith(prefix) ? header.slice(prefix.length) : header, SHOWN_OF_HEADER)}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ cells, title }, row) => (
            <tr key={row} title={title && shortened(title, SHOWN_CHARACTERS)}>
              {cells.map((text, column) => (
                <td key={column} className={cell}>
                  {shortened(text, SHOWN_CHARACTERS)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
