import { readdirSync, rmSync, statSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { writeAtomically } from "../../../sim/platform/node/atomic-write.js";
import { InputError } from "../../../sim/problem.js";

export const LOCKS = ".running";

/**
 * Claims a class folder for this process, and returns what releases it. Each server first leaves
 * its mark and then looks for others, so two that start at once cannot both go on.
 */
export function lockFolder(folder: string): () => void {
  const locks = join(folder, LOCKS);
  const mine = String(process.pid);
  const remove = (name: string) => rmSync(join(locks, name), { force: true });
  writeAtomically(join(locks, mine), "");

  for (const name of readdirSync(locks)) {
    if (name === mine || !/^\d+$/.test(name)) continue;
    if (!isRunning(Number(name)) || predatesBoot(join(locks, name))) {
      remove(name);
      continue;
    }
    remove(mine);
    throw new InputError({
      file: folder,
      cause: `Another irqlab (process ${name}) is already serving this class.`,
      remedy: `Stop it, or choose another folder with --dir. If none is running, delete ${locks}.`,
    });
  }
  return () => remove(mine);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** After a power cut, some other program may have been given the same number. */
function predatesBoot(path: string): boolean {
  const markedMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return markedMs < Date.now() - uptime() * 1000;
}
