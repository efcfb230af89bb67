import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { afterAll } from "vitest";
import { temporaryFolder } from "../support/folder.js";

export const CLI = resolve("dist/cli.js");

/** Runs the built command to its end. */
export function irqlab(args, cwd = ".") {
  const options = { cwd, encoding: "utf8", timeout: 60_000, maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

/** A folder with these files, which is removed after the tests. */
export const scratch = (files = {}) => temporaryFolder(files, afterAll);
