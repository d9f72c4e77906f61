/** Takes either alphabet, with or without padding. Throws on anything else. */
export function base64Bytes(written: string): Uint8Array {
  return Uint8Array.from(atob(written.replace(/-/g, "+").replace(/_/g, "/")), (byte) => byte.charCodeAt(0));
}

/** The UTF-8 text that was encoded, or "" if it is not that. */
export function base64Text(written: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(base64Bytes(written));
  } catch {
    return "";
  }
}
