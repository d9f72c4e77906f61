import { parameterValue } from "../query/parameters";
import { PARTS, type Part } from "./parts";
import { segmentOf, segmentRunOf } from "../read/path";
import { textLiteral } from "../sheet";

const POSITION = String.raw`(-?0*[1-9]\d{0,8})`;
const SEGMENT_NAME = new RegExp(`^/${POSITION}$`);
const RUN_NAME = new RegExp(`^/${POSITION}? *: *${POSITION}?$`);
const PARTS_BY_NAME = new Map(PARTS.map((part) => [part.name, part]));

export function parameterPart(name: string, instance = 1): Part {
  // PARAM takes one "?" off the front of a name.
  const literal = textLiteral(name.startsWith("?") ? `?${name}` : name);
  return {
    name: `?${name}`,
    columnName: name,
    label: name,
    description: `The parameter ${name}, decoded`,
    group: "Parameters",
    givesText: true,
    formula: { id: "PARAM", args: instance === 1 ? [literal] : [literal, "", String(instance)] },
    get: (url) => parameterValue(url, name, instance) ?? "",
  };
}

function positionName(n: number): string {
  return n > 0 ? String(n) : n === -1 ? "last" : `last_${-n}`;
}

export function segmentPart(n: number): Part {
  const place = n > 0 ? `Path piece ${n}` : n === -1 ? "Last path piece" : `Path piece ${-n} from the end`;
  return {
    name: `/${n}`,
    columnName: `path_${positionName(n)}`,
    label: place,
    description: `${place}, decoded`,
    group: "Page",
    givesText: true,
    formula: { id: "SEGMENT", args: [String(n)] },
    get: (url) => segmentOf(url, n),
  };
}

function positionWords(n: number): string {
  return n > 0 ? String(n) : n === -1 ? "the last" : `${-n} from the end`;
}

/** Undefined for a run that ends before it starts. */
function segmentRunPart(first: number, last: number): Part | undefined {
  if (first > last && Math.sign(first) === Math.sign(last)) return undefined;
  const isOpen = last === -1;
  const label = `Path pieces ${positionWords(first)} to ${positionWords(last)}`;
  return {
    name: `/${first}:${isOpen ? "" : last}`,
    columnName: isOpen ? `path_from_${positionName(first)}` : `path_${positionName(first)}_to_${positionName(last)}`,
    label,
    description: `${label}, as a path`,
    group: "Page",
    givesText: true,
    get: (url) => segmentRunOf(url, first, last),
  };
}

/** A part by its name in any letter case, "?name" for a parameter, "/n" for a piece of the path or "/m:n" for a run. */
export function findPart(written: string): Part | undefined {
  const name = written.trim();
  if (name.length > 1 && name.startsWith("?")) return parameterPart(name.slice(1));
  if (SEGMENT_NAME.test(name)) return segmentPart(Number(name.slice(1)));
  const run = RUN_NAME.exec(name);
  if (run) return segmentRunPart(Number(run[1] ?? 1), Number(run[2] ?? -1));
  return PARTS_BY_NAME.get(name.toLowerCase());
}
