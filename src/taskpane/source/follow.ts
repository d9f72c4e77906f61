import { read } from "../../core";
import { detectSource, isSameSource, redetectSource, type Corrections, type SheetSource } from "../../source";
import { ahead, hasCode, overlap, Task, type Workbook } from "../../workbook";

/** How many blocks' corrections are kept. */
const MOST_CORRECTED = 20;

export function startsWithUrls({ sample }: SheetSource): boolean {
  return sample.some((cell) => read(cell).isReadable);
}

function isBeside({ list, columns }: SheetSource, { area }: SheetSource): boolean {
  const isInColumns = columns.some(({ index }) => index === area.column);
  return list.sheetId === area.sheetId && isInColumns && overlap({ ...list, column: area.column }, area);
}

/** Decides which source the pane shows as the selection moves. */
export class Follower {
  /** The one that the pane has. It stays the same object for as long as it says the same. */
  private shown: SheetSource | undefined;
  /** The last look, with any corrections made since. */
  private last: SheetSource | undefined;
  private corrected: SheetSource[] = [];
  /** While the selection is this one, the source stays. It is filled in by the first look. */
  private hold: { selection?: string } | undefined;

  constructor(private readonly workbook: Workbook) {}

  keep(): void {
    this.hold = {};
  }

  release(): void {
    this.hold = undefined;
  }

  correct(change: Corrections): void {
    if (!this.last) return;
    this.last = { ...this.last, corrections: { ...this.last.corrections, ...change } };
    this.corrected = [this.last, ...this.corrected].slice(0, MOST_CORRECTED);
  }

  /** `staysBeside` keeps a column of URLs while an empty cell, or another column of its data without any, is selected. */
  async look(signal: AbortSignal, staysBeside: boolean): Promise<SheetSource> {
    try {
      const source = await this.find(signal, staysBeside);
      if (signal.aborted) return source;
      this.last = source;
      return (this.shown = this.shown && isSameSource(this.shown, source) ? this.shown : source);
    } catch (error) {
      if (hasCode(error, "editing") && this.shown) return this.shown;
      if (!signal.aborted) this.shown = this.last = undefined;
      throw error;
    }
  }

  private async find(signal: AbortSignal, staysBeside: boolean): Promise<SheetSource> {
    const { workbook, last, hold } = this;
    const task = new Task(workbook, { signal });
    const detect = (): Promise<SheetSource> =>
      detectSource(workbook, last ? [last, ...this.corrected] : this.corrected, { signal });
    const again = async (kept: SheetSource): Promise<SheetSource | undefined> => {
      const source = await redetectSource(task, kept).catch((error) => {
        if (hasCode(error, "editing") || hasCode(error, "cancelled")) throw error;
      });
      // A new sheet may have the id of a deleted one.
      return source?.state.name === kept.state.name ? source : undefined;
    };
    if (!last) return detect();

    // All that may be needed is asked for at once, so that letting go of a source takes no longer than any other look.
    const isFreshHold = hold !== undefined && hold.selection === undefined;
    const staysForUrls = staysBeside && startsWithUrls(last);
    const selected = isFreshHold ? undefined : ahead(detect());
    const kept = hold || staysForUrls ? ahead(again(last)) : undefined;
    if (hold) {
      const selection = JSON.stringify(await new Task(workbook).read((reads) => reads.selection()));
      hold.selection ??= selection;
      if (hold.selection === selection) return (await kept) ?? selected ?? detect();
      if (this.hold === hold) this.release();
    }
    const following = selected ?? detect();
    if (!staysForUrls) return following;
    const isAside = await following.then(
      (source) => !startsWithUrls(source) && isBeside(source, last),
      (error) => hasCode(error, "empty"),
    );
    const source = isAside ? await kept : undefined;
    return source && source.header === last.header ? source : following;
  }
}
