import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode, parametersOf, PART, read, type Reading } from "../../src/core";
import { NO_PORT } from "../../src/core/read/reading";
import { DEFAULT_PORTS } from "../../src/core/read/scheme";
import { ourPlace, standardPlace, type Place } from "../core/oracle";

export const REFUSED = "(refused)";

export interface Outcome {
  input: string;
  ours: string;
  theirs: string;
  reading: Reading;
}

function casesIn<Case>(file: string): Case[] {
  return JSON.parse(readFileSync(file, "utf8")).filter((entry: unknown) => typeof entry === "object");
}

function shown(place: Place | undefined): string {
  return place ? place.host + (place.port === NO_PORT ? "" : `:${place.port}`) : REFUSED;
}

function placeOutcome(input: string, theirs: Place | undefined): Outcome {
  const reading = read(input);
  // Outside the web the Standard keeps a host's case and escapes its other letters; the name is the same.
  const isOpaque = reading.scheme !== "" && reading.scheme !== "file" && !DEFAULT_PORTS.has(reading.scheme);
  const ours = reading.kind === "url" ? { ...ourPlace(reading), ...(isOpaque && { host: reading.host }) } : undefined;
  const standard = theirs && isOpaque ? { ...theirs, host: decode(theirs.host).toLowerCase() } : theirs;
  return { input, reading, ours: shown(ours), theirs: shown(standard) };
}

/** Validity, host and port of every case that needs no base. */
export function urlStandard(file: string): Outcome[] {
  type Case = { input: string; base: string | null; failure?: true; protocol: string; hostname: string; port: string };
  return casesIn<Case>(file)
    .filter(({ base }) => base === null)
    .map(({ input, failure, protocol, hostname, port }) => {
      if (failure) return placeOutcome(input, undefined);
      const usedPort = port === "" ? (DEFAULT_PORTS.get(protocol.slice(0, -1)) ?? NO_PORT) : Number(port);
      return placeOutcome(input, { host: hostname.replace(/\.$/, ""), port: usedPort });
    });
}

export function toAscii(file: string): Outcome[] {
  return casesIn<{ input: string; output: string | null }>(file).map(({ input, output }) =>
    placeOutcome(`https://${input}/x`, output === null ? undefined : { host: output.replace(/\.$/, ""), port: 443 }),
  );
}

export function formEncoding(file: string): Outcome[] {
  return casesIn<{ input: string; output: string[][] }>(file).map(({ input, output }) => {
    const reading = read(`https://example.com/?${input}#end`);
    const pairs = parametersOf(reading).map(({ name, value }) => [name, value]);
    return { input, reading, ours: JSON.stringify(pairs), theirs: JSON.stringify(output) };
  });
}

export function suffixList(file: string): Outcome[] {
  return readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("//"))
    .map((line) => {
      const [input = "", domain] = line.split(" ");
      const reading = read(`http://${input}`);
      return { input, reading, ours: String(PART.domain.get(reading, true)), theirs: domain === "null" ? "" : domain! };
    });
}

/** Each cell as a browser's address bar would take it. */
export function realLists(folder: string): Outcome[] {
  return readdirSync(folder)
    .flatMap((name) => readFileSync(join(folder, name), "utf8").split("\n"))
    .filter((cell) => read(cell).kind === "url" || read(cell).kind === "unreadable")
    .map((cell) =>
      placeOutcome(cell, standardPlace(/^\s*(?:https?|ftp):/i.test(cell) ? cell : `https://${cell.trim()}`)),
    );
}
