import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { Table20Regular } from "@fluentui/react-icons/svg/table";
import type { ReactElement } from "react";
import { read } from "../../core";
import type { Scan } from "../../jobs/split";
import type { Source } from "../../source";
import { counted } from "../../workbook";
import { Notice } from "../controls/Notice";
import { useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";

const useStyles = makeStyles({
  icon: { flexShrink: 0, color: tokens.colorBrandForeground1, "@media (max-width: 290px)": { display: "none" } },
  card: { gap: "12px", paddingBottom: "4px" },
  header: { fontSize: tokens.fontSizeBase300, fontWeight: tokens.fontWeightSemibold },
  label: {
    fontSize: tokens.fontSizeBase200,
    display: "-webkit-box",
    WebkitBoxOrient: "vertical",
    WebkitLineClamp: 3,
    overflow: "hidden",
  },
});

function describeLinks(source: Source, scan: Scan | undefined): string | undefined {
  const count = Math.max(source.sampleLinks, scan?.links ?? 0);
  if (count === 0) return undefined;
  const isExact = scan?.done || source.sample.length >= source.rowCount;
  return `Reading ${isExact ? "" : "at least "}${counted(count, "cell")} by the link behind the caption.`;
}

function startsWithoutUrls({ sample }: Source): boolean {
  return sample.every((cell) => ["blank", "unreadable"].includes(read(cell).kind));
}

interface SourceCardProps {
  source: Source;
  scan?: Scan;
  onPaste(): void;
}

/** Says which cells the pane took from the selection. */
export function SourceCard({ source, scan, onPaste }: SourceCardProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const header = source.header && source.label.startsWith(source.header) ? source.header : "";
  const links = describeLinks(source, scan);
  return (
    <section aria-label="Source" className={common.stack}>
      <div className={mergeClasses(common.card, common.row, styles.card)}>
        <Table20Regular className={styles.icon} />
        <div className={common.grow}>
          <p role="status" className={mergeClasses(common.paragraph, styles.label)}>
            <bdi className={styles.header}>{header}</bdi>
            {source.label.slice(header.length)}
          </p>
          {links && <p className={common.hint}>{links}</p>}
          <TextButton onClick={onPaste}>Paste a list instead</TextButton>
        </div>
      </div>
      {startsWithoutUrls(source) && (
        <Notice intent="warning">The first rows hold no URLs. Check that the right column is selected.</Notice>
      )}
    </section>
  );
}
