import { columnEnd, fetchInHalves, halveRows, overlap, rowEnd, type Area, type Task } from "../workbook";

/** Excel may give a merge as its first cell alone. */
export function isOfUnknownSize({ rowCount, columnCount }: Area): boolean {
  return rowCount * columnCount === 1;
}

/** Excel tells only of merges that start in the range asked about, and of no more than 512 at once. */
export async function mergesUpTo(task: Task, area: Area): Promise<Area[]> {
  const fromA1 = { ...area, row: 0, column: 0, rowCount: rowEnd(area), columnCount: columnEnd(area) };
  const fetch = (areas: Area[]): Promise<Area[][]> => task.read((workbook) => workbook.merges(areas));
  return (await fetchInHalves([fromA1], fetch, halveRows)).flat();
}

/** For each target, the merges that reach it. One of unknown size may, if nothing lies between them. */
export async function reaching(task: Task, merges: Area[], targets: Area[]): Promise<Area[][]> {
  const reached = targets.map((target) => ({ target, merges: merges.filter((merge) => overlap(merge, target)) }));
  const doubts = reached.flatMap(({ target, merges: found }) =>
    merges
      .filter((merge) => isOfUnknownSize(merge) && !overlap(merge, target))
      .filter(({ row, column }) => row < rowEnd(target) && column < columnEnd(target))
      .map((merge) => {
        const rowCount = Math.max(target.row - merge.row, 0) + 1;
        return {
          merge,
          found,
          between: { ...merge, rowCount, columnCount: Math.max(target.column - merge.column, 0) + 1 },
        };
      }),
  );
  const used = await task.read((workbook) => workbook.usedAreas(doubts.map(({ between }) => between)));
  doubts.forEach(({ merge, found }, index) => {
    const values = used[index];
    if (!values || (rowEnd(values) === rowEnd(merge) && columnEnd(values) === columnEnd(merge))) found.push(merge);
  });
  return reached.map(({ merges }) => merges);
}

/** The merges that reach into an area, or may. Excel counts the question as a write. */
export async function mergesReaching(task: Task, area: Area): Promise<Area[]> {
  return (await reaching(task, await mergesUpTo(task, area), [area])).flat();
}
