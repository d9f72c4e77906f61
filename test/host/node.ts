import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { DIST } from "../support/site";
import { createBridge } from "./bridge";
import { bridgeSettings, Host } from "./host";
import { CDN, ENFORCE_REQUIREMENT_SETS, localCopyOf } from "./office-js";

interface ScriptElement {
  src: string;
  onload?: () => void;
  onerror?: () => void;
}

/**
 * Runs office.js in a Node vm, with just enough of a page for its loader, and makes `Office` and `Excel` global so that
 * src/excel can be called directly. With `functions`, the built functions.js is loaded too.
 */
export async function bootOffice({ functions = false } = {}): Promise<Host> {
  const host: Host = new Host((event, messages) => bridge.raise(event, messages));
  const bridge = createBridge(bridgeSettings(host.book.beliefs), async (message) => {
    await new Promise(setImmediate);
    return host.handle(message);
  });

  const run = (path: string): void => runInContext(readFileSync(path, "utf8"), page, { filename: path });
  const element = () => ({ setAttribute() {}, getAttribute: () => null });
  const head = {
    appendChild: (script: ScriptElement) =>
      setTimeout(() => {
        const path = localCopyOf(script.src);
        if (path) run(path);
        (path ? script.onload : script.onerror)?.();
      }),
  };
  const page = createContext({
    console,
    performance,
    URL,
    atob,
    TextDecoder,
    TextEncoder,
    // Long timers are office.js keeping watch, which must not keep Node running.
    setTimeout: (task: () => void, delay = 0) =>
      delay > 2000 ? setTimeout(task, delay).unref() : setTimeout(task, delay),
    setInterval: (task: () => void, delay: number) => setInterval(task, delay).unref(),
    clearTimeout,
    clearInterval,
    external: bridge.external,
    name: "",
    history: {},
    navigator: { userAgent: "node" },
    location: { href: "https://localhost/", search: "", hash: "", protocol: "https:" },
    addEventListener() {},
    document: {
      readyState: "complete",
      addEventListener() {},
      createElement: element,
      getElementsByTagName: (tag: string) => [tag === "script" ? { ...element(), src: `${CDN}office.js` } : head],
    },
  });
  runInContext("globalThis.window = globalThis.self = globalThis.top = globalThis.parent = globalThis", page);
  run(localCopyOf(`${CDN}office.js`)!);
  if (functions) run(join(DIST, "functions.js"));
  await runInContext(ENFORCE_REQUIREMENT_SETS, page);
  // As getters, because jest takes apart the objects that a test file leaves on the global, while office.js still runs.
  for (const name of ["Office", "Excel"])
    Object.defineProperty(globalThis, name, { get: () => page[name], configurable: true });
  return host;
}
