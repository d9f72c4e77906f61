import { Button, makeStyles, mergeClasses, Textarea, tokens } from "@fluentui/react-components";
import { CheckmarkCircle16Filled } from "@fluentui/react-icons/svg/checkmark-circle";
import { DismissCircle16Filled } from "@fluentui/react-icons/svg/dismiss-circle";
import { Info16Regular } from "@fluentui/react-icons/svg/info";
import { SubtractCircle16Regular } from "@fluentui/react-icons/svg/subtract-circle";
import { useRef, useState, type ReactElement } from "react";
import { runSelfCheck, type CheckResult } from "../../jobs/self-check";
import { ErrorNotice, Notice } from "../controls/Notice";
import { Section } from "../controls/Section";
import { useCommonStyles } from "../controls/styles";
import { Waiting } from "../controls/Waiting";
import { useSession } from "../session";
import { useJob } from "../useJob";

const STATUSES = {
  pass: { word: "Passed", Icon: CheckmarkCircle16Filled },
  fail: { word: "Failed", Icon: DismissCircle16Filled },
  observed: { word: "Observed", Icon: Info16Regular },
  skipped: { word: "Skipped", Icon: SubtractCircle16Regular },
};

const useStyles = makeStyles({
  line: { alignItems: "flex-start" },
  icon: { flexShrink: 0, marginTop: "2px" },
  pass: { color: tokens.colorBrandForeground1 },
  fail: { color: tokens.colorPaletteRedForeground1 },
  observed: { color: tokens.colorNeutralForeground3 },
  skipped: { color: tokens.colorNeutralForeground3 },
});

function ResultLine({ name, status, detail }: CheckResult): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { word, Icon } = STATUSES[status];
  return (
    <li className={mergeClasses(common.row, styles.line)}>
      <Icon role="img" aria-label={word} className={mergeClasses(styles.icon, styles[status])} />
      <div className={common.grow}>
        {name}
        {detail && <p className={common.hint}>{detail}</p>}
      </div>
    </li>
  );
}

function Verdict({ results }: { results: CheckResult[] }): ReactElement {
  const count = (wanted: string): number => results.filter(({ status }) => status === wanted).length;
  return (
    <Notice intent={count("fail") > 0 ? "error" : "success"}>
      {count("pass")} passed, {count("fail")} failed{count("skipped") > 0 && `, ${count("skipped")} skipped`}.
    </Notice>
  );
}

function Report({ text }: { text: string }): ReactElement {
  const common = useCommonStyles();
  const box = useRef<HTMLTextAreaElement>(null);
  const [message, setMessage] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setMessage("Copied.");
    } catch {
      // Excel on the web does not always let a pane use the clipboard.
      box.current?.select();
      setMessage("The report is selected. Press Ctrl+C, or ⌘C on a Mac.");
    }
  }

  return (
    <>
      <Textarea ref={box} aria-label="Report" readOnly rows={5} value={text} textarea={{ className: common.code }} />
      <Button onClick={() => void copy()}>Copy report</Button>
      <p role="status" className={common.hint}>
        {message}
      </p>
    </>
  );
}

export function SelfCheckSection({ versions }: { versions: string }): ReactElement {
  const common = useCommonStyles();
  const { workbook } = useSession();
  const job = useJob();
  const [results, setResults] = useState<CheckResult[]>([]);
  const [report, setReport] = useState<string>();

  function check(): void {
    setResults([]);
    setReport(undefined);
    job.start(
      "Checking",
      async (options) => {
        const onResult = (result: CheckResult): void => setResults((last) => [...last, result]);
        const done = await runSelfCheck(workbook, { ...options, onResult });
        setReport(`${versions}\n${navigator.userAgent}\n${done.report}`);
      },
      { cancellable: true },
    );
  }

  return (
    <Section title="Self-check">
      <p className={common.hint}>
        Tries the formulas and a split in this copy of Excel. It works on sheets of its own, and then removes them. Its
        report holds none of your cells.
        {workbook.fixtures?.excel && " Excel may forget what Ctrl+Z would undo, so a blank workbook is best."}
      </p>
      <Button appearance="primary" disabledFocusable={job.running !== undefined} onClick={check}>
        Run self-check
      </Button>
      {job.running && (
        <>
          <Button disabledFocusable={!job.running.cancel} onClick={job.running.cancel}>
            Cancel
          </Button>
          {job.running.progress?.phase === "waiting" ? (
            <Notice intent="warning">Waiting for you to finish editing the cell, or to close the dialog.</Notice>
          ) : (
            <Waiting key={results.length} label={job.running.title} />
          )}
        </>
      )}
      <ErrorNotice error={job.error} />
      {report !== undefined && <Verdict results={results} />}
      <ul aria-label="Checks" className={mergeClasses(common.plainList, common.stack)}>
        {results.map((result) => (
          <ResultLine key={result.name} {...result} />
        ))}
      </ul>
      {report !== undefined && <Report text={report} />}
    </Section>
  );
}
