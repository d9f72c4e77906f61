import type { Reading } from "../../core";
import type { DataColumn, SheetSource } from "../../source";
import { textOf, type Cell } from "../../workbook";
import type { Kind, Output } from "../../writing";
import type { Answer } from "./matchers";
import type { OtherList, Search } from "./other-list";

type Subject = Pick<Search, "list" | "method">;

/** Tells a column from the others of its list by its header, which outlasts the inserting of columns. */
export function identityOf({ columns }: SheetSource, index: number): [label: string | undefined, twinsBefore: number] {
  const label = columns.find((column) => column.index === index)?.label;
  return [label, columns.filter((column) => column.label === label && column.index < index).length];
}

/** Results from another list, or by another method, get columns of their own. */
function outputKey({ list, method }: Subject, what: unknown): string {
  return JSON.stringify(["lookup", list.state.name, identityOf(list, list.area.column), method, what]);
}

export function copiedKey(search: Subject, { index }: DataColumn): string {
  return outputKey(search, identityOf(search.list, index));
}

/** What a lookup adds. A row with nothing to look for gets empty cells, since it is neither found nor missing. */
export function lookupOutputs(
  search: Search,
  other: OtherList,
  answerFor: (reading: Reading) => Answer | undefined,
): Output[] {
  const output = (name: string, kind: Kind, get: (answer: Answer) => Cell | undefined): Output => ({
    key: outputKey(search, name),
    name,
    kind,
    get(reading) {
      const answer = answerFor(reading);
      return (answer && get(answer)) ?? "";
    },
  });
  const closeness = [
    { ...output("score", "general", ({ score }) => score), format: "0.00" },
    output("runner_up", "text", ({ runnerUp }) => runnerUp),
  ];
  return [
    output("found", "general", ({ match }) => match !== undefined),
    output("match_count", "general", ({ match }) => match?.count ?? 0),
    output("match", "text", ({ match }) => match && (match.entry ?? textOf(other.cells[match.position] ?? ""))),
    ...(search.method === "closest" ? closeness : []),
    ...other.columns.map((column) => ({
      ...output(column.of.label, "general", ({ match }) => match && column.cellAt(match.position)),
      key: copiedKey(search, column.of),
      formatAt(reading: Reading) {
        const match = answerFor(reading)?.match;
        return match && column.formatAt(match.position);
      },
      // Not known until the list has been read.
      get format() {
        return column.allFormats[0];
      },
    })),
  ];
}
