import { Command, InvalidArgumentError } from "commander";
import project from "../../package.json";
import { parseSiteAddress, sideloadingSuffix } from "./address";
import { developerCertificate, readCertificate } from "./certificate";
import { exportSite } from "./export-site";
import { deployingSteps, sideloadingSteps } from "./instructions";
import { serveAddIn, servePlayground } from "./serve";

/** The build puts this program beside the files it serves. */
const BUILD = __dirname;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Use a number from 0 to 65535.");
  return Number(text);
}

async function playground(options: { port: number; open: boolean }): Promise<void> {
  const address = await servePlayground(BUILD, options.port);
  console.log(`The URL Tools playground is at ${address}\nPress Ctrl+C to stop.`);
  if (!options.open) return;
  const { default: open } = await import("open");
  await open(address).catch(() => console.log("No browser could be started. Open that address yourself."));
}

async function excel({ port, cert, key }: { port: number; cert?: string; key?: string }): Promise<void> {
  const own = cert && key ? readCertificate(cert, key) : undefined;
  if (!own && (cert ?? key) !== undefined) throw new Error("Give a file for both --cert and --key, or for neither.");
  const address = await serveAddIn(BUILD, port, async () => own ?? developerCertificate());
  console.log(sideloadingSteps(address, sideloadingSuffix(BUILD, address)));
}

function site({ url, out }: { url: string; out: string }): void {
  if (!out) throw new Error("--out must name a folder.");
  const address = parseSiteAddress(url);
  exportSite(BUILD, address, out);
  console.log(deployingSteps(address, out));
}

const program = new Command(project.name)
  .description(project.description)
  .version(project.version)
  .showSuggestionAfterError(false);

program
  .command("playground", { isDefault: true })
  .description("try the add-in on a spreadsheet in your browser, without Excel (the default)")
  .option("--port <number>", "port to listen on; 0 takes any free one", parsePort, 3001)
  .option("--no-open", "do not open a browser")
  .action(playground);

program
  .command("excel")
  .description("serve the add-in to Excel on this computer, and say how to load it")
  .option("--port <number>", "port to listen on", parsePort, 3000)
  .option("--cert <file>", "a trusted certificate for localhost, in place of Microsoft's developer certificate")
  .option("--key <file>", "that certificate's private key")
  .action(excel);

program
  .command("site")
  .description("write the add-in as a static site, to host for a team")
  .requiredOption("--url <address>", "the https address that the site will have")
  .requiredOption("--out <folder>", "a new or empty folder, or one that this command wrote before")
  .action(site);

program.parseAsync().catch((error: Error) => program.error(`error: ${error.message.replace(/\s*\n\s*/g, " ")}`));
