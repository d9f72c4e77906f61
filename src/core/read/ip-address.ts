const BYTE = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const IPV4 = String.raw`(?:${BYTE}\.){3}${BYTE}`;
const PLAIN_IPV4 = new RegExp(`^${IPV4}$`);
const IPV4_END = new RegExp(`:${IPV4}$`);
const GROUPS = /^(?:[\da-f]{1,4}(?::[\da-f]{1,4})*)?$/i;
const LONGEST_IPV6 = 45;

/** Four decimal numbers, spelt as a browser would spell them. */
export function isPlainIpv4(text: string): boolean {
  return PLAIN_IPV4.test(text);
}

/** Without brackets. Checked here because engines differ on the IPv4 end, and because their refusals are slow. */
export function isIpv6(text: string): boolean {
  if (text.length > LONGEST_IPV6 || !text.includes(":")) return false;
  const halves = text.replace(IPV4_END, ":0:0").split("::");
  if (halves.length > 2 || !halves.every((half) => GROUPS.test(half))) return false;
  const groups = halves.join(":").split(":").filter(Boolean).length;
  return halves.length === 2 ? groups < 8 : groups === 8;
}

/** An address with no brackets, as logs write it. "::" alone is more likely punctuation. */
export function isBareIpv6(text: string): boolean {
  return text !== "::" && isIpv6(text);
}
