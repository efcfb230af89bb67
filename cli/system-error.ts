// What the operating system refused, told as any other mistake is.
import type { Problem } from "../sim/problem.js";

const NOT_ALLOWED = {
  cause: "You are not allowed to use this",
  remedy: "Choose a folder of your own, and close any program that has the file open.",
};

const BY_CODE: Record<string, Problem> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  // On Windows, a spreadsheet locks the file that it shows.
  EBUSY: { cause: "Another program has this open", remedy: "Close it there, and try again." },
  EROFS: { cause: "This disk is read-only", remedy: "Choose a folder that you may write to." },
  ENOSPC: { cause: "The disk is full", remedy: "Make some room, or choose another disk." },
  ENOTDIR: { cause: "Part of this path is a file", remedy: "Choose a path made of folders." },
  ENOENT: { cause: "There is no such file or folder" },
};

export function systemProblem(error: Error): Problem {
  const { code = "", path, message }: NodeJS.ErrnoException = error;
  const known = BY_CODE[code];
  if (!known) return { cause: `irqlab: ${message}` };
  return { ...known, file: path, cause: `${known.cause} (${code}).` };
}
