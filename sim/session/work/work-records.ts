// All of a site's work, in memory, and its way to and from the database that the tabs share.
import {
  isEmpty,
  parseWork,
  type SetAside,
  type StorageFailure,
  type StoredWork,
  type WorkDatabase,
} from "./stored-work.js";

/** The work that opens with each lab. */
export const OWN_FOLDER = "/work";
const SET_ASIDE_FOLDER = "/set-aside";
/** Never stored. */
const TEMPORARY_FOLDER = "/temporary";

export const isOwn = (path: string): boolean => path.startsWith(`${OWN_FOLDER}/`);
export const isTemporary = (path: string): boolean => path.startsWith(`${TEMPORARY_FOLDER}/`);
export const ownPath = (lab: string): string => `${OWN_FOLDER}/${lab}`;
export const newSetAsidePath = (): string => `${SET_ASIDE_FOLDER}/${crypto.randomUUID()}`;
export const newTemporaryPath = (): string => `${TEMPORARY_FOLDER}/${crypto.randomUUID()}`;

/** A change shows at once. If it cannot be stored it stays in memory, and `failure` says why. */
export class WorkRecords {
  failure: StorageFailure | null = null;
  /** Told when another tab has changed something, or `failure` has changed. */
  onChange = (): void => {};
  /** By the path of the folder. A record is replaced, and never changed in place. */
  private readonly records = new Map<string, StoredWork>();
  /** What the database held when this tab last looked. */
  private seen = new Map<string, string>();
  private readonly changed = new Set<string>();
  /** Stored in a form that this release cannot read, and so must not replace. */
  private readonly unreadable = new Set<string>();

  constructor(private readonly database: WorkDatabase) {
    database.onWritten(() => void this.sync());
  }

  get(path: string): StoredWork | undefined {
    return this.records.get(path);
  }

  all(): [path: string, work: StoredWork][] {
    return [...this.records];
  }

  isStored(path: string): boolean {
    return this.failure === null || !this.changed.has(path);
  }

  /** Null deletes it. */
  put(path: string, work: StoredWork | null): void {
    if (work) this.records.set(path, work);
    else this.records.delete(path);
    if (!isTemporary(path)) this.changed.add(path);
  }

  setAside(work: StoredWork, reason: SetAside["reason"], path = newSetAsidePath()): void {
    this.put(path, isEmpty(work) ? null : { ...work, setAside: { reason, atMs: Date.now() } });
  }

  /** Takes what other tabs have stored, and stores this tab's changes. It never rejects. */
  sync(): Promise<void> {
    return this.exclusively(() => {});
  }

  async commit(): Promise<void> {
    if (this.changed.size > 0) await this.sync();
  }

  /** `write` sees all that other tabs have stored, and they see its changes before they next write. */
  async exclusively<T>(write: () => T): Promise<T> {
    let hasBegun = false;
    try {
      return await this.database.lock(async () => {
        hasBegun = true;
        const readFailure = await this.read().then(() => null, failureOf);
        const result = write();
        // To write without having read could replace another tab's work.
        this.setFailure(readFailure ?? (await this.store().catch(failureOf)));
        return result;
      });
    } catch (error) {
      if (hasBegun) throw error;
      // A browser that refuses storage refuses locks too.
      this.setFailure(failureOf(error));
      return write();
    }
  }

  private async read(): Promise<void> {
    const [before, now] = [this.seen, await this.database.read()];
    this.seen = now;
    const paths = new Set([...before.keys(), ...now.keys()]);
    const differing = [...paths].filter((path) => before.get(path) !== now.get(path));
    for (const path of differing) this.take(path, now.get(path));
    if (differing.length > 0) this.onChange();
  }

  private take(path: string, text: string | undefined): void {
    this.unreadable.delete(path);
    if (text === undefined) {
      // No tab deletes a lab's own record, so the browser has cleared its storage.
      if (isOwn(path) && this.records.has(path)) this.changed.add(path);
      else if (!this.changed.has(path)) this.records.delete(path);
      return;
    }
    const theirs = parseWork(text);
    if (!theirs) this.unreadable.add(path);
    else if (!this.changed.has(path)) this.records.set(path, theirs);
    // This tab has changes that it could not store, so there are two versions now.
    else if (text !== JSON.stringify(this.records.get(path))) this.setAside(theirs, "otherTab");
  }

  private async store(): Promise<StorageFailure | null> {
    const paths = [...this.changed].filter((path) => !this.unreadable.has(path));
    const textAt = (path: string): string | null =>
      this.records.has(path) ? JSON.stringify(this.records.get(path)) : null;
    const changes = new Map(paths.map((path) => [path, textAt(path)]));
    if (changes.size > 0) await this.database.write(changes);
    for (const [path, text] of changes) {
      if (text === null) this.seen.delete(path);
      else this.seen.set(path, text);
      if (text === textAt(path)) this.changed.delete(path);
    }
    return this.unreadable.size > 0 ? "newer" : null;
  }

  private setFailure(failure: StorageFailure | null): void {
    // While it fails, each change is one more that is not stored.
    const isNews = failure !== null || this.failure !== null;
    this.failure = failure;
    if (isNews) this.onChange();
  }
}

function failureOf(error: unknown): StorageFailure {
  const name = (error as Error | null)?.name;
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "refused";
}
