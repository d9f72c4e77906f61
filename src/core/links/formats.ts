import { base64Text } from "./base64";
import { decodeProofpointV2, decodeProofpointV3 } from "./proofpoint";
import type { Reading } from "../read/reading";
import { decode } from "../text/percent";

/** Gives the destination from what a wrapper holds, or nothing if that is not in the format. */
type Decoder = (written: string, wrapper: Reading) => string | undefined;

const AMP_VIEWER_PARAMETER = /^(?:amp_(?:js_v|gsa|ct|tf|r)|usqp|aoh|ampshare)=/;
const TRANSLATOR_PARAMETER = /^_x_tr_/;

function firstSegment(written: string): string {
  return decode(written.slice(0, written.search(/[/?#]|$/)));
}

/** Takes out the parameters that a viewer added to the page's own. */
function without(added: RegExp, link: string): string {
  return link.replace(/([?#])([^#]*)/g, (whole, mark: string, pairs: string) => {
    const own = pairs.split("&").filter((pair) => !added.test(pair));
    return own.length === 0 || pairs.startsWith("aoh=") ? "" : mark + own.join("&");
  });
}

/** "s/" before the host stands for https. Google's viewer encodes the page's "?". */
function decodeAmp(written: string): string {
  const page = without(AMP_VIEWER_PARAMETER, written).replace(
    /^([^?#]*?)(%3f[^?#]*)$/i,
    (_whole, path: string, query: string) => path + decode(query),
  );
  return page.startsWith("s/") ? `https://${page.slice(2)}` : `http://${page}`;
}

/** The first label is the page's host, with "-" for "." and "--" for "-". A long or international one is encoded further. */
function decodeTranslatedHost(written: string, { host, query }: Reading): string | undefined {
  if (/_x_tr_(?:enc|hp)=/.test(query)) return undefined;
  const pageHost = host.slice(0, host.indexOf(".")).replace(/--?/g, (dashes) => (dashes === "-" ? "." : "-"));
  return `${query.includes("_x_tr_sch=http&") || query.endsWith("_x_tr_sch=http") ? "http" : "https"}://${pageHost}${without(TRANSLATOR_PARAMETER, written)}`;
}

/** JSON with the click's details as JSON text inside it. */
function decodeMandrill(written: string): string | undefined {
  try {
    const { p: click } = JSON.parse(base64Text(decode(written))) as { p: string };
    return String((JSON.parse(click) as { url: unknown }).url);
  } catch {
    return undefined;
  }
}

/** The ways in which wrappers write a destination. */
export const FORMATS = {
  // A "+" here is the destination's own: read as a space it would break the link.
  encoded: decode,
  plain: (written) => written,
  segment: firstSegment,
  base64: (written) => base64Text(decode(written)),
  "base64-segment": (written) => base64Text(firstSegment(written)),
  "https-page": (written) => `https://${written}`,
  "own-page": (written, { host }) => decode(written).replace(/^\/(?!\/)/, `https://${host}/`),
  query: (_written, { text, queryStart }) => text.slice(queryStart),
  amp: decodeAmp,
  bing: (written) => base64Text(decode(written).replace(/^a1/, "")),
  "check-point": (written) => /^(.*)___\.[\w+/=-]*$/.exec(written)?.[1],
  disqus: (written) => decode(written).replace(/:[\w-]{20,}$/, ""),
  github: (written) => `https://github.com/${written}`,
  "google-cache": (written) => /^cache:(?:[\w-]{12}:)?([^+]*)/.exec(decode(written))?.[1],
  mandrill: decodeMandrill,
  postmark: (written) =>
    written.replace(
      /^\d[a-z]*\/(.*)/,
      (whole, rest: string) => `${/^\w*s/.test(whole) ? "https" : "http"}://${firstSegment(rest)}`,
    ),
  "proofpoint-v2": decodeProofpointV2,
  "proofpoint-v3": decodeProofpointV3,
  "translated-host": decodeTranslatedHost,
} satisfies Record<string, Decoder>;

export type Format = keyof typeof FORMATS;
