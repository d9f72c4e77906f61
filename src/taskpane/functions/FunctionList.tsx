import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import { Info16Regular } from "@fluentui/react-icons/svg/info";
import { useMemo, useState, type ReactElement } from "react";
import { loadFunctions, searchFunctions } from "../../reference";
import { textOf } from "../../workbook";
import { Notice } from "../controls/Notice";
import { Page } from "../controls/Page";
import { SearchField } from "../controls/SearchField";
import { useCommonStyles } from "../controls/styles";
import { useLostFocus } from "../controls/useLostFocus";
import { Waiting } from "../controls/Waiting";
import { useLoad } from "../useLoad";
import { FunctionEntry } from "./FunctionEntry";
import { useSelectedCell } from "./useSelectedCell";

const useStyles = makeStyles({ about: { alignSelf: "flex-start", margin: "-6px -8px" } });

interface FunctionListProps {
  isActive: boolean;
  isBackFromAbout: boolean;
  onAbout(): void;
}

export function FunctionList({ isActive, isBackFromAbout, onAbout }: FunctionListProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [search, setSearch] = useState("");
  const [openId, setOpenId] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const functions = useLoad(loadFunctions, true, attempt);
  const cell = useSelectedCell(isActive);
  const find = useMemo(() => searchFunctions(functions.value ?? []), [functions.value]);
  const matching = useMemo(() => find(search), [find, search]);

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
          {matching.map((found) => (
            <FunctionEntry
              key={found.info.id}
              found={found}
              cell={cell}
              isOpen={found.info.id === openId}
              onToggle={() => setOpenId(found.info.id === openId ? undefined : found.info.id)}
            />
          ))}
        </ul>
      </div>
    </Page>
  );
}
