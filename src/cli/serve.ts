import { once } from "node:events";
import { createServer as createHttpServer, type Server } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import type { AddressInfo } from "node:net";
import sirv, { type RequestHandler } from "sirv";
import { ADDRESSED_FILES, readAddressed } from "./address";
import type { Certificate } from "./certificate";

const LOOPBACK = "127.0.0.1";

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    const inUse = `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
    throw error.code === "EADDRINUSE" ? new Error(inUse) : error;
  });
  return (server.address() as AddressInfo).port;
}

function staticFiles(build: string): RequestHandler {
  const serve = sirv(build, {
    // Looks at the disk on every request, so that a rebuild needs no restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Excel drops ribbon icons that it may not cache.
      if (path.startsWith("/assets/")) response.setHeader("Cache-Control", "public, max-age=86400");
    },
    onNoMatch: (_, response) => response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found"),
  });
  return (request, response) => {
    request.url = request.url?.replace(/^\/(?=\?|$)/, "/playground.html");
    serve(request, response);
  };
}

/** Serves the playground on loopback, and gives its address. */
export async function servePlayground(build: string, port: number): Promise<string> {
  return `http://${LOOPBACK}:${await listen(createHttpServer(staticFiles(build)), port)}/`;
}

/** Serves the add-in over HTTPS on loopback, and gives its address. */
export async function serveAddIn(build: string, port: number, certify: () => Promise<Certificate>): Promise<string> {
  // The port comes first, because getting a certificate can change what the computer trusts.
  const server = createHttpsServer();
  const address = `https://localhost:${await listen(server, port)}`;
  server.setSecureContext(await certify());

  const serveFile = staticFiles(build);
  server.on("request", (request, response) => {
    // Excel on the web fetches functions.json from origins that vary.
    response.setHeader("Access-Control-Allow-Origin", "*");
    const file = ADDRESSED_FILES.find((name) => request.url?.split("?")[0] === `/${name}`);
    if (!file) return serveFile(request, response);

    const isManifest = file === "manifest.xml";
    if (isManifest) response.setHeader("Content-Disposition", 'attachment; filename="url-tools-manifest.xml"');
    response.setHeader("Content-Type", isManifest ? "text/xml" : "application/json");
    response.setHeader("Cache-Control", "no-cache");
    response.end(readAddressed(build, file, address));
  });
  return address;
}
