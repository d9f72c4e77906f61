import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { exportSummary, summarize, type SummaryChoices } from "../../jobs/summary";
import type { Source } from "../../source";
import type { JobOptions } from "../../workbook";
import { JobProgress } from "../controls/JobProgress";
import { ErrorNotice, Notice } from "../controls/Notice";
import { useLostFocus } from "../controls/useLostFocus";
import { useSession } from "../session";
import type { SourceState } from "../source/useSource";
import { useJob } from "../useJob";

/** Reports a step's progress as the first or second half of the job's. */
function halfOf({ signal, onProgress }: JobOptions, half: 0 | 1): JobOptions {
  return { signal, onProgress: ({ phase, fraction }) => onProgress?.({ phase, fraction: (half + fraction) / 2 }) };
}

export function ExportButton({ choices, source }: { choices?: SummaryChoices; source: SourceState }): ReactElement {
  const { workbook } = useSession();
  const job = useJob();
  const [sheetName, setSheetName] = useState<string>();
  const button = useLostFocus<HTMLButtonElement>(!job.running && (sheetName ?? job.error) !== undefined);

  function exportTable(cells: Source, wanted: SummaryChoices): void {
    setSheetName(undefined);
    job.start(
      "Adding the table",
      async (options) => {
        // The chart of a long column may be older than the last edit, so the table is counted afresh.
        const table = await summarize(workbook, cells, wanted, { ...halfOf(options, 0), mayReadLinks: true });
        const name = await exportSummary(workbook, table, halfOf(options, 1));
        source.keep();
        setSheetName(name);
      },
      { cancellable: true },
    );
  }

  if (job.running) return <JobProgress running={job.running} />;
  return (
    <>
      <ErrorNotice error={job.error} onDismiss={job.clearError} />
      {sheetName !== undefined && (
        <Notice intent="success" onDismiss={() => setSheetName(undefined)}>
          Added the sheet “{sheetName}”.
        </Notice>
      )}
      <Button
        ref={button}
        appearance="primary"
        disabled={!choices}
        onClick={() => choices && source.value && exportTable(source.value, choices)}
      >
        Put full table on a new sheet
      </Button>
    </>
  );
}
