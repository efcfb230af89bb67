// What `serve` keeps for its user, outside any lab. A lab's folder may be shared or handed in.
import { join } from "node:path";
import envPaths from "env-paths";
import { writeAtomically } from "../../sim/files.js";
import { InputError, type Problem } from "../../sim/problem.js";
import { Folder } from "./folder.js";
import { newToken } from "./tokens.js";

const TOKEN_FILE = "token";
const OWNER_ONLY = 0o600;

export class UserSettings {
  /** The secret in the page's address. It is made once, so that a bookmark outlasts a restart. */
  readonly token: string;
  private readonly folder = new Folder(envPaths("irqlab", { suffix: "" }).config);

  /** `warn` is told of a setting that cannot be stored, which then lasts until the server stops. */
  constructor(private readonly warn: (problem: Problem) => void) {
    const stored = this.folder.read(TOKEN_FILE)?.trim() ?? "";
    this.token = /^[\da-f]{32}$/.test(stored) ? stored : newToken();
    if (this.token === stored) return;
    this.store(TOKEN_FILE, this.token, "Until then, the page's link changes at each start.");
  }

  private store(name: string, text: string, consequence: string): void {
    try {
      writeAtomically(join(this.folder.path, name), `${text}\n`, { mode: OWNER_ONLY });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const remedy = `Check that you can write to that folder. ${consequence}`;
      for (const problem of error.problems) this.warn({ ...problem, remedy });
    }
  }
}
