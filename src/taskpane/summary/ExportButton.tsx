import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { exportSummary, type Summary } from "../../split";
import { JobProgress } from "../controls/JobProgress";
import { ErrorNotice, Notice } from "../controls/Notice";
import { useLostFocus } from "../controls/useLostFocus";
import { useSession } from "../session";
import type { SourceState } from "../source/useSource";
import { useJob } from "../useJob";

export function ExportButton({ summary, source }: { summary?: Summary; source: SourceState }): ReactElement {
  const { workbook } = useSession();
  const job = useJob();
  const [sheetName, setSheetName] = useState<string>();
  const button = useLostFocus<HTMLButtonElement>(!job.running && (sheetName ?? job.error) !== undefined);

  function exportTable(table: Summary): void {
    setSheetName(undefined);
    job.start(
      "Adding the table",
      async (options) => {
        const name = await exportSummary(workbook, table, options);
        await source.ignoreSelection();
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
      <Button ref={button} appearance="primary" disabled={!summary} onClick={() => summary && exportTable(summary)}>
        Put full table on a new sheet
      </Button>
    </>
  );
}
