/** IPv6 writes an IPv4 address after these bits (RFC 4291), so one notation serves for both. */
export const IPV4_PREFIX = "0".repeat(80) + "1".repeat(16);
const IPV6_GROUPS = 8;

function binary(numbers: string[], radix: number, width: number): string {
  return numbers.map((number) => parseInt(number, radix).toString(2).padStart(width, "0")).join("");
}

/** The 128 bits of an IP address that is spelt as the reader spells hosts. A network is a prefix of them. */
export function bitsOf(host: string): string {
  if (!host.startsWith("[")) return IPV4_PREFIX + binary(host.split("."), 10, 8);
  const [head = [], tail = []] = host
    .slice(1, -1)
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const zeros = new Array<string>(IPV6_GROUPS - head.length - tail.length).fill("0");
  return binary([...head, ...zeros, ...tail], 16, 16);
}

/** The prefix that an address and a length, as in 10.0.0.0/8, stand for. */
export function networkOf(host: string, length: number): string {
  return bitsOf(host).slice(0, host.startsWith("[") ? length : IPV4_PREFIX.length + length);
}

/** The fewest prefixes that cover the addresses from `first` to `last`. */
export function networksBetween(first: string, last: string, prefix = ""): string[] {
  const lowest = prefix.padEnd(first.length, "0");
  const highest = prefix.padEnd(first.length, "1");
  if (highest < first || lowest > last) return [];
  if (lowest >= first && highest <= last) return [prefix];
  return ["0", "1"].flatMap((bit) => networksBetween(first, last, prefix + bit));
}
