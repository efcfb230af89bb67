// Turns an error of the operating system into a Problem, with a remedy.
import type { Problem } from "../../problem.js";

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
  EDQUOT: { cause: "Your share of the disk is full", remedy: "Make some room, and try again." },
  EFBIG: {
    cause: "The file is larger than this disk or account allows",
    remedy: "Make some room, or choose another disk.",
  },
  EISDIR: { cause: "This is a folder, not a file", remedy: "Choose another name." },
  ENOTEMPTY: { cause: "This folder exists and is not empty", remedy: "Choose another name." },
  ENOTDIR: { cause: "Part of this path is a file", remedy: "Choose a path made of folders." },
  ENOENT: { cause: "There is no such file or folder" },
};

export function systemProblem(error: Error): Problem {
  const { code = "", path, message }: NodeJS.ErrnoException = error;
  const known = BY_CODE[code];
  if (!known) return { cause: `irqlab: ${message}` };
  return { ...known, file: path, cause: `${known.cause} (${code}).` };
}

/** Names `file` itself: the system's error has no path, or that of a temporary file. */
export function writeProblem(file: string, error: Error): Problem {
  const { code = "", message }: NodeJS.ErrnoException = error;
  const known = BY_CODE[code];
  const reason = known ? `${known.cause} (${code}).` : message;
  return { file, cause: `This could not be written. ${reason}`, remedy: known?.remedy };
}
