import { parameterValue } from "../query/parameters";
import { PARTS, type Part } from "./parts";
import { segmentOf } from "../read/path";

const SEGMENT_NAME = /^\/-?0*[1-9]\d*$/;
const PARTS_BY_NAME = new Map(PARTS.map((part) => [part.name, part]));

export function parameterPart(name: string, instance = 1): Part {
  return {
    name: `?${name}`,
    label: name,
    description: `The parameter ${name}, decoded`,
    group: "Parameters",
    get: (url) => parameterValue(url, name, instance) ?? "",
  };
}

export function segmentPart(n: number): Part {
  const place = n > 0 ? `Path piece ${n}` : n === -1 ? "Last path piece" : `Path piece ${-n} from the end`;
  return {
    name: `/${n}`,
    label: place,
    description: `${place}, decoded`,
    group: "Page",
    get: (url) => segmentOf(url, n),
  };
}

/** A part by its name in any letter case, "?name" for a parameter or "/n" for a piece of the path. */
export function findPart(written: string): Part | undefined {
  const name = written.trim();
  if (name.length > 1 && name.startsWith("?")) return parameterPart(name.slice(1));
  if (SEGMENT_NAME.test(name)) return segmentPart(Number(name.slice(1)));
  return PARTS_BY_NAME.get(name.toLowerCase());
}
