import { createPrivateKey, X509Certificate, type KeyObject } from "node:crypto";
import { readFileSync } from "node:fs";

export interface Certificate {
  cert: Buffer | string;
  key: Buffer | string;
}

const READ_FAULTS: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder, not a file" };

export async function developerCertificate(): Promise<Certificate> {
  const { getHttpsServerOptions } = await import("office-addin-dev-certs");
  return getHttpsServerOptions();
}

/** Gives a file's text and what `parse` makes of it, or says in a sentence why not. */
function readPem<T>(option: string, file: string, expected: string, parse: (text: string) => T): [string, T] {
  try {
    const text = readFileSync(file, "utf8");
    return [text, parse(text)];
  } catch (error) {
    const { syscall, code = "" } = error as NodeJS.ErrnoException;
    const fault = syscall ? (READ_FAULTS[code] ?? `cannot be read (${code})`) : `is not ${expected}`;
    throw Object.assign(new Error(`${option} ${file} ${fault}.`), { cause: error });
  }
}

function parseKey(key: string): KeyObject {
  // Without a passphrase, OpenSSL would ask the terminal for one.
  return createPrivateKey({ key, passphrase: "" });
}

/** Reads the user's own certificate, and refuses one that Excel would turn down without saying why. */
export function readCertificate(certFile: string, keyFile: string): Certificate {
  const [cert, parsed] = readPem("--cert", certFile, "a certificate in PEM format", (pem) => new X509Certificate(pem));
  const [key, privateKey] = readPem("--key", keyFile, "a private key in PEM format with no passphrase", parseKey);
  if (!parsed.checkHost("localhost")) throw new Error(`--cert ${certFile} is not a certificate for localhost.`);
  if (Date.parse(parsed.validTo) < Date.now()) throw new Error(`--cert ${certFile} expired on ${parsed.validTo}.`);
  if (!parsed.checkPrivateKey(privateKey)) throw new Error(`--key ${keyFile} is not the key of --cert ${certFile}.`);
  return { cert, key };
}
