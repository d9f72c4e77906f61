// Playwright drives only its own builds of WebKit and Firefox. The distribution's are simply pointed at a server that adds
// the bridge to the built page, and relays the test's commands to it.
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { buildSync } from "esbuild";
import sirv from "sirv";
import type { Message } from "../host/bridge";
import { bridgeSettings, Host } from "../host/host";
import { CDN, localCopyOf } from "../host/office-js";
import { DIST, serve } from "../support/site";
import { launch, type Engine } from "./launch";

const OFFICE_FOLDER = "/office-js/";
const ONLY_THIS_SERVER = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:";

export interface EngineAddIn {
  host: Host;
  /** Runs one of the commands of page.ts. */
  command(name: string, ...values: unknown[]): Promise<unknown>;
  close(): Promise<void>;
}

function pageScript({ book }: Host): string {
  const entryPoints = [join(__dirname, "page.ts")];
  const [bundle] = buildSync({ entryPoints, bundle: true, write: false, globalName: "page" }).outputFiles;
  return `${bundle.text}; page.connect(${JSON.stringify(bridgeSettings(book.beliefs))});`;
}

function builtPage(): string {
  return readFileSync(join(DIST, "taskpane.html"), "utf8")
    .replace(CDN, OFFICE_FOLDER)
    .replace("<script", '<script src="/test/page.js"></script><script');
}

/** Opens the built taskpane.html under office.js, on a workbook that `seed` fills. */
export async function openAddInOn(engine: Engine, seed: (host: Host) => void): Promise<EngineAddIn> {
  const page = new EventEmitter();
  const connected = once(page, "connected");
  let lastId = 0;

  async function command(name: string, ...values: unknown[]): Promise<unknown> {
    const id = `command ${++lastId}`;
    const [events] = await Promise.race([connected, browser.ended]);
    events.write(`data: ${JSON.stringify({ id, name, values })}\n\n`);
    return (await Promise.race([once(page, id), browser.ended]))[0];
  }

  // An event that comes while the page is closing is lost, as in Excel.
  const host = new Host((...event) => void command("raise", ...event).catch(() => {}));
  const listeners = {
    "/test/host": (message: Message) => host.handle(message),
    "/test/result": ({ id, result }) => page.emit(id, result),
    "/test/problem": (message: string) => host.problems.push(new Error(message)),
  };

  const serveBuilt = sirv(DIST);
  const answer: RequestListener = async (request, response) => {
    const [path] = request.url.split("?");
    const as = (type: string) =>
      response.writeHead(200, {
        "Content-Type": `${type}; charset=utf-8`,
        "Content-Security-Policy": ONLY_THIS_SERVER,
      });
    const officeFile = localCopyOf(path.replace(OFFICE_FOLDER, CDN));
    if (path in listeners) as("application/json").end(JSON.stringify(await listeners[path](await json(request))));
    else if (path === "/test/commands") page.emit("connected", as("text/event-stream"));
    else if (path === "/test/page.js") as("text/javascript").end(pageScript(host));
    else if (path === "/taskpane.html") as("text/html").end(builtPage());
    else if (officeFile) as("text/javascript").end(readFileSync(officeFile));
    else serveBuilt(request, response);
  };

  const site = await serve(answer);
  const browser = launch(engine, `${site.origin}/taskpane.html`);
  seed(host);

  async function close(): Promise<void> {
    await browser.close();
    site.close();
  }
  return { host, command, close };
}
