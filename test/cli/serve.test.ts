import { generateKeyPairSync, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { generateCertificates } from "office-addin-dev-certs";
import { readCertificate } from "../../src/cli/certificate";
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

  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const pem = { type: "pkcs8", format: "pem" } as const;
  const unusable = {
    "empty.pem": "",
    "binary.cer": new X509Certificate(readFileSync(cert)).raw,
    "other.key": privateKey.export(pem),
    "locked.key": privateKey.export({ ...pem, cipher: "aes-128-cbc", passphrase: "secret" }),
  };
  for (const [file, content] of Object.entries(unusable)) writeFileSync(join(scratch, file), content);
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
});

test("excel prints the suffix that sideloads on the web", async () => {
  const { origin, output } = await serve("excel", "--port", "0", ...ownCertificate);
  const suffix = new URLSearchParams(/^ +(&wdaddin.+)$/m.exec(output)[1]);
  expect(suffix.get("wdaddindevserverport")).toBe(new URL(origin).port);
  const manifest = await download(`${origin}/${suffix.get("wdaddinmanifestfile")}`);
  expect(manifest.body).toContain(`<Id>${suffix.get("wdaddinmanifestguid")}</Id>`);
});

test("both servers have a front page, and answer an unknown path with 404", async () => {
  const playground = await serve("--port", "0", "--no-open");
  const excel = await serve("excel", "--port", "0", ...ownCertificate);
  const statuses = { "/": 200, "/?a=1": 200, "/help.html": 200, "/nope": 404, "/a/b/": 404, "/missing.js": 404 };
  for (const [path, status] of Object.entries(statuses)) {
    const answers = [await fetch(playground.origin + path), await download(excel.origin + path)];
    expect([path, ...answers.map((answer) => answer.status)]).toEqual([path, status, status]);
  }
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
  [["excel", "--cert", "", "--key", ""], "both --cert and --key"],
  [["excel", "--cert", "absent.crt", "--key", "localhost.key"], "--cert absent.crt does not exist."],
  [["excel", "--cert", "localhost.crt", "--key", "absent.key"], "--key absent.key does not exist."],
  [["excel", "--cert", ".", "--key", "localhost.key"], "--cert . is a folder"],
  [["excel", "--cert", "empty.pem", "--key", "localhost.key"], "--cert empty.pem is not a certificate"],
  [["excel", "--cert", "binary.cer", "--key", "localhost.key"], "--cert binary.cer is not a certificate"],
  [["excel", "--cert", "localhost.key", "--key", "localhost.crt"], "--cert localhost.key is not a certificate"],
  [["excel", "--cert", "localhost.crt", "--key", "empty.pem"], "--key empty.pem is not a private key"],
  [["excel", "--cert", "localhost.crt", "--key", "locked.key"], "--key locked.key is not a private key"],
  [["excel", "--cert", "localhost.crt", "--key", "other.key"], "other.key is not the key of --cert localhost.crt"],
  [["excel", "--cert", "ca.crt", "--key", "localhost.key"], "--cert ca.crt is not a certificate for localhost"],
])("%j is refused in one line", (options, reason) => {
  expectRefusal(run(...options), reason);
});

test("an expired certificate is refused", () => {
  const now = jest.spyOn(Date, "now").mockReturnValue(Date.UTC(2999, 0));
  expect(() => readCertificate(cert, key)).toThrow(`--cert ${cert} expired on`);
  now.mockRestore();
});
