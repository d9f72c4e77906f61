import { defangLink } from "./defang";
import { FORMATS } from "./formats";
import { WRAPPERS, type Wrapper } from "./wrappers";
import { HostTable } from "../read/host-table";
import { pathOf } from "../read/path";
import { QueryCursor } from "../read/query-cursor";
import { read } from "../read/reader";
import type { CellValue, Reading } from "../read/reading";
import { isHttp } from "../read/scheme";

const MAX_LAYERS = 10;
/** Servers and mail programs squeeze "//" in a path to one slash. */
const LONE_SLASH = /^(https?:\/)(?!\/)/i;

const wrappers = Object.values(WRAPPERS).flat();
const wrappersByHost = new HostTable(
  wrappers.flatMap(({ hosts }) => hosts).map((host) => [host, wrappers.filter(({ hosts }) => hosts.includes(host))]),
);

function writtenValue(reading: Reading, name: string): string {
  for (const pair = new QueryCursor(reading); pair.next();) {
    if (pair.name.toLowerCase() === name) return pair.writtenValue;
  }
  return "";
}

function isWebPage({ kind, scheme, userInfo }: Reading): boolean {
  return kind === "url" && (isHttp(scheme) || (scheme === "" && userInfo === ""));
}

function destinationBy({ path, parameters, format }: Wrapper, reading: Reading): Reading | undefined {
  const match = path.exec(pathOf(reading));
  if (!match) return undefined;
  const candidates =
    parameters.length > 0
      ? parameters.map((name) => writtenValue(reading, name))
      : [reading.text.slice(reading.pathStart + match.index + match[0].length)];
  return candidates
    .map((written) => read(FORMATS[format](written, reading)?.replace(LONE_SLASH, "$1/")))
    .find(isWebPage);
}

function destinationOf(reading: Reading): Reading | undefined {
  if (reading.kind !== "url" || !(reading.scheme === "" || isHttp(reading.scheme))) return undefined;
  for (const wrapper of wrappersByHost.find(reading)?.entry ?? []) {
    const destination = destinationBy(wrapper, reading);
    if (destination) return destination;
  }
  return undefined;
}

/** The web page that a redirect wrapper leads to, worked out from its text. Any other cell comes back as it was. */
export function unwrap(reading: Reading): CellValue {
  let innermost = reading;
  let wasDefanged = false;
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const destination = destinationOf(innermost);
    if (!destination) break;
    wasDefanged ||= innermost.isDefanged;
    innermost = destination;
  }
  if (innermost === reading) return reading.cell;
  return wasDefanged ? defangLink(innermost) : innermost.text;
}
