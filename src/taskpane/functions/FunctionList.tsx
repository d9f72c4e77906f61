import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import { Info16Regular } from "@fluentui/react-icons/svg/info";
import { useCallback, useState, type ReactElement } from "react";
import { loadFunctions, signatureOf } from "../../reference";
import { readSelectedCell } from "../../jobs/insert-formula";
import { textOf } from "../../workbook";
import { Notice } from "../controls/Notice";
import { Page } from "../controls/Page";
import { matches, SearchField } from "../controls/SearchField";
import { useCommonStyles } from "../controls/styles";
import { useLostFocus } from "../controls/useLostFocus";
import { Waiting } from "../controls/Waiting";
import { useSession } from "../session";
import { useLoad } from "../useLoad";
import { FunctionEntry } from "./FunctionEntry";

const useStyles = makeStyles({ about: { alignSelf: "flex-start", margin: "-6px -8px" } });

interface FunctionListProps {
  isActive: boolean;
  isBackFromAbout: boolean;
  onAbout(): void;
}

export function FunctionList({ isActive, isBackFromAbout, onAbout }: FunctionListProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { workbook, revision, mayRead } = useSession();
  const [search, setSearch] = useState("");
  const [openId, setOpenId] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const functions = useLoad(loadFunctions, true, attempt);
  const readCell = useCallback(() => readSelectedCell(workbook), [workbook]);
  const selected = useLoad(readCell, isActive && mayRead, revision).value;
  const cell = selected?.value === "" ? undefined : selected;

  // People may start as they would in a cell.
  const words = search.replace(/^\s*=?(url\.)?/i, "");
  const matching = (functions.value ?? []).filter((info) => matches(words, signatureOf(info), info.description));
  const byName = matching.filter(({ name }) => matches(words, name));

  const about = (
    <Button
      ref={useLostFocus<HTMLButtonElement>(isBackFromAbout)}
      appearance="subtle"
      size="small"
      icon={<Info16Regular />}
      className={styles.about}
      onClick={onAbout}
    >
      About URL Tools
    </Button>
  );

  return (
    <Page footer={about}>
      <div className={common.stack}>
        <SearchField label="Search functions" value={search} onChange={setSearch} />
        <p className={mergeClasses(common.hint, common.oneLine)}>
          {cell
            ? `Results for ${cell.address}: ${textOf(cell.value).slice(0, 200)}`
            : "Select a URL to see what each one gives."}
        </p>
        {functions.error && (
          <>
            <Notice intent="error">The list of functions could not be loaded. Check your connection.</Notice>
            <Button onClick={() => setAttempt(attempt + 1)}>Try again</Button>
          </>
        )}
        {!functions.error && !functions.value && <Waiting label="Loading the functions" />}
        {functions.value && matching.length === 0 && <Notice intent="info">No function matches that search.</Notice>}
        <ul aria-label="Functions" className={common.plainList}>
          {[...new Set([...byName, ...matching])].map((info) => (
            <FunctionEntry
              key={info.id}
              info={info}
              cell={cell}
              isOpen={info.id === openId}
              onToggle={() => setOpenId(info.id === openId ? undefined : info.id)}
            />
          ))}
        </ul>
      </div>
    </Page>
  );
}
