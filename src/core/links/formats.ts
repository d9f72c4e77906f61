import { base64Text } from "./base64";
import { decodeProofpointV2, decodeProofpointV3 } from "./proofpoint";
import type { Reading } from "../read/reading";
import { decode } from "../text/percent";

/** Gives the destination from what a wrapper holds, or nothing if that is not in the format. */
type Decoder = (written: string, wrapper: Reading) => string | undefined;

const AMP_VIEWER_PARAMETER = /^(?:amp_js_v|amp_gsa|usqp)=/;
const AMP_VIEWER_FRAGMENT = /[#&](?:aoh|amp_tf|ampshare|viewerUrl|visibilityState)=/;
const TRANSLATOR_PARAMETER = /^_x_tr_/;

function firstSegment(written: string): string {
  return decode(written.slice(0, written.search(/[/?#]|$/)));
}

/** Takes out the parameters that a viewer added to the page's own. */
function without(added: RegExp, link: string): string {
  return link.replace(/^([^?#]*)\?([^#]*)/, (_whole, page: string, query: string) => {
    const own = query.split("&").filter((pair) => !added.test(pair));
    return own.length === 0 ? page : `${page}?${own.join("&")}`;
  });
}

/** "s/" before the host stands for https. Google's viewer encodes the page's query into its own path. */
function decodeAmp(written: string): string | undefined {
  const [, secure, page] = /^(s\/)?([^/.]+\..*)/.exec(written) ?? [];
  if (page === undefined) return undefined;
  const own = without(
    AMP_VIEWER_PARAMETER,
    page.replace(/#.*/, (fragment) => (AMP_VIEWER_FRAGMENT.test(fragment) ? "" : fragment)),
  );
  return `${secure ? "https" : "http"}://${own.includes("?") ? own : own.replace(/%3f[^#]*/i, decode)}`;
}

/** The first label is the page's host, with "-" for "." and "--" for "-". A long or international one is left wrapped. */
function decodeTranslatedHost(written: string, { host, query }: Reading): string | undefined {
  if (/_x_tr_(?:enc|hp)=/.test(query)) return undefined;
  const pageHost = host.slice(0, host.indexOf(".")).replace(/--?/g, (dashes) => (dashes === "-" ? "." : "-"));
  const scheme = /_x_tr_sch=http\b/.test(query) ? "http" : "https";
  return `${scheme}://${pageHost}${without(TRANSLATOR_PARAMETER, written)}`;
}

/** The first folder is a version and flags, of which "s" stands for https. */
function decodePostmark(written: string): string {
  const [flags = "", page = ""] = written.split("/", 2);
  return `${flags.includes("s") ? "https" : "http"}://${decode(page)}`;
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
  postmark: decodePostmark,
  "proofpoint-v2": decodeProofpointV2,
  "proofpoint-v3": decodeProofpointV3,
  "translated-host": decodeTranslatedHost,
} satisfies Record<string, Decoder>;

export type Format = keyof typeof FORMATS;
