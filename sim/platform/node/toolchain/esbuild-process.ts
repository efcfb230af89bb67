// A few hundred bytes of TypeScript can keep esbuild busy for hours. Its API has one process for
// all callers and no way to cancel, so each file gets a process of its own, with limits.

import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { delimiter, dirname } from "node:path";
import { message } from "../../../messages/message.js";
import { InputError } from "../../../problem.js";
import { MAX_COMPILE_MB } from "../../../toolchain/limits.js";
import {
  type Esbuild,
  type EsbuildResult,
  MAX_STRIP_SECONDS,
} from "../../../toolchain/typescript/esbuild.js";

/** What the package's script says when it finds no program to start. */
const NO_PROGRAM = /needed by esbuild|installed esbuild for another platform/;
const NOT_INSTALLED = {
  cause: message("compiler.noEsbuild"),
  remedy: message("compiler.noEsbuildRemedy"),
};

// Not an `import`, for which Node would first scan the whole package for the names that it exports.
const { build }: typeof import("esbuild") = createRequire(import.meta.url)("esbuild");

export const esbuild: Esbuild = { transform, build };

function transform(flags: string[], input: string): Promise<EsbuildResult> {
  const [program, ...before] = commandLine();
  const options = {
    timeout: MAX_STRIP_SECONDS * 1000,
    maxBuffer: 8 << 20,
    windowsHide: true,
    // The script starts whichever `node` comes first.
    env: { ...process.env, PATH: dirname(process.execPath) + delimiter + process.env.PATH },
  };
  return new Promise((resolve, reject) => {
    const child = execFile(program, [...before, ...flags], options, (error, output, errors) => {
      if (!error) resolve({ output, errors });
      else if ("syscall" in error) reject(error);
      else if (!errors.includes("[ERROR]") && NO_PROGRAM.test(errors)) {
        reject(new InputError(NOT_INSTALLED));
      } else resolve({ errors });
    });
    // The exit status tells why the process stopped reading.
    child.stdin?.on("error", () => {}).end(input);
  });
}

/**
 * The package's own command knows where its installer put the program. It is either that program,
 * or a script that starts it. On Windows it is always the script.
 */
function commandLine(): [string, ...string[]] {
  const command = createRequire(import.meta.url).resolve("esbuild/bin/esbuild");
  if (process.platform === "win32") return [process.execPath, command];
  // Ending the script at the deadline would leave the program running.
  const limits = [`ulimit -t ${2 * MAX_STRIP_SECONDS}`];
  // An enum whose every member doubles the last would take gigabytes before its time was up.
  if (process.platform === "linux") limits.push(`ulimit -d ${MAX_COMPILE_MB << 10}`);
  return ["/bin/sh", "-c", `${limits.join("; ")}; exec "$0" "$@"`, command];
}
