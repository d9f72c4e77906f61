import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { generateCertificates } from "office-addin-dev-certs";
import { launchBrowser } from "../support/browser";
import { openPlayground } from "../support/playground";
import { serveSite } from "../support/site";
import { expectRefusal, run, scratch, serve } from "./command";

const [ca, cert, key] = ["ca.crt", "localhost.crt", "localhost.key"].map((file) => join(scratch, file));
const ownCertificate = ["--cert", cert, "--key", key];

beforeAll(async () => {
  const log = jest.spyOn(console, "log").mockImplementation();
  await generateCertificates(ca, cert, key);
  log.mockRestore();
});

async function download(address: string) {
  const [response] = await once(get(address, { ca: readFileSync(ca) }), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("with no command it serves a working playground on loopback", async () => {
  const { origin } = await serve("--port", "0", "--no-open");
  expect(origin).toMatch("http://127.0.0.1:");
  const browser = await launchBrowser();
  try {
    const { page } = await openPlayground(browser, origin);
    await page.locator("#pane").getByRole("tab", { name: "Split" }).waitFor();
  } finally {
    await browser.close();
  }
});

test("excel says how to sideload, and serves the add-in for the port it took", async () => {
  const { origin, output } = await serve("excel", "--port", "0", ...ownCertificate);
  expect(output).toMatch(/On the web[^]*Windows[^]*Mac/);
  expect(output).toContain(`${origin}/manifest.xml`);

  const manifest = await download(`${origin}/manifest.xml`);
  expect(manifest.headers["content-disposition"]).toMatch(/^attachment/);
  const addresses = manifest.body.match(/https:[^"]+/g);
  expect(addresses.filter((address) => !address.startsWith(`${origin}/`))).toEqual([]);
  for (const address of addresses) expect([address, (await download(address)).status]).toEqual([address, 200]);
  expect((await download(`${origin}/missing.js`)).status).toBe(404);
});

test("excel sends the headers that Excel needs", async () => {
  const { origin } = await serve("excel", "--port", "0", ...ownCertificate);
  const metadata = await download(`${origin}/functions.json?et=`);
  expect(metadata.headers).toMatchObject({ "access-control-allow-origin": "*", "content-type": "application/json" });
  expect(JSON.parse(metadata.body).functions[0].helpUrl).toMatch(`${origin}/help.html#`);
  expect((await download(`${origin}/assets/icon-32.png`)).headers["cache-control"]).toBe("public, max-age=86400");
  expect((await download(`${origin}/functions.js`)).headers["cache-control"]).toBe("no-cache");
});

test.each([[["--no-open"]], [["excel", ...ownCertificate]]])("a port in use is refused (%#)", async (command) => {
  const other = await serveSite(scratch);
  const { port } = new URL(other.origin);
  const result = run(...command, "--port", port);
  other.close();
  expectRefusal(result, `Port ${port} is in use`);
});

test.each([
  [["--port", "eighty"], "from 0 to 65535"],
  [["--port", "65536"], "from 0 to 65535"],
  [["--prot", "80"], "unknown option"],
  [["exel"], "too many arguments"],
  [["excel", "--cert", "localhost.crt"], "both --cert and --key"],
  [["excel", "--cert", "absent.crt", "--key", "absent.key"], "absent.crt"],
])("%j is refused in one line", (options, reason) => {
  expectRefusal(run(...options), reason);
});
