/** Bytes of source in one firmware, all of its files together. */
export const MAX_SOURCE_BYTES = 512 * 1024;

export const MAX_FILES = 100;

/** Levels of the syntax tree. Each `else if`, and each term of `a + b + …`, is one more. */
export const MAX_NESTING = 500;

/** More than this many mistakes at once help nobody. */
export const MAX_PROBLEMS = 20;
