import type { ForkOptions } from "node:child_process";
import { packagePath } from "../package-path.js";

/** Some builds of Node find their own libraries through these. */
const NEEDED_TO_START = ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];

/**
 * How to start the V8 engine's process, so that it can read only irqlab's own code, and can write
 * nothing, start no program and see none of the user's environment.
 */
export function restrictedProcess(): Pick<ForkOptions, "cwd" | "env" | "execArgv"> {
  // Node 20 knows only the longer name, and Node 24 only the shorter.
  const isStable = process.allowedNodeEnvironmentFlags.has("--permission");
  return {
    // From Node 22 on, a thread may read the working directory.
    cwd: packagePath("dist"),
    env: Object.fromEntries(NEEDED_TO_START.map((name) => [name, process.env[name]])),
    execArgv: [
      isStable ? "--permission" : "--experimental-permission",
      `--allow-fs-read=${packagePath("dist")}`,
      `--allow-fs-read=${packagePath("package.json")}`,
      "--allow-worker",
      "--no-warnings",
    ],
  };
}
