import type { Anchor, NumberFormats, Task } from "../workbook";

const FORMATS_PER_REQUEST = 20_000;

/** Gives each cell of a column, from `start` down, its own number format. */
export async function setEachFormat(task: Task, anchor: Anchor, start: number, formats: string[]): Promise<void> {
  const slices: NumberFormats[] = [];
  for (let offset = 0; offset < formats.length; offset += FORMATS_PER_REQUEST) {
    const some = formats.slice(offset, offset + FORMATS_PER_REQUEST);
    const [first = "General"] = some;
    const format = some.every((other) => other === first) ? first : some;
    slices.push({ place: { anchor, offset: start + offset, rowCount: some.length }, format });
  }
  await Promise.all(slices.map((slice) => task.write((workbook) => workbook.setFormats([slice]))));
}
