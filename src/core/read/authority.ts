import { parseHost } from "./host";
import { isBareIpv6 } from "./ip-address";
import { NO_PORT, type Flaw, type Reading } from "./reading";
import { DEFAULT_PORTS, isWebScheme } from "./scheme";
import { SPACE, WHITESPACE } from "../text/spacing";

const MAX_PORT = 65_535;
const WEB_AUTHORITY = /[^/\\?#]*/y;
const OTHER_AUTHORITY = /[^/?#]*/y;
const SPACED_WWW = new RegExp(`^(www\\.)${SPACE}+`, "i");
const DIGITS = /^\d*$/;

/** The text between a scheme and a path, cut up but not yet judged. */
export interface Authority {
  userInfo: string | undefined;
  host: string;
  port: string | undefined;
  end: number;
}

/** The colons inside an IPv6 address's brackets are its own. */
function portColon(hostAndPort: string): number {
  if (!hostAndPort.startsWith("[")) return hostAndPort.indexOf(":");
  const bracket = hostAndPort.indexOf("]");
  return bracket < 0 ? -1 : hostAndPort.indexOf(":", bracket);
}

/** Undefined when there is a space in it. */
export function splitAuthority(text: string, start: number, scheme: string): Authority | undefined {
  const pattern = isWebScheme(scheme) ? WEB_AUTHORITY : OTHER_AUTHORITY;
  pattern.lastIndex = start;
  pattern.test(text);
  const end = pattern.lastIndex;
  const whole = text.slice(start, end).replace(SPACED_WWW, "$1");
  if (WHITESPACE.test(whole)) return undefined;

  const at = whole.lastIndexOf("@");
  const userInfo = at < 0 ? undefined : whole.slice(0, at);
  const hostAndPort = whole.slice(at + 1);
  // The comma or semicolon is left over from a list.
  const lastInCell = end === text.length ? hostAndPort.replace(/[,;]$/, "") : hostAndPort;
  if (scheme === "" && at < 0 && isBareIpv6(lastInCell)) {
    return { userInfo, host: `[${lastInCell}]`, port: undefined, end };
  }

  const colon = portColon(hostAndPort);
  if (colon < 0) return { userInfo, host: lastInCell, port: undefined, end };
  return { userInfo, host: hostAndPort.slice(0, colon), port: hostAndPort.slice(colon + 1), end };
}

/** Records an authority in a reading whose scheme is known, or says what is wrong with it. */
export function applyAuthority(reading: Reading, { userInfo, host, port, end }: Authority): Flaw | undefined {
  const { scheme } = reading;
  const isHostAlone = userInfo === undefined && port === undefined;
  reading.pathStart = end;
  if (port && (!DIGITS.test(port) || Number(port) > MAX_PORT)) return "Invalid port";
  if (host === "" && isHostAlone && scheme !== "" && !DEFAULT_PORTS.has(scheme)) return undefined;

  const parsed = parseHost(host, scheme);
  if (!parsed || (scheme === "file" && !isHostAlone)) return "Invalid host";
  if (scheme === "file" && parsed.text === "localhost") return undefined;
  reading.userInfo = userInfo ?? "";
  reading.host = parsed.text;
  reading.asciiHost = parsed.ascii;
  reading.hostType = parsed.type;
  reading.port = port ? Number(port) : NO_PORT;
  return undefined;
}
