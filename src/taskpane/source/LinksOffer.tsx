import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Source } from "../../source";
import { counted } from "../../workbook";
import { Notice } from "../controls/Notice";
import { useCommonStyles } from "../controls/styles";
import { useSession } from "../session";

interface LinksOfferProps {
  source: Source;
  needsLinks: boolean;
  unchecked: number;
}

/** Asks before the links of a whole column are read, which Excel takes for a write. */
export function LinksOffer({ source, needsLinks, unchecked }: LinksOfferProps): ReactNode {
  const common = useCommonStyles();
  const { allowLinksFor } = useSession();
  if (!needsLinks && unchecked === 0) return null;
  return (
    <div className={common.stack}>
      <Notice intent="info">
        {needsLinks
          ? "These cells show captions, so counting needs the links behind them."
          : `Took ${counted(unchecked, "cell")} by the text alone, without looking for a link behind it.`}{" "}
        Reading the links may clear Excel’s undo history.
      </Notice>
      <Button onClick={() => allowLinksFor(source)}>Read the links</Button>
    </div>
  );
}
