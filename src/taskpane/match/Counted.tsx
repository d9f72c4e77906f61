import type { ReactNode } from "react";
import { hasCode } from "../../workbook";
import { JobProgress } from "../controls/JobProgress";
import { ErrorNotice } from "../controls/Notice";
import { useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";
import { LinksOffer } from "../source/LinksOffer";
import type { Count } from "./useCount";

interface CountedProps<T> {
  count: Count<T>;
  children(value: T): ReactNode;
}

/** The outcome of a count, or what stands in its way. */
export function Counted<T extends { unchecked: number }>({ count, children }: CountedProps<T>): ReactNode {
  const common = useCommonStyles();
  const { value, error, interim, lists, isFollowed, isCancelled, cancel, restart } = count;
  if (!lists) return null;
  if (hasCode(error, "needs-consent")) return <LinksOffer source={lists} needsLinks unchecked={0} />;
  if (!value && !error && !isCancelled) {
    return <JobProgress running={{ title: "Counting", progress: interim, cancel }} takesFocus={false} />;
  }
  return (
    <div className={common.stack}>
      <ErrorNotice error={error} />
      {value && children(value)}
      {value && <LinksOffer source={lists} needsLinks={false} unchecked={value.unchecked} />}
      {(!value || (!isFollowed && lists.kind === "sheet")) && <TextButton onClick={restart}>Count again</TextButton>}
    </div>
  );
}
