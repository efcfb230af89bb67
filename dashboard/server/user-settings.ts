// What `serve` keeps for its user, outside any lab. A lab's folder may be shared or handed in.

import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import envPaths from "env-paths";
import { revisionOf } from "../../sim/files/revision.js";
import { type Message, message } from "../../sim/messages/message.js";
import { writeAtomically } from "../../sim/platform/node/atomic-write.js";
import { disk } from "../../sim/platform/node/disk.js";
import { coded, InputError, type Problem, toProblem } from "../../sim/problem.js";
import { array } from "../../sim/scenario/json-field.js";
import { Folder } from "../../sim/session/files/folder.js";
import type { Opening } from "../../sim/session/protocol/messages.js";
import { opening } from "../../sim/session/protocol/schema.js";
import { lock } from "./lockfile.js";
import { newToken } from "./tokens.js";

const TOKEN_FILE = "token";
const OWNER_ONLY = 0o600;
/** An edit holds the lock for milliseconds, so one this old was left by a killed process. */
const STALE_LOCK_MS = 5000;
const LOCK_RETRY_MS = 10;

const openedFileOf = (folder: string): string => `opened/${revisionOf(resolve(folder))}.json`;

export class UserSettings {
  /** The secret in the page's address. It is made once, so that a bookmark outlasts a restart. */
  readonly token: string;
  private readonly folder = new Folder(disk, envPaths("irqlab", { suffix: "" }).config);

  /** `warn` is told of a setting that cannot be stored, which then lasts until the server stops. */
  constructor(private readonly warn: (problem: Problem) => void) {
    const stored = this.folder.read(TOKEN_FILE)?.trim() ?? "";
    this.token = /^[\da-f]{32}$/.test(stored) ? stored : newToken();
    if (this.token === stored) return;
    this.store(TOKEN_FILE, this.token, message("server.linkChanges"));
  }

  /** What was last open in a server that was started in `folder`. */
  lastOpened(folder: string): Opening[] {
    try {
      return array(opening).read(JSON.parse(this.folder.read(openedFileOf(folder)) ?? "[]"));
    } catch {
      return [];
    }
  }

  rememberOpened(folder: string, opened: Opening[]): void {
    this.store(openedFileOf(folder), JSON.stringify(opened), message("server.labForgotten"));
  }

  /** Runs `write` while none of this user's other servers is editing a file. */
  async exclusively<T>(write: () => T): Promise<T> {
    const release = await this.takeLock();
    try {
      return write();
    } finally {
      await release?.().catch(() => {});
    }
  }

  /** Gives undefined if no lock can be made here, which must not stop the user from saving. */
  private async takeLock(): Promise<(() => Promise<void>) | undefined> {
    const options = { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {} };
    for (;;) {
      try {
        return await lock(join(this.folder.path, "edits"), options);
      } catch (error) {
        // The library's own retries would wait as long for a read-only disk.
        if ((error as NodeJS.ErrnoException).code !== "ELOCKED") return undefined;
        await sleep(LOCK_RETRY_MS);
      }
    }
  }

  private store(name: string, text: string, consequence: Message): void {
    try {
      writeAtomically(join(this.folder.path, name), `${text}\n`, { mode: OWNER_ONLY });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const remedy = message("server.settingsRemedy", { consequence });
      for (const problem of error.problems) this.warn(toProblem({ ...coded(problem), remedy }));
    }
  }
}
