import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

export const DIST = join(__dirname, "../../dist");

export interface Site {
  origin: string;
  close(): void;
}

/** Serves a folder, by default the production build. */
export function serveSite(folder = DIST): Promise<Site> {
  return serve(sirv(folder));
}

/** Listens on a free loopback port. */
export async function serve(answer: RequestListener): Promise<Site> {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
