import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Beliefs } from "./beliefs";
import { Book } from "./book";
import type { BatchMessage, BridgeSettings, Message, MessageKind, Reply, Theme } from "./bridge";
import type { FunctionCall, ResultCell } from "./calculator";
import { execute, type Batch } from "./protocol";
import { NOT_MODELLED, Refusal } from "./refusal";
import { Waits } from "./waits";
import { workbookApi } from "./workbook-api";

/** Of Excel on the web, for a request and for its answer. */
export const PAYLOAD_LIMIT = 5_000_000;

const TRANSPORT_ERROR = {
  internal: 5001,
  editing: 5004,
  dialogOpen: 5016,
  activityLimit: 5102,
  requestTooLarge: 5103,
  responseTooLarge: 5104,
  noSuchBinding: 3002,
};
const EVENT = { selectionChanged: 2, message: 33 };
const VISIBILITY_CHANGED: MessageKind = [65536, 65539];

/** How much of a request is applied before it fails. */
export type Failure = "nothing" | "half" | "all";

/** Besides a `Failure`: turned away with a code such as `InvalidRequestContext`, or left unapplied and unanswered. */
export type Fate = Failure | { code: string } | "unanswered";

export interface RequestRecord {
  /** Its place in `Host.requests`. */
  index: number;
  /** The methods called and the properties set, such as `Insert`, `Values` and `CopyFrom`. */
  names: Set<string>;
  /**
   * Whether office.js flags it as a write, which before ExcelApi 1.20 clears the user's undo history. Setting a property,
   * `add`, `insert`, `delete`, `clear`, `copyFrom` and `resize` are writes, and so are `getCellProperties` and
   * `getMergedAreasOrNullObject`. Loads, `select`, `activate` and the other `get…` methods modelled here are not.
   */
  isWrite: boolean;
  /** Which of `Host.waits` it belongs to, from 1. */
  wait: number;
  bytes: number;
  responseBytes: number;
  /** What the host took to answer. */
  milliseconds: number;
}

export const LIGHT_THEME: Theme = {
  bodyBackgroundColor: 0xffffff,
  bodyForegroundColor: 0x000000,
  controlBackgroundColor: 0xffffff,
  controlForegroundColor: 0x000000,
};

/** The host has only what the manifest asks for, so that using anything newer fails. */
export function bridgeSettings({ firstVisibility }: Beliefs, theme: Theme | null = LIGHT_THEME): BridgeSettings {
  const manifest = readFileSync(join(__dirname, "../../manifest.xml"), "utf8");
  const required = [...manifest.matchAll(/<Set Name="(\w+)" MinVersion="([\d.]+)"/g)];
  const sets = Object.fromEntries(required.map(([, name, version]) => [name!.toLowerCase(), version!]));
  const displayMode = ["Unknown", "Hidden", "Taskpane"].indexOf(firstVisibility);
  return { sets: { customfunctions: "1.9", customfunctionsruntime: "1.3", ...sets }, theme, displayMode };
}

/** Stands where Excel stands: answers what office.js sends, from a workbook of ours. */
export class Host {
  book!: Book;
  /** The add-in's requests to the workbook; not those of the function runtime. */
  requests: RequestRecord[] = [];
  /** Runs before each of those. It may change the workbook, hold the request up, or make it fail. */
  beforeRequest: ((request: RequestRecord) => Fate | void | Promise<Fate | void>) | undefined;
  /** Milliseconds that each of those spends on the network, half on the way here and half on the way back. */
  latency = 0;
  private readonly chain = new Waits();
  /** Uses of what is not modelled, and the host's own bugs. */
  readonly problems: unknown[] = [];
  private announceFunctions!: () => void;
  readonly functionsReady = new Promise<void>((resolve) => (this.announceFunctions = resolve));

  private readonly services = {
    "Microsoft.InternalService.AddinInternalService": { NotifyActionHandlerReady() {} },
    "Microsoft.AppRuntime.AppRuntimeService": {},
    "Microsoft.ExcelServices.CustomFunctions": {
      _SetOsfControlContainerReadyForCustomFunctions: () => this.announceFunctions(),
      _GetEnabledFeatures: () => [],
      SetInvocationArrayResults: (answers: never[]) => this.book.calculator.answer(answers),
    },
  };

  /** `raise` sends an event, with its messages, to the bridge. */
  constructor(private readonly raise: (event: number, messages: string[], kind?: MessageKind) => void) {
    this.reset();
  }

