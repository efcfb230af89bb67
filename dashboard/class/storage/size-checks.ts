import { CST, Lexer } from "yaml";
import { message } from "../../../sim/messages/message.js";
import { InputError } from "../../../sim/problem.js";
import { CLASS_LIMITS, kilobytes } from "../protocol/limits.js";

export function checkSourceSize(name: string, text: string): void {
  const limit = /\.ya?ml$/i.test(name) ? CLASS_LIMITS.scenarioBytes : CLASS_LIMITS.sourceBytes;
  if (Buffer.byteLength(text) <= limit) return;
  throw new InputError({
    file: name,
    cause: message("server.fileTooLarge", { limit: kilobytes(limit) }),
    remedy: message("server.shorten"),
  });
}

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
    cause: message("server.scenarioTooLarge", { scenarioBytes: kilobytes(scenarioBytes), aliases }),
    remedy: message("server.shorten"),
  });
}
