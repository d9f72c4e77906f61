import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST } from "../support/site";

/** The built command, or the one that the package check has installed. */
const PROGRAM = process.env.INSTALLED_COMMAND ?? join(DIST, "cli.js");

export const scratch = mkdtempSync(join(tmpdir(), "url-tools-"));
export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

const servers: ChildProcess[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.kill()));
afterAll(() => rmSync(scratch, { recursive: true }));

export function run(...options: string[]) {
  return spawnSync(process.execPath, [PROGRAM, ...options], { cwd: scratch, encoding: "utf8", timeout: 30_000 });
}

/** Starts a command that serves, until the end of the test. */
export async function serve(...options: string[]) {
  const server = spawn(process.execPath, [PROGRAM, ...options], { cwd: scratch, stdio: ["ignore", "pipe", "inherit"] });
  servers.push(server);
  const [chunk] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const output = String(chunk);
  expect(output).toMatch(/https?:/);
  return { output, origin: /https?:\/\/[\w.]+:\d+/.exec(output)[0] };
}

export function expectRefusal(result: ReturnType<typeof run>, reason: string | RegExp) {
  expect(result.stderr).toMatch(/^error: .+\r?\n$/);
  expect(result.stderr).toMatch(reason);
  expect([result.status, result.stdout]).toEqual([1, ""]);
}
