import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Book } from "./book";
import type { BridgeSettings, MessageKind, Reply, Theme } from "./bridge";
import type { FunctionCall, ResultCell } from "./calculator";
import { execute, type Batch } from "./protocol";
import { NOT_MODELLED, Refusal } from "./refusal";
import { workbookApi } from "./workbook-api";

/** Of Excel on the web, for a request and for its answer. */
export const PAYLOAD_LIMIT = 5_000_000;

const TRANSPORT_ERROR = { editing: 5004, requestTooLarge: 5103, responseTooLarge: 5104 };
const EVENT = { selectionChanged: 2, message: 33 };
const VISIBILITY_CHANGED: MessageKind = [65536, 65539];

/** How much of a request is applied before it fails. */
export type Failure = "nothing" | "half" | "all";

export interface RequestRecord {
  /** Its place in `Host.requests`. */
  index: number;
  /** The methods called and the properties set, such as `Insert`, `Values` and `CopyFrom`. */
  names: Set<string>;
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
export function bridgeSettings(theme: Theme | null = LIGHT_THEME): BridgeSettings {
  const manifest = readFileSync(join(__dirname, "../../manifest.xml"), "utf8");
  const required = [...manifest.matchAll(/<Set Name="(\w+)" MinVersion="([\d.]+)"/g)];
  const sets = Object.fromEntries(required.map(([, name, version]) => [name!.toLowerCase(), version!]));
  return { sets: { customfunctions: "1.9", customfunctionsruntime: "1.3", ...sets }, theme };
}

/** Stands where Excel stands: answers what office.js sends, from a workbook of ours. */
export class Host {
  book!: Book;
  /** The add-in's requests to the workbook; not those of the function runtime. */
  requests: RequestRecord[] = [];
  /** Runs before each of those. It may change the workbook, hold the request up, or make it fail. */
  beforeRequest: ((request: RequestRecord) => Failure | void | Promise<Failure | void>) | undefined;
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
    return this.book;
  }

  /** Closes or opens the pane, whose page goes on running. */
  setPaneVisible(isVisible: boolean): void {
    this.raise(EVENT.message, [JSON.stringify({ visibility: isVisible ? "Visible" : "Hidden" })], VISIBILITY_CHANGED);
  }

  /** Calls functions as Excel would, in one batch. Each result is rows of cells. */
  call(calls: FunctionCall[]): Promise<ResultCell[][][]> {
    return Promise.all(calls.map(([id, values]) => this.book.calculator.call(id, values)));
  }

  async handle(json: string): Promise<Reply> {
    const batch: Batch = JSON.parse(json);
    const paths = Object.values(batch.ObjectPaths);
    const names = new Set([...paths, ...batch.Actions].map(({ Name }) => Name));
    const record = {
      index: this.requests.length,
      names,
      bytes: Buffer.byteLength(json),
      responseBytes: 0,
      milliseconds: 0,
    };
    let failure: Failure | void = undefined;
    if (!paths.some(({ Name }) => Name in this.services)) {
      this.requests.push(record);
      failure = await this.beforeRequest?.(record);
      if (this.book.editing) return TRANSPORT_ERROR.editing;
    }
    if (record.bytes > PAYLOAD_LIMIT) return TRANSPORT_ERROR.requestTooLarge;

    const start = performance.now();
    const failAfter = failure ? Math.ceil(batch.Actions.length * { nothing: 0, half: 0.5, all: 1 }[failure]) : Infinity;
    const { response, error } = execute(
      batch,
      { workbook: workbookApi(this.book), services: this.services },
      failAfter,
    );
    if (error && (!(error instanceof Refusal) || error.code === NOT_MODELLED)) this.problems.push(error);
    const reply = JSON.stringify(response);
    record.responseBytes = Buffer.byteLength(reply);
    record.milliseconds = performance.now() - start;
    return record.responseBytes > PAYLOAD_LIMIT ? TRANSPORT_ERROR.responseTooLarge : reply;
  }

  throwProblems(): void {
    const [problem] = this.problems.splice(0);
    if (problem) throw problem;
  }
}
