import { useCallback, useState } from "react";
import type { KeyLevel } from "../../core";
import {
  countDuplicates,
  holdsPaths,
  markDuplicates,
  planDuplicates,
  type CountOptions,
  type DuplicatesPreview,
} from "../../jobs/match";
import type { Action } from "../writing/WriteFooter";
import { actionFor, type FormContext } from "./form";
import { useCount, type Count } from "./useCount";
import { describeLeftOut, describeRepeats, duplicatesHeadline } from "./wording";

export interface Duplicates {
  level: KeyLevel;
  setLevel(level: KeyLevel): void;
  count: Count<DuplicatesPreview>;
  action: Action | undefined;
}

export function useDuplicates(context: FormContext): Duplicates {
  const { workbook, source, isActive } = context;
  const [chosen, setLevel] = useState<KeyLevel>();
  const level = chosen ?? (source && holdsPaths(source) ? "path" : "url");
  const count = useCount(
    useCallback(
      (options: CountOptions) => source && countDuplicates(workbook, source, level, options),
      [workbook, source, level],
    ),
    { source, choices: level, enabled: isActive },
  );
  const action = actionFor(context, {
    label: "Mark duplicates",
    title: "Marking duplicates",
    plan: (subject) => planDuplicates(subject, level),
    async write(subject, options) {
      const { counts, ...written } = await markDuplicates(workbook, subject, level, options);
      const advice = "Nothing was deleted. To see the repeats, filter the is_first column for FALSE.";
      return {
        ...written,
        headline: duplicatesHeadline(counts),
        notes: [describeRepeats(counts), describeLeftOut(counts.rows, level), counts.groups > 0 ? advice : undefined],
      };
    },
  });
  return { level, setLevel, count, action };
}
