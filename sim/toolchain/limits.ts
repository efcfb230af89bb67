import { message } from "../messages/message.js";

/** Bytes of source in one firmware, all of its files together. */
export const MAX_SOURCE_BYTES = 256 * 1024;

export const MAX_FILES = 100;

/** Names, literals, operators and statements in one firmware: some 5,000 lines of usual code. */
export const MAX_NODES = 60_000;

/** Levels of the syntax tree. Each `else if`, and each term of `a + b + …`, is one more. */
export const MAX_NESTING = 500;

/** For compiling a whole firmware that is not trusted. */
export const MAX_COMPILE_SECONDS = 30;
export const MAX_COMPILE_MB = 512;

/** The most problems that one error lists. */
export const MAX_PROBLEMS = 20;

export const TOO_LARGE = {
  cause: message("compiler.tooLarge", {
    kilobytes: MAX_SOURCE_BYTES / 1024,
    maxFiles: MAX_FILES,
    maxNodes: MAX_NODES,
  }),
  remedy: message("compiler.tooLargeRemedy"),
};

export const TOO_DEEP = {
  cause: message("compiler.tooDeep", { maxNesting: MAX_NESTING }),
  remedy: message("compiler.tooDeepRemedy"),
};
