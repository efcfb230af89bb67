// Turns an error of the operating system into a Problem, with a remedy.
import { concat, type Message, message } from "../../messages/message.js";
import { type Problem, toProblem } from "../../problem.js";

const NOT_ALLOWED = {
  cause: message("system.notAllowed"),
  remedy: message("system.notAllowedRemedy"),
};

const BY_CODE: Record<string, { cause: Message; remedy?: Message }> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  // On Windows, a spreadsheet locks the file that it shows.
  EBUSY: { cause: message("system.busy"), remedy: message("system.busyRemedy") },
  EROFS: { cause: message("system.readOnly"), remedy: message("system.readOnlyRemedy") },
  ENOSPC: { cause: message("system.diskFull"), remedy: message("system.diskFullRemedy") },
  EDQUOT: { cause: message("system.quotaFull"), remedy: message("system.quotaFullRemedy") },
  EFBIG: { cause: message("system.fileTooLarge"), remedy: message("system.diskFullRemedy") },
  EISDIR: { cause: message("system.isFolder"), remedy: message("system.chooseAnotherName") },
  ENOTEMPTY: { cause: message("system.notEmpty"), remedy: message("system.chooseAnotherName") },
  ENOTDIR: { cause: message("system.notFolder"), remedy: message("system.notFolderRemedy") },
  ENOENT: { cause: message("system.notFound") },
};

export function systemProblem(error: Error): Problem {
  const { code = "", path, message: reason }: NodeJS.ErrnoException = error;
  const known = BY_CODE[code];
  if (!known) return toProblem({ cause: message("system.other", { reason }) });
  return toProblem({ ...known, file: path, cause: concat(known.cause, ` (${code}).`) });
}

/** Names `file` itself: the system's error has no path, or that of a temporary file. */
export function writeProblem(file: string, error: Error): Problem {
  const { code = "" }: NodeJS.ErrnoException = error;
  const known = BY_CODE[code];
  const reason = known ? concat(known.cause, ` (${code}).`) : error.message;
  const cause = message("system.notWritten", { reason });
  return toProblem({ file, cause, remedy: known?.remedy });
}
