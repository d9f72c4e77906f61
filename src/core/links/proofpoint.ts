import { base64Bytes } from "./base64";
import { decode } from "../text/percent";

const V3_BODY = /^(.*)__;([\w=-]*)(?:!|$)/;
const V3_PLACEHOLDER = /\*(?:\*([\w-]))?/g;
const RUN_LENGTHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SHORTEST_RUN = 2;

/** Version 2 writes "-" for "%" and "_" for "/". */
export function decodeProofpointV2(written: string): string {
  return decode(written.replace(/-/g, "%").replace(/_/g, "/"));
}

/**
 * Version 3 puts "*" for each byte that it took out of the link, "**A" for two, "**B" for three and so on, and lists
 * them after "__;" in URL-safe base64. Undefined when the two do not fit.
 */
export function decodeProofpointV3(body: string): string | undefined {
  const [, link, listed] = V3_BODY.exec(body) ?? [];
  if (link === undefined || listed === undefined) return undefined;
  try {
    const bytes = base64Bytes(listed);
    const decoder = new TextDecoder("utf-8", { fatal: true });
    let used = 0;
    const restored = link.replace(V3_PLACEHOLDER, (_placeholder, run: string | undefined) => {
      const length = run === undefined ? 1 : RUN_LENGTHS.indexOf(run) + SHORTEST_RUN;
      return decoder.decode(bytes.subarray(used, (used += length)), { stream: true });
    });
    return used === bytes.length ? restored : undefined;
  } catch {
    return undefined;
  }
}
