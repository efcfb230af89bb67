import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";

export const CLI = resolve("dist/cli.js");

/** Runs the built command to its end. */
export function irqlab(args, cwd = ".") {
  const options = { cwd, encoding: "utf8", timeout: 60_000, maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

/** A folder with these files, which is removed after the tests. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "irqlab-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
