import { openAddIn } from "../host/browser";
import type { ResultCell } from "../host/calculator";
import type { Host } from "../host/host";
import { bootOffice } from "../host/node";
import { launchBrowser } from "../support/browser";
import { serveSite } from "../support/site";
import { asWritten, CASES } from "./cases";

function callAll(host: Host): Promise<ResultCell[][][]> {
  return host.call(CASES.map(([id, args]) => [id, args]));
}

async function inNode(blankArgument: 0 | null): Promise<ResultCell[][][]> {
  const host = await bootOffice({ functions: true });
  host.book.beliefs.blankArgument = blankArgument;
  return callAll(host);
}

async function inChromium(): Promise<ResultCell[][][]> {
  const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
  try {
    const { host, close } = await openAddIn(browser, site);
    const results = await callAll(host);
    await close();
    return results;
  } finally {
    await browser.close();
    site.close();
  }
}

test.each([
  ["in Node, where an empty cell arrives as null", () => inNode(null)],
  ["in Node, where an empty cell arrives as 0", () => inNode(0)],
  ["in Chromium", inChromium],
])("the built functions give every case under office.js %s", async (_where, run) => {
  const results = await run();
  const actual = CASES.map(([id, args], index) => JSON.stringify([id, args, asWritten(results[index]!)]));
  expect(actual).toEqual(CASES.map((expected) => JSON.stringify(expected)));
});
