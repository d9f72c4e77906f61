import { DEFAULT_MIN_SCORE } from "../../src/core";
import { chooseList, type Method, type Search, type Subject } from "../../src/jobs/match";
import { detectSource, type Source } from "../../src/source";
import { Task } from "../../src/workbook";
import { readRecord } from "../../src/writing";
import { workbook } from "../support/office";

/** A source, by default the selected one, as the pane hands it to a job. */
export async function subject(shown?: Source): Promise<Subject> {
  const [source, record] = await Promise.all([shown ?? detectSource(workbook), readRecord(new Task(workbook))]);
  return { source, record, placing: { destination: "after", prefix: null, replaceOwn: [] } };
}

/** A search of the list that the pane would guess, with the columns of these headers. */
export async function search(source: Source, method: Method, headers: string[] = []): Promise<Search> {
  const { list } = await chooseList(new Task(workbook), source, {});
  const copied = list!.columns.filter(({ label }) => headers.includes(label));
  return { list: list!, method, minScore: DEFAULT_MIN_SCORE, copied };
}
