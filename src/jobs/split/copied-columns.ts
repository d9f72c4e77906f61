import { readAddresses, ROWS_PER_LINK_REQUEST, type SheetSource, type SourceChunk } from "../../source";
import { rowEnd, type Area, type Cell, type ColumnRead, type Task } from "../../workbook";
import { isOfUnknownSize, mergesUpTo, type ColumnWriter } from "../../writing";

// The columns beside a source, as Parameters to rows copies them.

const LINK_REQUESTS_IN_FLIGHT = 4;

/** A merged cell's value, and the offset of the first row that it does not cover. */
interface Label {
  cell: Cell;
  format: string;
  end: number;
}

export interface CopiedColumn {
  /** Over the source's rows. */
  area: Area;
  label: string;
  /** Its header as the cell holds it, if that is a number such as a date. */
  numberHeader?: { cell: number; format?: string };
  /** Some cell has a hyperlink, so its addresses get a column of their own. */
  hasLinks: boolean;
  /** By offset, the cells that start a merge down the column, each with how many rows it may cover. */
  labels: Map<number, number>;
  /** One that starts above the source's rows. */
  firstLabel: Label | undefined;
}

/** The addresses behind some rows of a column, by offset. */
async function addressesIn(task: Task, area: Area, start: number, end: number): Promise<Map<number, string>> {
  const requests: Promise<Map<number, string>>[] = [];
  for (let offset = start; offset < end; offset += ROWS_PER_LINK_REQUEST) {
    requests.push(readAddresses(task, area, [{ offset, rowCount: Math.min(ROWS_PER_LINK_REQUEST, end - offset) }]));
  }
  return new Map((await Promise.all(requests)).flatMap((addresses) => [...addresses]));
}

async function findLinked(task: Task, areas: Area[]): Promise<Set<Area>> {
  const linked = new Set<Area>();
  const rowCount = areas[0]?.rowCount ?? 0;
  const step = ROWS_PER_LINK_REQUEST * Math.ceil(LINK_REQUESTS_IN_FLIGHT / (areas.length || 1));
  for (let start = 0; start < rowCount; start += step) {
    const unsure = areas.filter((area) => !linked.has(area));
    await Promise.all(
      unsure.map(async (area) => {
        if ((await addressesIn(task, area, start, Math.min(start + step, rowCount))).size > 0) linked.add(area);
      }),
    );
  }
  return linked;
}

/** A merge of unknown size is taken to run down its column, unless all in that column could as well run to the right. */
async function findLabels(task: Task, block: Area): Promise<Area[]> {
  const merges = (await mergesUpTo(task, block)).filter(
    ({ row, column }) => row >= block.row && column >= block.column,
  );
  const unknown = merges.filter(
    (merge) => isOfUnknownSize(merge) && merge.column + 1 < block.column + block.columnCount,
  );
  const beside = await task.read((workbook) =>
    workbook.usedAreas(unknown.map((merge) => ({ ...merge, column: merge.column + 1 }))),
  );
  const sideways = new Set(unknown.filter((_, index) => !beside[index]));
  const starts = new Set(merges.map(({ row, column }) => `${row}:${column}`));
  // The cell beside it is empty too if that is the start of a merge of its own.
  const isVertical = (merge: Area): boolean =>
    isOfUnknownSize(merge)
      ? !sideways.has(merge) || starts.has(`${merge.row}:${merge.column + 1}`)
      : merge.rowCount > 1;
  const labelled = new Set(merges.filter(isVertical).map(({ column }) => column));
  return merges.map((merge) =>
    isOfUnknownSize(merge) && labelled.has(merge.column) ? { ...merge, rowCount: rowEnd(block) - merge.row } : merge,
  );
}

