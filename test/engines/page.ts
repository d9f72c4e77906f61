// Runs in the page before office.js, and ties it to the test over HTTP.
import { createBridge, type BridgeSettings } from "../host/bridge";

async function tell(topic: string, message: unknown) {
  return (await fetch(`/test/${topic}`, { method: "POST", body: JSON.stringify(message) })).json();
}

async function eventually<T>(find: () => T | null | undefined): Promise<T> {
  for (;;) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

function isReady(button: HTMLButtonElement): boolean {
  return button.offsetHeight > 0 && !button.matches(':disabled, [aria-disabled="true"], [role="tab"]');
}

export function connect(settings: BridgeSettings) {
  const { external, raise } = createBridge(settings, (message) => tell("host", message));
  Object.assign(window, { external });
  addEventListener("error", ({ message }) => tell("problem", message));
  addEventListener("unhandledrejection", ({ reason }) => tell("problem", String(reason)));

  const commands = {
    raise,
    userAgent: () => navigator.userAgent,
    async press(label: string) {
      const buttons = () => [...document.querySelectorAll("button")];
      (await eventually(() => buttons().find((button) => button.textContent === label && isReady(button)))).click();
    },
    textOf: async (selector: string) => (await eventually(() => document.querySelector(selector))).textContent,
  };
  new EventSource("/test/commands").onmessage = async ({ data }) => {
    const { id, name, values } = JSON.parse(data);
    await tell("result", { id, result: await commands[name](...values) });
  };
}
