import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { afterAll } from "vitest";
import { temporaryFolder } from "../support/folder.js";

export const CLI = resolve("dist/cli.js");

/**
 * A test's command ends too soon to repay V8's optimising compilers, least of all for clang. The
 * engine's own process does not inherit these flags.
 */
export const NO_OPTIMISING = ["--no-opt", "--liftoff-only"];

/** Runs the built command to its end. */
export function irqlab(args, cwd = ".") {
  const options = { cwd, encoding: "utf8", timeout: 60_000, maxBuffer: 2 ** 26 };
  const words = [...NO_OPTIMISING, CLI, ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, options);
  return { status, stdout, stderr };
}

/** A folder with these files, which is removed after the tests. */
export const scratch = (files = {}) => temporaryFolder(files, afterAll);
