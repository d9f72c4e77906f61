import { parametersOf, read, type Reading } from "../../core";
import type { DataColumn, Source } from "../../source";
import { formatCount, textOf } from "../../workbook";
import { CONVERSIONS, headerKey, USUAL_EPOCH } from "../../writing";
import type { Destination, SplitChoices } from "./choices";
import { outputsOf, type Output } from "./outputs";
import type { Scan } from "./scan";
import type { Preview } from "./types";

const MOST_FORMULAS = 20_000;
const PREVIEW_ROWS = 8;
/** A table's headers have 255 characters at most; this leaves room for a number and a mark. */
const LONGEST_HEADER = 240;

export interface PlannedColumn {
  header: string;
  /** The existing column whose contents it takes over. */
  replaces?: DataColumn;
}

export interface Plan {
  destination: Destination;
  /** None when parameters go to rows. */
  outputs: Output[];
  /** On a new sheet, the headers of the columns copied from the source's, which come first. */
  copied: string[];
  /** One for each output, or else the parameter's name and value. */
  columns: PlannedColumn[];
  ownColumns: string[];
  writesHeaders: boolean;
  defaultPrefix: string;
}

/** Hands out headers that are unique among themselves and the existing columns, or finds the column to replace. */
export class Namer {
  readonly ownColumns: string[] = [];
  private readonly given = new Set<string>();
  private readonly existing = new Map<string, DataColumn[]>();

  constructor(
    columns: DataColumn[] = [],
    private readonly sourceColumn?: number,
    private readonly replaceOwn: string[] = [],
  ) {
    for (const column of columns) {
      const key = headerKey(column.header);
      this.existing.set(key, [...(this.existing.get(key) ?? []), column]);
    }
  }

  name(wanted: string, mayReplace = true): PlannedColumn {
    for (let number = 1; ; number++) {
      const header = wanted.slice(0, LONGEST_HEADER).replace(/[\ud800-\udbff]$/, "") + (number > 1 ? `_${number}` : "");
      const key = headerKey(header);
      if (this.given.has(key)) continue;
      this.given.add(key);
      const [column, twin] = this.existing.get(key) ?? [];
      if (!column) return { header };
      // Of two columns with one header, there is no telling which a split wrote.
      if (!mayReplace || twin || column.index === this.sourceColumn) continue;
      if (!column.ours) this.ownColumns.push(column.header);
      if (column.ours || this.replaceOwn.includes(column.header)) return { header: column.header, replaces: column };
    }
  }
}

export function planSplit(source: Source, choices: SplitChoices): Plan {
  const toRows = choices.mode === "rows";
  const sheet = source.kind === "sheet" ? source : undefined;
  const destination = toRows || !sheet ? "sheet" : choices.destination;
  const inPlace = destination === "sheet" ? undefined : sheet;
  const writesHeaders = inPlace?.headerRow !== null;
  const namer = new Namer(writesHeaders ? inPlace?.columns : [], inPlace?.area.column, choices.replaceOwn);

  const labels = toRows && sheet ? sheet.columns.map(({ label }) => label) : [source.header ?? "URL"];
  const copied = inPlace ? [] : labels.map((label) => namer.name(label).header);
  const outputs = toRows ? [] : outputsOf(choices);
  const names = toRows ? ["parameter", "value"] : outputs.map(({ name }) => name);
  const defaultPrefix = source.header ? `${source.header.slice(0, 100)}_` : "";
  const columns = names.map((name) => namer.name((choices.prefix ?? defaultPrefix) + name));
  return { destination, outputs, copied, columns, ownColumns: namer.ownColumns, writesHeaders, defaultPrefix };
}

/** Why formulas could not give the same cells as values, as far as is known of the source. */
export function whyNoFormulas(source: Source, plan: Plan, found?: Pick<Scan, "links" | "errors">): string | undefined {
  if (plan.outputs.length < plan.columns.length) return "Parameters to rows are always written as values.";
  if (source.rowCount * plan.outputs.length > MOST_FORMULAS) {
    return `Formulas are limited to ${formatCount(MOST_FORMULAS)} cells, since more would slow the workbook down.`;
  }
  if (plan.outputs.some(({ type }) => type !== "text"))
    return "Formulas give text, so they cannot fill a typed column.";
  if (source.sampleLinks > 0 || found?.links) return "Formulas cannot see the address behind a link's caption.";
  if (source.sample.some((cell) => typeof cell === "object") || found?.errors) {
    return "Some cells hold an error such as #N/A, which formulas would repeat in every new column.";
  }
  const beyond = plan.outputs.find(({ formula }) => !formula);
  return beyond && `No single formula gives “${beyond.name.slice(0, 40)}” with these options.`;
}

/** The name and value cells of the rows that one URL becomes. */
export function parameterRows(reading: Reading, choices: SplitChoices): { name: string; value: string }[] {
  const parameters = parametersOf(reading);
  return parameters.length === 0 && choices.keepWithoutParameters ? [{ name: "", value: "" }] : parameters;
}

function shown({ get, type }: Output, reading: Reading): string {
  const value = get(reading);
  const converted =
    type === "text" || type === "date" ? undefined : CONVERSIONS[type].convert(String(value), USUAL_EPOCH);
  return textOf(converted ?? value);
}

/** What a split would write, from the sample alone. */
export function previewSplit(source: Source, choices: SplitChoices, scan?: Scan): Preview {
  const plan = planSplit(source, choices);
  const rows: Preview["rows"] = [];
  for (const cell of source.sample) {
    if (rows.length >= PREVIEW_ROWS) break;
    const reading = read(cell, choices.strict);
    const made =
      choices.mode === "rows"
        ? parameterRows(reading, choices).map(({ name, value }) => [name, value])
        : [plan.outputs.map((output) => shown(output, reading))];
    rows.push(...made.slice(0, PREVIEW_ROWS - rows.length).map((cells) => ({ source: textOf(cell), cells })));
  }
  const { destination, writesHeaders, defaultPrefix, ownColumns, columns } = plan;
  return {
    headers: columns.map(({ header }) => header),
    writesHeaders,
    rows,
    destination,
    defaultPrefix,
    replaces: columns.filter(({ replaces }) => replaces).map(({ header }) => header),
    ownColumns,
    formulasOff: whyNoFormulas(source, plan, scan),
  };
}
