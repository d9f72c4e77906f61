import type { Reading } from "./reading";
import { refang } from "../text/refang";

/** The scheme and the host, however their punctuation is disguised. */
const ROOT = /^(?:[^/\\?#]{0,12}\/\/\]?)?(?:(?!\[\/\])[^/\\?#])*/;
/** REFANG also takes "example dot com", which in a cell may as well be prose. */
const DISGUISE = /[[({]|^(?:h(?:xx|\*\*)p|fxp)/i;
const DISGUISED_SCHEME = /^(?:hxxps?|fxp)$/;
const LONGEST_ROOT = 1_000;

/** The reading of a link that was made unclickable on purpose, or undefined if the text is not one. */
export function readDefanged(written: Reading, parse: (text: string) => Reading): Reading | undefined {
  const { text } = written;
  if ((written.isReadable && !DISGUISED_SCHEME.test(written.scheme)) || !DISGUISE.test(text)) return undefined;
  const root = ROOT.exec(text)?.[0] ?? "";
  const liveRoot = root.length > LONGEST_ROOT ? root : refang(root);
  if (liveRoot === root || !DISGUISE.test(root)) return undefined;

  const live = parse(liveRoot + refang(text.slice(root.length)));
  if (!live.isReadable) return live.respelt(text, text.length);
  if (live.host === "" || (live.pathStart !== liveRoot.length && live.kind !== "email")) return undefined;
  const reading = live.respelt(text, live.kind === "email" ? text.length : root.length);
  reading.flaw = "Defanged";
  return reading;
}
