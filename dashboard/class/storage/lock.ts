import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { message } from "../../../sim/messages/message.js";
import { writeAtomically } from "../../../sim/platform/node/atomic-write.js";
import { InputError } from "../../../sim/problem.js";
import { lockSync } from "../../server/lockfile.js";

/** Holds the lock, and a file that is named after its owner's process number. */
export const LOCKS = ".running";
const REFRESH_MS = 5000;

/** Creates a class folder if need be, locks it, and returns what unlocks it. Throws `InputError`. */
export function lockFolder(folder: string): () => void {
  const locks = join(folder, LOCKS);
  const remove = (name: string) => rmSync(join(locks, name), { recursive: true, force: true });
  const names = existsSync(locks) ? readdirSync(locks) : [];
  const pids = names.filter((name) => /^\d+$/.test(name));
  const owner = pids.find((pid) => isOtherProcess(Number(pid)));
  let unlock: () => void;
  try {
    // A server that was killed can start again at once, with no wait for its lock to go stale.
    if (pids.length > 0 && !owner) remove(".");
    mkdirSync(locks, { recursive: true });
    unlock = lockSync(folder, {
      lockfilePath: join(locks, "lock"),
      // A suspended server keeps its lock. One from before this boot is stale even if its process
      // number is in use again.
      stale: owner ? uptime() * 1000 : 2 * REFRESH_MS,
      update: REFRESH_MS,
      // Somebody has deleted the lock, which must not stop a class.
      onCompromised: () => {
        unlock = () => {};
      },
    });
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code !== "ELOCKED") {
      const cause = message("server.folderNotWritable", { code });
      const remedy = message("server.folderNotWritableRemedy");
      throw new InputError({ file: folder, cause, remedy });
    }
    throw new InputError({
      file: folder,
      cause: message("server.alreadyServed", {
        owner: owner ? message("server.process", { owner }) : "",
      }),
      remedy: message("server.alreadyServedRemedy", { locks }),
    });
  }
  pids.forEach(remove);
  writeAtomically(join(locks, String(process.pid)), "");
  return () => {
    remove(String(process.pid));
    unlock();
  };
}

/** In a container, a restarted server often gets the number that it had before. */
function isOtherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
