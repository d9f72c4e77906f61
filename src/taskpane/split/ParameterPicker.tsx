import { Button, makeStyles, mergeClasses, ProgressBar } from "@fluentui/react-components";
import { Add16Regular } from "@fluentui/react-icons/svg/add";
import { useState, type ReactElement } from "react";
import type { ParameterChoice, Scan } from "../../jobs/split";
import { counted, formatCount } from "../../workbook";
import type { ValueType } from "../../writing";
import { Choice } from "../controls/Choice";
import { matches, SearchField } from "../controls/SearchField";
import { useCommonStyles } from "../controls/styles";
import { TextButton } from "../controls/TextButton";
import { TickRow } from "../controls/TickRow";
import { formatShare } from "../share";
import type { Plan } from "./usePlan";

/** More rows would make ticking sluggish; the search reaches the rest. */
const MOST_ROWS = 100;

const TYPES: Record<ValueType, string> = {
  text: "Text",
  integer: "Integer",
  decimal: "Decimal",
  boolean: "TRUE/FALSE",
  date: "Date (ISO)",
};

const useStyles = makeStyles({
  share: { flexShrink: 0 },
  type: { flexShrink: 0, width: "80px" },
  add: { justifyContent: "flex-start" },
});

function describe(scan: Scan | undefined, rowCount: number): string {
  if (!scan?.done) return `Looking for parameters… ${formatShare(scan?.rowsRead ?? 0, rowCount)}`;
  if (scan.parameters.length === 0) return "These URLs have no parameters, the name=value pairs after a ?";
  const names = counted(scan.parameters.length, "parameter");
  return `${scan.moreParameters ? "Over " : ""}${names} found, by share of rows`;
}

export function ParameterPicker({ plan }: { plan: Plan }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { source, scan, scanError, choices, setParameters } = plan;
  const [search, setSearch] = useState("");
  const [added, setAdded] = useState<string[]>([]);

  const found = new Map(scan?.parameters.map((parameter) => [parameter.name, parameter]));
  const types = new Map(choices.parameters.map(({ name, type }) => [name, type]));
  const names = [...new Set([...added, ...found.keys(), ...types.keys()])];
  const matching = names.filter((name) => matches(search, name));
  const shown = matching.filter((name, index) => index < MOST_ROWS || types.has(name));
  const typed = search.trim();
  const suggestions = choices.parameters.flatMap(({ name, type }): ParameterChoice[] => {
    const suggested = (scan?.done && found.get(name)?.suggestedType) || "text";
    return type === "text" && suggested !== "text" ? [{ name, type: suggested }] : [];
  });

  /** Ticks or retypes some names. Columns are added in the order of ticking. */
  function choose(changes: ParameterChoice[]): void {
    setParameters([...new Map([...choices.parameters, ...changes].map((choice) => [choice.name, choice])).values()]);
  }

  function untick(names: string[]): void {
    setParameters(choices.parameters.filter(({ name }) => !names.includes(name)));
  }

  function tick(names: string[]): void {
    choose(names.map((name) => ({ name, type: types.get(name) ?? plan.typeOf(name) })));
  }

  function addTyped(): void {
    if (typed === "") return;
    if (!names.includes(typed)) setAdded([typed, ...added]);
    tick([typed]);
    setSearch("");
  }

  const areAllTicked = shown.every((name) => types.has(name));
  return (
    <>
      <SearchField label="Find or add a parameter" value={search} onChange={setSearch} onEnter={addTyped} />
      <div className={common.row}>
        <p className={mergeClasses(common.hint, common.grow)}>{!scanError && describe(scan, source.rowCount)}</p>
        {shown.length > 1 && (
          <TextButton onClick={() => (areAllTicked ? untick(shown) : tick(shown))}>
            {areAllTicked ? "Clear all" : `Select all ${shown.length}`}
          </TextButton>
        )}
      </div>
      {!scanError && !scan?.done && (
        <ProgressBar aria-label="Looking for parameters" max={source.rowCount} value={scan?.rowsRead ?? 0} />
      )}
      {shown.length > 0 && (
        <ul aria-label="Parameters" className={mergeClasses(common.plainList, common.scrollingList)}>
          {shown.map((name) => {
            const [parameter, type] = [found.get(name), types.get(name)];
            return (
              <TickRow
                key={name}
                label={name}
                title={parameter ? `${name}=${parameter.example.slice(0, 200)}` : name}
                checked={type !== undefined}
                onChange={(isTicked) => (isTicked ? tick([name]) : untick([name]))}
              >
                <span className={mergeClasses(common.hint, styles.share)}>{formatShare(parameter?.share ?? 0, 1)}</span>
                {type === undefined ? (
                  <span className={styles.type} />
                ) : (
                  <Choice
                    aria-label={`Type of ${name}`}
                    size="small"
                    className={styles.type}

                    options={TYPES}
                    value={type}
                    onChange={(type) => choose([{ name, type }])}
                  />
                )}
              </TickRow>
            );
          })}
        </ul>
      )}
      {matching.length > shown.length && (
        <p className={common.hint}>Search to find the other {formatCount(matching.length - shown.length)}.</p>
      )}
      {typed !== "" && !names.includes(typed) && (
        <Button size="small" icon={<Add16Regular />} className={styles.add} onClick={addTyped}>
          <span className={common.oneLine}>Add “{typed}”</span>
        </Button>
      )}

      {suggestions.length > 0 && (
        <div>
          <p className={common.hint}>
            Every value fits: {suggestions.map(({ name, type }) => `${name} as ${TYPES[type]}`).join(", ")}.
          </p>
          <TextButton onClick={() => choose(suggestions)}>Use suggested types</TextButton>
        </div>
      )}
    </>
  );
}
