import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { Table20Regular } from "@fluentui/react-icons/svg/table";
import { useState, type ReactElement } from "react";
import type { Scan } from "../../jobs/split";
import type { Corrections, SheetSource } from "../../source";
import { cellAddress, counted } from "../../workbook";
import { Notice } from "../controls/Notice";
import { useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";
import { Toggle } from "../controls/Toggle";
import { useLostFocus } from "../controls/useLostFocus";
import { useSession } from "../session";
import { startsWithUrls } from "./follow";
import { RowFields } from "./RowFields";

const useStyles = makeStyles({
  icon: { flexShrink: 0, color: tokens.colorBrandForeground1, "@media (max-width: 290px)": { display: "none" } },
  card: { paddingBottom: "4px" },
  top: { gap: "12px" },
  actions: { display: "flex", flexWrap: "wrap", columnGap: "16px" },
  links: { paddingBottom: "4px" },
  header: { fontSize: tokens.fontSizeBase300, fontWeight: tokens.fontWeightSemibold },
  label: {
    fontSize: tokens.fontSizeBase200,
    display: "-webkit-box",
    WebkitBoxOrient: "vertical",
    WebkitLineClamp: 3,
    overflow: "hidden",
  },
});

function describeLinks(source: SheetSource, scan: Scan | undefined): string {
  if (source.linkSearch === "none") return "Reading the text of the cells, not their links.";
  const count = Math.max(source.sampleLinks, scan?.links ?? 0);
  if (count === 0) return "Reading a link's address wherever it differs from the text.";
  const isExact = scan?.done || source.sample.length >= source.rowCount;
  return `Reading ${isExact ? "" : "at least "}${counted(count, "cell")} by the link behind the caption.`;
}

interface SourceCardProps {
  source: SheetSource;
  scan?: Scan;
  onCorrect(change: Corrections): void;
  onPaste(): void;
}

/** Says which cells the pane took from the selection, and lets the user correct that. */
export function SourceCard({ source, scan, onCorrect, onPaste }: SourceCardProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [isOpen, setOpen] = useState(false);
  // The button that asks for the links goes once it is pressed.
  const section = useLostFocus<HTMLElement>(useSession().linksAllowedFor === source);
  const { area, header = "", label, linkSearch, nextList } = source;
  const hasLinks = source.hasLinks || linkSearch !== "captions" || Boolean(scan?.links);
  return (
    <section ref={section} tabIndex={-1} aria-label="Source" className={common.stack}>
      <div className={mergeClasses(common.card, styles.card)}>
        <div className={mergeClasses(common.row, styles.top)}>
          <Table20Regular className={styles.icon} />
          <div className={common.grow}>
            <p role="status" className={mergeClasses(common.paragraph, styles.label)}>
              <bdi className={styles.header}>{header}</bdi>
              {label.slice(header.length)}
            </p>
            {nextList !== undefined && (
              <p className={common.hint}>The list from {cellAddress(nextList, area.column)} down is not included.</p>
            )}
            <div className={styles.actions}>
              <TextButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
                Change rows
              </TextButton>
              <TextButton onClick={onPaste}>Paste a list instead</TextButton>
            </div>
          </div>
        </div>
        {isOpen && <RowFields source={source} onCorrect={onCorrect} />}
        {hasLinks && (
          <div className={styles.links}>
            <Toggle
              label="Use link addresses"
              checked={linkSearch !== "none"}
              onChange={(readsLinks) => onCorrect({ readsLinks })}
            />
            <p className={common.hint}>{describeLinks(source, scan)}</p>
          </div>
        )}
      </div>
      {!startsWithUrls(source) && (
        <Notice intent="warning">The first rows hold no URLs. Check that the right column is selected.</Notice>
      )}
    </section>
  );
}
