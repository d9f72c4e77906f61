import type { Fixtures } from "./fixtures";
import type { Reads } from "./reads";
import type { Writes } from "./writes";

/**
 * All that the pane needs of a spreadsheet. A call is one round trip and is not a transaction: one that fails may have
 * been applied in part. Calls fail with a `JobError`; see `error.ts` for the codes that callers act on.
 */
export interface Workbook extends Reads, Writes {
  /**
   * Sends the calls that `calls` makes before its first `await` as one request. They run in order, the user can do
   * nothing between them, and if one fails they all do.
   */
  together<T>(calls: () => Promise<T>): Promise<T>;

  /** What only the self-check needs. */
  fixtures?: Fixtures;
}
