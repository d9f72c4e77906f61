import { confirmSameShape, SourceReader, withHeader } from "../../source";
import { addressOf, counted, namedColumns, sourceChanged, type Anchor, type Task, type Strip } from "../../workbook";
import {
  confirmAligned,
  confirmUnfiltered,
  CONVERSIONS,
  findEpoch,
  findTextMethod,
  landingGuard,
  USUAL_EPOCH,
  Writer,
  type Change,
  type Replacement,
  type TextMethod,
} from "../../writing";
import { Counter } from "./counts";
import { fill, WRITING_SHARE } from "./fill";
import { Namer } from "./plan";
import { type Prepared } from "./prepare";
import type { Counts } from "./types";

/** The user's columns that a split depends on. All are undefined or empty for a pasted list. */
interface Anchored {
  source?: Strip;
  companions: Strip[];
  replaced: Anchor[];
  /** The columns on either side of the site. */
  sides: Anchor[];
}

/** A split up to the point of no return. */
export interface Staged {
  change: Change;
  counts: Counts;
  replacements: Replacement[];
  outcome: string;
  /** The cells that bad rows are counted from. */
  rows: Strip;
  /** The first cell of the results. */
  corner: Anchor;
}

async function anchorSource(
  task: Task,
  change: Change,
  { source, choices, plan, site, state }: Prepared,
): Promise<Anchored> {
  if (source.kind === "list") return { companions: [], replaced: [], sides: [] };
  const own = withHeader(source);
  const others = choices.mode === "rows" ? source.columns.filter(({ index }) => index !== own.column) : [];
  const replaced = plan.columns.flatMap(({ replaces }) => replaces ?? []);
  const sides = site ? [site.after.column, site.after.column + 1] : [];
  const columns = [own.column, ...[...others, ...replaced].map(({ index }) => index), ...sides];
  const anchors = await change.anchor(columns.map((column) => ({ ...own, column })));
  // Up to here everything went by position.
  await confirmSameShape(task, own.sheetId, state!);

  const body = (anchor: Anchor): Strip => ({
    anchor,
    offset: own.rowCount - source.rowCount,
    rowCount: source.rowCount,
  });
  return {
    source: body(anchors.shift()!),
    companions: anchors.splice(0, others.length).map(body),
    replaced: anchors.splice(0, replaced.length),
    sides: anchors,
  };
}

/** The headers to write, left to right, with the staged columns last; and the place of each planned column. */
function arrange({ source, plan: { copied, columns } }: Prepared): { headers: string[]; slots: number[] } {
  const namer = new Namer(source.kind === "sheet" ? source.columns : []);
  const added = columns.filter(({ replaces }) => !replaces);
  const staged = columns.filter(({ replaces }) => replaces);
  const order = new Map([...added, ...staged].map((column, index) => [column, copied.length + index]));
  return {
    headers: [
      ...copied,
      ...added.map(({ header }) => header),
      ...staged.map(({ header }) => namer.name(`${header} (new)`, false).header),
    ],
    slots: columns.map((column) => order.get(column)!),
  };
}

function formatOf({ plan, choices }: Prepared, index: number, method: TextMethod): string {
  const { type, isGeneral } = plan.outputs[index]!;
  return choices.formulas || isGeneral ? "General" : type === "text" ? method.format : CONVERSIONS[type].format;
}

/** Writes all results into new columns and checks them. Everything it does can still be taken back. */
export async function stage(task: Task, change: Change, prepared: Prepared): Promise<Staged> {
  const { workbook } = task;
  const { source, choices, plan, site, rowCount } = prepared;
  const anchored = await anchorSource(task, change, prepared);
  const { headers, slots } = arrange(prepared);
  const headerRows = Number(plan.writesHeaders);
  const layout = { headerRows, formulas: headers.map((_, slot) => choices.formulas && slot >= plan.copied.length) };
  if (site) await change.addColumns(site, layout, anchored.sides[0]!, anchored.sides[1]!);
  else await change.addSheet(choices.mode === "rows" ? "URL parameters" : "URL parts", layout, rowCount + 1);

  const { columns } = change;
  const first = { anchor: columns[0]!.anchor, offset: headerRows, rowCount };
  const method = await findTextMethod(workbook, { ...first, rowCount: 1 });
  const hasDates = plan.outputs.some(({ type }) => type === "date");
  const epoch = hasDates ? await findEpoch(workbook, { ...first, rowCount: 1 }) : USUAL_EPOCH;
  const guard = site && landingGuard(workbook, change, site);
  const writer = new Writer(workbook, columns, { method, headerRows, guard });
  if (plan.writesHeaders) headers.forEach((header, slot) => writer.add(slot, header));
  await writer.finish();

  // Results line up with the source on its own sheet, and with its copy on a new one.
  const beside = site ? anchored.source! : first;
  const lined = [beside.anchor, ...anchored.replaced, ...columns.map(({ anchor }) => anchor)];
  const origin = (await confirmAligned(workbook, lined, rowCount + headerRows))[0]!;
  const firstCell = { row: origin.row + headerRows, column: origin.column };
  const { companions } = anchored;
  const options = {
    strict: choices.strict,
    companions: companions.map((place) => ({ place, options: { errors: true, formats: true } })),
  };
  const reader = new SourceReader(task, source, { ...options, place: anchored.source });
  const counter = new Counter();
  await fill({ task, prepared, reader, writer, counter, slots, firstCell, epoch });

  const followsSource = site && !site.tableId && plan.writesHeaders;
  await change.dress(site ? (followsSource ? (await workbook.looks([beside.anchor]))[0]!.bold : undefined) : true);
  if (plan.writesHeaders) await change.record(plan.columns.map(({ header }) => header));
  const [now, ...areas] = await confirmAligned(workbook, lined, rowCount + headerRows);
  if (choices.formulas && addressOf(now!) !== addressOf(origin)) throw sourceChanged();
  await reader.confirmUnchanged((done) => task.report("checking", WRITING_SHARE + (1 - WRITING_SHARE) * done));
  if (anchored.replaced.length > 0) await confirmUnfiltered(workbook, origin.sheetId);
  task.stopIfCancelled();

  const replacements = [...plan.columns.keys()]
    .filter((index) => plan.columns[index]!.replaces)
    .map((index, at) => ({
      staged: columns[slots[index]!]!,
      target: anchored.replaced[at]!,
      format: formatOf(prepared, index, method),
    }));
  const added = areas.slice(replacements.length, columns.length).map(({ column }) => column);
  return {
    change,
    counts: counter.counts({ links: reader.links, tooLong: writer.tooLong }),
    replacements,
    outcome: outcomeOf(change, rowCount, replacements.length, added),
    rows: anchored.source ?? first,
    corner: added.length > 0 ? first.anchor : anchored.replaced[0]!,
  };
}

function outcomeOf({ sheetName }: Change, rowCount: number, replaced: number, added: number[]): string {
  if (sheetName !== undefined) return `Wrote ${counted(rowCount, "row")} to the new sheet “${sheetName}”.`;
  if (replaced === 0) return `Added ${namedColumns(added)}.`;
  return `Replaced ${counted(replaced, "column")}${added.length > 0 ? ` and added ${namedColumns(added)}` : ""}.`;
}