  /** Starts again on an empty workbook. */
  reset(): Book {
    this.book = new Book();
    this.book.onSelectionChanged = () => this.raise(EVENT.selectionChanged, []);
    this.book.calculator.deliver = (invocations) => {
      const messages = invocations.map((invocation) => JSON.stringify(invocation));
      void this.functionsReady.then(() => this.raise(EVENT.message, messages));
    };
    this.requests = [];
    this.beforeRequest = undefined;
    this.latency = this.waits = 0;
    return this.book;
  }

  /** Waits in a row, where requests that overlap count as one. Set it to 0 to count afresh. */
  get waits(): number {
    return this.chain.count;
  }
  set waits(count: number) {
    this.chain.restartAt(count);
  }

  /** Closes or opens the pane, whose page goes on running. */
  setPaneVisible(isVisible: boolean): void {
    this.raise(EVENT.message, [JSON.stringify({ visibility: isVisible ? "Visible" : "Hidden" })], VISIBILITY_CHANGED);
  }

  pageReloadedItself(): void {
    if (this.book.beliefs.reloadDetachesFunctions) this.book.calculator.deliver = undefined;
  }

  /** Calls functions as Excel would, in one batch. Each result is rows of cells. */
  call(calls: FunctionCall[]): Promise<ResultCell[][][]> {
    return Promise.all(calls.map(([id, values]) => this.book.calculator.call(id, values)));
  }

  async handle(message: Message): Promise<Reply> {
    if ("releaseBinding" in message) {
      return this.book.bindings.delete(message.releaseBinding) ? 0 : TRANSPORT_ERROR.noSuchBinding;
    }
    this.chain.noteAnswered(message.answered);
    const batch: Batch = JSON.parse(message.json);
    if (Object.values(batch.ObjectPaths).some(({ Name }) => Name in this.services)) {
      return Buffer.byteLength(message.json) > PAYLOAD_LIMIT ? TRANSPORT_ERROR.requestTooLarge : this.run(batch);
    }
    const record = this.record(message, batch);
    const { latency } = this;
    if (latency > 0) await sleep(latency / 2);
    const fate = await this.beforeRequest?.(record);
    if (fate === "unanswered") return new Promise(() => {});
    const reply = this.answer(batch, record, fate);
    if (latency > 0) await sleep(latency / 2);
    return reply;
  }

  private record({ json, isWrite, serial }: BatchMessage, batch: Batch): RequestRecord {
    const record = {
      index: this.requests.length,
      names: new Set([...Object.values(batch.ObjectPaths), ...batch.Actions].map(({ Name }) => Name)),
      isWrite,
      wait: this.chain.begin(serial),
      bytes: Buffer.byteLength(json),
      responseBytes: 0,
      milliseconds: 0,
    };
    this.requests.push(record);
    return record;
  }

  private answer(batch: Batch, record: RequestRecord, fate: Exclude<Fate, "unanswered"> | void): Reply {
    const { editing, dialogOpen, beliefs } = this.book;
    const oversized = (named: number): number => (beliefs.oversizedIsInternalError ? TRANSPORT_ERROR.internal : named);
    if (editing) return TRANSPORT_ERROR.editing;
    if (dialogOpen && record.isWrite) return TRANSPORT_ERROR.dialogOpen;
    if (typeof fate === "object") {
      if (fate.code === "ActivityLimitReached") return TRANSPORT_ERROR.activityLimit;
      return JSON.stringify({ Error: { Code: fate.code, Message: fate.code } });
    }
    if (record.bytes > PAYLOAD_LIMIT) return oversized(TRANSPORT_ERROR.requestTooLarge);

    const start = performance.now();
    const reply = this.run(
      batch,
      fate ? Math.ceil(batch.Actions.length * { nothing: 0, half: 0.5, all: 1 }[fate]) : Infinity,
    );
    record.responseBytes = Buffer.byteLength(reply);
    record.milliseconds = performance.now() - start;
    return record.responseBytes > PAYLOAD_LIMIT ? oversized(TRANSPORT_ERROR.responseTooLarge) : reply;
  }

  private run(batch: Batch, failAfter?: number): string {
    const { response, error } = execute(
      batch,
      { workbook: workbookApi(this.book), services: this.services },
      failAfter,
    );
    for (const sheet of this.book.sheets) sheet.rangesInUse = [];
    if (error && (!(error instanceof Refusal) || error.code === NOT_MODELLED)) this.problems.push(error);
    return JSON.stringify(response);
  }

  throwProblems(): void {
    const [problem] = this.problems.splice(0);
    if (problem) throw problem;
  }
}
