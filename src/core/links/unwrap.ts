import { HostTable } from "../read/host-table";
import { pathOf } from "../read/path";
import { decode } from "../text/percent";
import { decodeProofpointV2, decodeProofpointV3 } from "./proofpoint";
import { QueryCursor } from "../read/query-cursor";
import { read } from "../read/reader";
import type { CellValue, Reading } from "../read/reading";
import { isHttp } from "../read/scheme";
import { WRAPPERS, type Destination } from "./wrappers";

const MAX_LAYERS = 10;

const wrappers = Object.values(WRAPPERS);
const wrappersByHost = new HostTable(
  wrappers.flatMap(({ hosts }) => hosts).map((host) => [host, wrappers.filter(({ hosts }) => hosts.includes(host))]),
);

function writtenValue(reading: Reading, name: string): string {
  for (const pair = new QueryCursor(reading); pair.next();) {
    if (pair.name.toLowerCase() === name) return pair.writtenValue;
  }
  return "";
}

function candidates(reading: Reading, destination: Destination, afterPrefix: string): string[] {
  switch (destination) {
    case "rest-of-link":
      return [afterPrefix];
    case "proofpoint-v2":
      return [decodeProofpointV2(writtenValue(reading, "u"))];
    case "proofpoint-v3":
      return [decodeProofpointV3(afterPrefix) ?? ""];
    default:
      // A "+" here is the destination's own: read as a space it would break the link.
      return destination.parameters.map((name) => decode(writtenValue(reading, name)));
  }
}

function destinationOf(reading: Reading): Reading | undefined {
  if (reading.kind !== "url" || !(reading.scheme === "" || isHttp(reading.scheme))) return undefined;
  for (const { path, destination } of wrappersByHost.find(reading)?.entry ?? []) {
    const prefix = path.exec(pathOf(reading))?.[0];
    if (prefix === undefined) continue;
    return candidates(reading, destination, reading.text.slice(reading.pathStart + prefix.length))
      .map((candidate) => read(candidate))
      .find(({ scheme }) => isHttp(scheme));
  }
  return undefined;
}

/** The web page that a redirect wrapper leads to, worked out from its text. Any other cell comes back as it was. */
export function unwrap(reading: Reading): CellValue {
  let innermost = reading;
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const destination = destinationOf(innermost);
    if (!destination) break;
    innermost = destination;
  }
  return innermost === reading ? reading.cell : innermost.text;
}
