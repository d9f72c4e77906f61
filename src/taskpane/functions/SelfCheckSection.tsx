import { Button, makeStyles, mergeClasses, Textarea, tokens } from "@fluentui/react-components";
import { CheckmarkCircle16Filled } from "@fluentui/react-icons/svg/checkmark-circle";
import { DismissCircle16Filled } from "@fluentui/react-icons/svg/dismiss-circle";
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
  skipped: { word: "Skipped", Icon: SubtractCircle16Regular },
};

const useStyles = makeStyles({
  line: { alignItems: "flex-start" },
  icon: { flexShrink: 0, marginTop: "2px" },
  pass: { color: tokens.colorBrandForeground1 },
  fail: { color: tokens.colorPaletteRedForeground1 },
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
    job.start("Checking", async () => {
      const done = await runSelfCheck(workbook, { onResult: (result) => setResults((last) => [...last, result]) });
      setResults(done.results);
      setReport(`${versions}\n${navigator.userAgent}\n\n${done.report}`);
    });
  }

  return (
    <Section title="Self-check">
      <p className={common.hint}>
        Tries the formulas and a split in this copy of Excel. It works on a sheet of its own, and then removes it.
      </p>
      <Button appearance="primary" disabledFocusable={job.running !== undefined} onClick={check}>
        Run self-check
      </Button>
      <ErrorNotice error={job.error} />
      {report !== undefined && <Verdict results={results} />}
      <ul aria-label="Checks" className={mergeClasses(common.plainList, common.stack)}>
        {results.map((result) => (
          <ResultLine key={result.name} {...result} />
        ))}
      </ul>
      {job.running && <Waiting key={results.length} label="Checking" />}
      {report !== undefined && <Report text={report} />}
    </Section>
  );
}
