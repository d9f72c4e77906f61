import { Button, makeStyles, mergeClasses, ProgressBar } from "@fluentui/react-components";
import { Add16Regular } from "@fluentui/react-icons/svg/add";
import { useState, type ReactElement } from "react";
import type { ParameterChoice, Scan } from "../../jobs/split";
import { counted, formatCount } from "../../workbook";
import type { ValueType } from "../../writing";
import { Choice } from "../controls/Choice";
import { bestFirst, matches, SearchField } from "../controls/SearchField";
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
  details: { flexShrink: 0, gap: "6px" },
  // Most are text, which leaves more of the line to the name.
  textType: { width: "62px" },
  otherType: { width: "118px" },
  add: { justifyContent: "flex-start" },
});

function describe(scan: Scan | undefined, rowCount: number): string {
  if (scan?.needsLinks) return "The parameters are in the links behind the captions.";
  if (!scan?.done) return `Looking for parameters… ${formatShare(scan?.rowsRead ?? 0, rowCount)}`;
  if (scan.parameters.length === 0) return "These URLs have no parameters, the name=value pairs after a ?";
  const names = counted(scan.parameters.length, "parameter");
  return `${scan.moreParameters ? "Over " : ""}${names} found, by share of rows`;
}

/** The name in what was typed, which may be written as in a link: `?name` or `&name=`. */
function nameIn(search: string, names: string[]): string {
  const typed = search.trim();
  return names.includes(typed) ? typed : typed.replace(/^[?&]|=.*/g, "").trim();
}

export function ParameterPicker({ plan }: { plan: Plan }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { source, scan, scanError, choices, setParameters } = plan;
  const [search, setSearch] = useState("");
  const [added, setAdded] = useState<string[]>([]);

  const found = new Map(scan?.parameters.map((parameter) => [parameter.name, parameter]));
  const types = new Map(choices.parameters.map(({ name, type }) => [name, type]));
  const names = [...new Set([...added, ...found.keys(), ...types.keys()])];
  const typed = nameIn(search, names);
  const matching = bestFirst(
    typed,
    names.filter((name) => matches(typed, name)),
    (name) => [name],
  );
  const shown = matching.filter((name, index) => index < MOST_ROWS || types.has(name));
  // In other capitals it would only repeat a listed column.
  const isNew = typed !== "" && matching[0]?.toLowerCase() !== typed.toLowerCase();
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

  function pick(name: string): void {
    if (!names.includes(name)) setAdded([name, ...added]);
    tick([name]);
    setSearch("");
  }

  function pickBest(): void {
    // Until every row has been read, a name that matches may still turn up.
    const best = matching[0] ?? (plan.awaitsScan ? undefined : typed);
    if (typed !== "" && best !== undefined) pick(best);
  }

  const areAllTicked = shown.every((name) => types.has(name));
  return (
    <>
      <SearchField label="Find or add a parameter" value={search} onChange={setSearch} onEnter={pickBest} />
      <div className={common.row}>
        <p className={mergeClasses(common.hint, common.grow)}>{!scanError && describe(scan, source.rowCount)}</p>
        {shown.length > 1 && (
          <TextButton onClick={() => (areAllTicked ? untick(shown) : tick(shown))}>
            {areAllTicked ? "Clear all" : `Select all ${shown.length}`}
          </TextButton>
        )}
      </div>
      {plan.awaitsScan && !scan?.needsLinks && (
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
                <div className={mergeClasses(common.row, styles.details)}>
                  <span className={common.hint}>{formatShare(parameter?.share ?? 0, 1)}</span>
                  {type === undefined ? (
                    <span className={styles.textType} />
                  ) : (
                    <Choice
                      aria-label={`Type of ${name}`}
                      size="small"
                      className={type === "text" ? styles.textType : styles.otherType}
                      options={TYPES}
                      value={type}
                      onChange={(type) => choose([{ name, type }])}
                    />
                  )}
                </div>
              </TickRow>
            );
          })}
        </ul>
      )}
      {matching.length > shown.length && (
        <p className={common.hint}>Search to find the other {formatCount(matching.length - shown.length)}.</p>
      )}
      {isNew && (
        <Button size="small" icon={<Add16Regular />} className={styles.add} onClick={() => pick(typed)}>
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