/** The label that starts above some rows of a column and reaches the first of them. */
async function labelAbove(task: Task, area: Area, labels: Area[]): Promise<Label | undefined> {
  const [merge] = labels.filter(({ row }) => row < area.row).sort((a, b) => b.row - a.row);
  if (!merge || rowEnd(merge) <= area.row) return undefined;
  const above = { ...area, row: merge.row, rowCount: area.row - merge.row };
  const [[first], [used]] = await task.read((workbook) =>
    Promise.all([workbook.read([{ ...above, rowCount: 1 }], { formats: true }), workbook.usedAreas([above])]),
  );
  if (!used || rowEnd(used) > merge.row + 1) return undefined;
  return { cell: first?.cells[0] ?? "", format: first?.formats?.[0] ?? "General", end: rowEnd(merge) - area.row };
}

/** Looks over the columns of the source's block, but for the source itself and for spacers. */
export async function findCopiedColumns(task: Task, source: SheetSource): Promise<CopiedColumn[]> {
  const { area, columns, headerRow, list } = source;
  const others = columns
    .filter(({ index }) => index !== area.column)
    .map(({ index, label }) => ({ label, area: { ...area, column: index } }));
  const areas = others.map((column) => column.area);
  const top = headerRow === null ? list.row : area.row;
  const block = {
    ...area,
    row: top,
    rowCount: rowEnd(area) - top,
    column: columns[0]?.index ?? area.column,
    columnCount: columns.length || 1,
  };
  const headerCells = headerRow === null ? [] : areas.map((other) => ({ ...other, row: headerRow, rowCount: 1 }));
  const [[headers, used], linked, labels] = await Promise.all([
    task.read((workbook) => Promise.all([workbook.read(headerCells, { formats: true }), workbook.usedAreas(areas)])),
    findLinked(task, areas),
    areas.length > 0 ? findLabels(task, block) : [],
  ]);
  const labelsIn = ({ column }: Area): Area[] => labels.filter((label) => label.column === column);
  const firstLabels = await Promise.all(areas.map((other) => labelAbove(task, other, labelsIn(other))));
  return others.flatMap((column, index) => {
    const [cell = "", format] = [headers[index]?.cells[0], headers[index]?.formats?.[0]];
    if (cell === "" && !used[index] && !firstLabels[index]) return [];
    return {
      ...column,
      numberHeader: typeof cell === "number" ? { cell, format } : undefined,
      hasLinks: linked.has(column.area),
      labels: new Map(labelsIn(column.area).map(({ row, rowCount }) => [row - area.row, rowCount])),
      firstLabel: firstLabels[index],
    };
  });
}

/** Copies one column's cells, a chunk at a time. */
export class ColumnCopier {
  private cells: Cell[] = [];
  private formats: string[] = [];
  private addresses = new Map<number, string>();
  private top = 0;
  private label: Label | undefined;

  constructor(private readonly column: CopiedColumn) {
    this.label = column.firstLabel;
  }

  get read(): ColumnRead {
    return { place: this.column.area, options: { errors: true, formats: true } };
  }

  /** Takes the column's part of the next chunk, and gives a merged label to each row that it covers. */
  async load(task: Task, { offset, companions }: SourceChunk, index: number): Promise<void> {
    const { cells = [], formats = [] } = companions[index] ?? {};
    cells.forEach((cell, row) => {
      const covered = this.column.labels.get(offset + row);
      if (covered !== undefined) this.label = { cell, format: formats[row] ?? "General", end: offset + row + covered };
      else if (cell !== "") this.label = undefined;
      else if (this.label && offset + row < this.label.end)
        [cells[row], formats[row]] = [this.label.cell, this.label.format];
    });
    [this.cells, this.formats, this.top] = [cells, formats, offset];
    if (this.column.hasLinks) this.addresses = await addressesIn(task, this.column.area, offset, offset + cells.length);
  }

  copy(row: number, to: ColumnWriter): void {
    to.add(this.cells[row] ?? "", this.formats[row]);
  }

  copyAddress(row: number, to: ColumnWriter): void {
    to.add(this.addresses.get(this.top + row) ?? "");
  }
}
