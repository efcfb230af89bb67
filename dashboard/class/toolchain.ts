// How a class reads scenarios and compiles firmware without holding up the server's thread.

import { CST, Lexer } from "yaml";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { InputError } from "../../sim/problem.js";
import type { Toolchain } from "../../sim/toolchain/toolchain.js";
import { Lane } from "./lane.js";
import { CLASS_LIMITS, kilobytes } from "./limits.js";

export function checkScenarioSize(text: string, file: string): void {
  const { scenarioBytes, aliases } = CLASS_LIMITS;
  // A few aliases of aliases can make a short text stand for megabytes.
  const isAlias = (token: string) => CST.tokenType(token) === "alias";
  const fits =
    Buffer.byteLength(text) <= scenarioBytes &&
    (!text.includes("*") || [...new Lexer().lex(text)].filter(isAlias).length <= aliases);
  if (fits) return;
  throw new InputError({
    file,
    cause: `in a class, a scenario may have at most ${kilobytes(scenarioBytes)} and ${aliases} aliases`,
    remedy: "Shorten it.",
  });
}

/** For one bench, which then never has more than one place in the compiler threads' queue. */
export function benchToolchain(): Toolchain {
  const own = new Lane({ width: 1 });
  return {
    compile: (options) => own.take(() => compileFirmware({ ...options, untrusted: true })),
  };
}
