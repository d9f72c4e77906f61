import { Button, Link, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { useState, type MouseEvent, type ReactElement } from "react";
import {
  examplesOf,
  formulaFor,
  formulaOf,
  NAMESPACE,
  rowsOf,
  shown,
  signatureOf,
  tryOnCell,
  type Usage,
} from "../../reference";
import { insertFormula } from "../../jobs/insert-formula";
import { Grid } from "../controls/Grid";
import { ErrorNotice, Notice } from "../controls/Notice";
import { useCommonStyles } from "../controls/styles";
import { useSession } from "../session";
import { useJob } from "../useJob";

const MOST_CELLS_EACH_WAY = 20;

const useStyles = makeStyles({
  details: { gap: "12px", padding: "4px 0 12px 22px" },
  help: { alignSelf: "flex-start", fontSize: tokens.fontSizeBase200 },
  tight: { gap: "4px" },
  title: { color: tokens.colorNeutralForeground1, fontWeight: tokens.fontWeightSemibold },
});

/** A formula above what it gives. */
function Worked({ title, formula, rows }: { title: string; formula: string; rows?: string[][] }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const shownRows = (rows ?? [])
    .slice(0, MOST_CELLS_EACH_WAY)
    .map((row) => ({ cells: row.slice(0, MOST_CELLS_EACH_WAY) }));
  return (
    <div className={mergeClasses(common.stack, styles.tight)}>
      <h2 className={mergeClasses(common.hint, styles.title)}>{title}</h2>
      <code className={common.code}>{formula}</code>
      {rows?.flat().some(Boolean) ? (
        <Grid label={title} rows={shownRows} wraps={rows[0]?.length === 1} />
      ) : (
        <p className={common.hint}>{rows ? "The result is empty." : "Insert the formula to see its result."}</p>
      )}
    </div>
  );
}

interface FunctionDetailsProps {
  usage: Usage;
  /** Of the selected cell, unless that is empty. */
  address?: string;
  /** What the function gives for that cell, if it can be told. */
  result?: string[][];
}

export function FunctionDetails({ usage, address, result }: FunctionDetailsProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { workbook } = useSession();
  const job = useJob();
  const [insertedAt, setInsertedAt] = useState<string>();
  const { info } = usage;
  const [example] = examplesOf(info.id);

  function insert({ detail: clickCount }: MouseEvent): void {
    if (clickCount > 1) return;
    setInsertedAt(undefined);
    job.start("Inserting", () =>
      insertFormula(
        workbook,
        (selected) => formulaFor(usage, selected),
        (value) => tryOnCell(usage, value),
      ).then(setInsertedAt),
    );
  }

  return (
    <div className={mergeClasses(common.stack, styles.details)}>
      <div className={mergeClasses(common.stack, styles.tight)}>
        <code className={common.code}>{signatureOf(info)}</code>
        {info.parameters.map(({ name, description }) => (
          <p key={name} className={common.hint}>
            <span className={styles.title}>{name}</span> {description}
          </p>
        ))}
      </div>
      {example && (
        <Worked
          title="Example"
          formula={formulaOf(info.id, example)}
          rows={rowsOf(example.result).map((row) => row.map(shown))}
        />
      )}
      {address && <Worked title={`For ${address}`} formula={formulaFor(usage, address)} rows={result} />}
      <Button appearance="primary" disabledFocusable={!address || job.running !== undefined} onClick={insert}>
        Insert formula
      </Button>
      {!address && <p className={common.hint}>First select the cell that holds the URL.</p>}
      <ErrorNotice error={job.error} onDismiss={job.clearError} />
      {insertedAt && (
        <Notice intent="success" onDismiss={() => setInsertedAt(undefined)}>
          Inserted in {insertedAt}.
        </Notice>
      )}
      <Link inline href={`help.html${new URL(info.helpUrl).hash}`} target="_blank" className={styles.help}>
        More about {NAMESPACE}.{info.name}
      </Link>
    </div>
  );
}
