import { hasCode, JobError } from "../workbook";
import { explain } from "./errors";

/** Excel on the web has been known never to answer. */
const PATIENCE_MS = 120_000;
/** Each item adds up to 2 kB to a request. */
const ITEMS_PER_REQUEST = 1000;

/** Queues some work, and returns what gathers the answer afterwards. */
type Queue<T> = (workbook: Excel.Workbook) => (() => T) | void;

function sync(context: Excel.RequestContext): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new JobError("busy", "Excel did not answer; please try again.")),
      PATIENCE_MS,
    );
    context
      .sync()
      .then(() => resolve(), reject)
      .finally(() => clearTimeout(timer));
  });
}

/** The work of one request, or of several in a row if there is very much of it. */
class Batch {
  /** Some of it has reached the workbook. */
  isApplied = false;
  private readonly queued: (() => void)[] = [];
  private context!: Excel.RequestContext;
  private settle!: (sent: Promise<void>) => void;
  private readonly sent = new Promise<void>((resolve) => (this.settle = resolve));

  async add<T>(queue: Queue<T>): Promise<T> {
    let gather: (() => T) | void = undefined;
    this.queued.push(() => (gather = queue(this.context.workbook)));
    try {
      await this.sent;
      return (gather as (() => T) | undefined)?.() as T;
    } catch (error) {
      throw explain(error);
    }
  }

  send(): void {
    this.settle(this.sendInTurn());
  }

  private async sendInTurn(): Promise<void> {
    while (this.queued.length > 0) {
      // Unlike `Excel.run`, a bare context keeps no reference to each range, so no request is needed to drop them.
      this.context = new Excel.RequestContext();
      for (const queue of this.queued.splice(0, ITEMS_PER_REQUEST)) queue();
      await sync(this.context);
      this.isApplied = true;
    }
  }
}

let open: Batch | undefined;

export async function together<T>(calls: () => Promise<T>): Promise<T> {
  const [outer, batch] = [open, new Batch()];
  let answers: Promise<T>;
  open = batch;
  try {
    answers = calls();
  } finally {
    open = outer;
  }
  batch.send();
  try {
    return await answers;
  } catch (error) {
    // "editing" promises that nothing was applied, so that a write may be sent again.
    if (batch.isApplied && hasCode(error, "editing")) throw new JobError("busy", (error as JobError).message, error);
    throw error;
  }
}

/** One round trip, or a part of the one that `together` is gathering. */
export function request<T = void>(queue: Queue<T>): Promise<T> {
  return open ? open.add(queue) : together(() => request(queue));
}

/** Does the same for each item. */
export function requestEach<Item, T = void>(
  items: Item[],
  queue: (workbook: Excel.Workbook, item: Item) => (() => T) | void,
): Promise<T[]> {
  const each = (): Promise<T[]> => Promise.all(items.map((item) => request((workbook) => queue(workbook, item))));
  return open ? each() : together(each);
}
