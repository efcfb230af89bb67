// How a class reads scenarios and compiles firmware without holding up the server's thread.
import { CST, Lexer } from "yaml";
import { InputError } from "../../sim/problem.js";
import { type LoadedScenario, parseScenario } from "../../sim/scenario/load.js";
import type { Builder } from "../../sim/session/files/project.js";
import { compileFirmware } from "../../sim/toolchain/typescript/compile.js";
import { Lane } from "./lane.js";
import { CLASS_LIMITS, kilobytes } from "./limits.js";

export function parseSmallScenario(text: string, file: string): LoadedScenario {
  const { scenarioBytes, aliases } = CLASS_LIMITS;
  // A few aliases of aliases can make a short text stand for megabytes.
  const isAlias = (token: string) => CST.tokenType(token) === "alias";
  const fits =
    Buffer.byteLength(text) <= scenarioBytes &&
    (!text.includes("*") || [...new Lexer().lex(text)].filter(isAlias).length <= aliases);
  if (fits) return parseScenario(text, file);
  throw new InputError({
    file,
    cause: `in a class, a scenario may have at most ${kilobytes(scenarioBytes)} and ${aliases} aliases`,
    remedy: "Shorten it.",
  });
}

/** For one bench, which then never has more than one place in the compiler threads' queue. */
export function benchBuilder(): Builder {
  const own = new Lane({ width: 1 });
  return {
    parseScenario: parseSmallScenario,
    compileFirmware: (options) => own.take(() => compileFirmware({ ...options, untrusted: true })),
  };
}
