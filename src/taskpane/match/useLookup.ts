import { useCallback, useState } from "react";
import { DEFAULT_MIN_SCORE } from "../../core";
import {
  copiedKey,
  countMatches,
  holdsPaths,
  identityOf,
  listUnmatched,
  lookUp,
  planLookup,
  type CountOptions,
  type LookupPreview,
  type Method,
  type Search,
} from "../../jobs/match";
import type { DataColumn, SheetSource, Source } from "../../source";
import { earlierKinds } from "../../writing";
import { useScopedState } from "../useScopedState";
import type { Action } from "../writing/WriteFooter";
import { actionFor, type FormContext } from "./form";
import { useCount, type Count } from "./useCount";
import { useOtherList, type OtherList } from "./useOtherList";
import { describeLeftOut, describeSeveral, lookupHeadline } from "./wording";

const MIN_SCORES = { likely: DEFAULT_MIN_SCORE, possible: 0.4, any: 0 };
export type Closeness = keyof typeof MIN_SCORES;

export interface Lookup {
  other: OtherList;
  method: Method;
  setMethod(method: Method): void;
  closeness: Closeness;
  setCloseness(closeness: Closeness): void;
  /** Of the other list, the columns that can be copied. */
  offered: DataColumn[];
  copied: DataColumn[];
  setCopied(columns: DataColumn[]): void;
  count: Count<LookupPreview>;
  action: Action | undefined;
  listUnmatched(): void;
}

/** All but the two lists themselves, and spacers. */
function copyable({ area, columns }: SheetSource, source: Source): DataColumn[] {
  const isSource = (index: number): boolean =>
    source.kind === "sheet" && source.area.sheetId === area.sheetId && source.area.column === index;
  return columns.filter(
    ({ index, header, sample }) =>
      index !== area.column && !isSource(index) && (header !== "" || sample.some((cell) => cell !== "")),
  );
}

export function useLookup(context: FormContext): Lookup {
  const { workbook, source, record, writing, isActive } = context;
  const other = useOtherList(source, isActive);
  const { list, choice } = other;
  const [chosen, setMethod] = useState<Method>();
  const [closeness, setCloseness] = useState<Closeness>("likely");
  const method = chosen ?? ([source, choice?.list].some((each) => each && holdsPaths(each)) ? "path" : "url");
  const minScore = MIN_SCORES[closeness];
  const count = useCount(
    useCallback(
      (options: CountOptions) => source && list && countMatches(workbook, source, { list, method, minScore }, options),
      [workbook, source, list, method, minScore],
    ),
    { source, other: choice?.list, choices: `${method} ${minScore}`, enabled: isActive && list !== undefined },
  );

  // Ticks go by header, which outlasts the inserting of columns.
  const [ticks, setTicks] = useScopedState<string[] | undefined>(
    `${choice?.sheetId} ${choice?.column?.heading}`,
    undefined,
  );
  const tickOf = (column: DataColumn): string => JSON.stringify(list && identityOf(list, column.index));
  const offered = list && source ? copyable(list, source) : [];
  const kindOf = source && record && earlierKinds(source, record);
  // Those that were copied before are ticked at first, so that they do not go stale.
  const copied = offered.filter((column) =>
    ticks ? ticks.includes(tickOf(column)) : list && kindOf?.(copiedKey({ list, method }, column)),
  );
  const search: Search | undefined = list && { list, method, minScore, copied };

  const action =
    search &&
    actionFor(context, {
      label: "Add match columns",
      title: "Matching",
      plan: (subject) => planLookup(subject, search),
      async write(subject, options) {
        const { counts, ...written } = await lookUp(workbook, subject, search, options);
        other.hold();
        return {
          ...written,
          headline: `${lookupHeadline(counts)} in “${search.list.state.name}”`,
          notes: [describeLeftOut(counts.rows, method)],
          warnings: [describeSeveral(counts)],
        };
      },
    });

  return {
    ...{ other, method, setMethod, closeness, setCloseness, offered, copied, count, action },
    setCopied: (columns) => setTicks(columns.map(tickOf)),
    listUnmatched() {
      if (!source || !search) return;
      writing.run("Listing", async (_, options) => {
        const written = await listUnmatched(workbook, source, search, options);
        other.hold();
        return { ...written, headline: `Entries of “${search.list.state.name}” that no row matches`, notes: [] };
      });
    },
  };
}
