/** Colours as 0xRRGGBB. */
export type Theme = Record<`${"body" | "control"}${"Background" | "Foreground"}Color`, number>;

export interface BridgeSettings {
  sets: Record<string, string>;
  /** Null for a host that tells none, as on the web. */
  theme: Theme | null;
  /** Of the pane at the start: 0 for unknown, 1 for hidden, 2 for shown. */
  displayMode: number;
}

/** One `context.sync()`. */
export interface BatchMessage {
  json: string;
  /** As office.js flags it. */
  isWrite: boolean;
  serial: number;
  /** The serials of the requests whose answers have reached the page since the last message. */
  answered: number[];
}

export type Message = BatchMessage | { releaseBinding: string };

/** The answer as JSON, or the number of a transport error. */
export type Reply = string | number;

export type MessageKind = [category: number, type: number];

type Callback = (...values: unknown[]) => void;

const FUNCTION_CALL: MessageKind = [1, 1000];
const RELEASE_BINDING = 69;
const EXECUTE_BATCH = 93;
const WRITE_FLAG = 1;
const NOT_SUPPORTED = 5001;
const SHARED_RUNTIME_WITH_FUNCTIONS = 3;

/**
 * Makes the `window.external` that Excel for Windows gives a page, so that office.js runs unmodified. This file runs
 * inside the page, and so imports nothing.
 */
export function createBridge({ sets, theme, displayMode }: BridgeSettings, send: (message: Message) => Promise<Reply>) {
  const safeArray = (...items: unknown[]) => ({ toArray: () => items });
  const handlers = new Map<number, Callback>();
  const facts = {
    AppType: 1,
    SolutionRef: "test",
    AppVersionMajor: 16,
    AppVersionMinor: 0,
    AppUILocale: "en-US",
    AppDataLocale: "en-US",
    DocUrl: "",
    AppCapabilities: 0,
    ActivationMode: 2,
    ControlIntegrationLevel: 0,
    InitialDisplayMode: displayMode,
    SolutionToken: "",
    HostFullVersion: "16.0.14332.20000",
    SupportedMatrix: JSON.stringify(sets),
    OfficeThemeInfo: JSON.stringify(theme),
    Settings: { Read() {}, Write() {} },
  };
  const context = Object.fromEntries(Object.entries(facts).map(([name, fact]) => [`Get${name}`, () => fact]));

  let lastSerial = 0;
  const answered: number[] = [];

  async function sendBatch(request: unknown[]): Promise<Reply> {
    const serial = ++lastSerial;
    const isWrite = ((request[6] as number) & WRITE_FLAG) !== 0;
    const reply = await send({ json: request[4] as string, isWrite, serial, answered: answered.splice(0) });
    answered.push(serial);
    return reply;
  }

  const external = {
    GetHostInfo: () => `Excel$Win32$16.01$en-US$$$disableLogging$${SHARED_RUNTIME_WITH_FUNCTIONS}`,
    GetLoggingAllowed: () => false,
    GetContext: () => context,
    async Execute(method: number, [first]: unknown[], done: Callback) {
      if (method === RELEASE_BINDING) return done(safeArray(await send({ releaseBinding: first as string })));
      const reply = method === EXECUTE_BATCH ? await sendBatch(first as unknown[]) : NOT_SUPPORTED;
      done(typeof reply === "number" ? safeArray(reply, "") : safeArray(0, [200, [], reply]));
    },
    RegisterEvent(event: number, _target: string, handler: Callback, done: Callback) {
      handlers.set(event, handler);
      setTimeout(() => done(safeArray(0)));
    },
    UnregisterEvent(event: number, _target: string, done: Callback) {
      handlers.delete(event);
      setTimeout(() => done(safeArray(0)));
    },
  };

  function raise(event: number, messages: string[], kind: MessageKind = FUNCTION_CALL): void {
    const entries = messages.map((message) => safeArray(...kind, "", message, "", false));
    handlers.get(event)?.(event, { toArray: () => entries });
  }

  return { external, raise };
}
