import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, posix, sep } from "node:path";
import { isNamedWithin } from "../../../sim/files/paths.js";
import { message } from "../../../sim/messages/message.js";
import { isTemporary, move } from "../../../sim/platform/node/atomic-write.js";
import { disk } from "../../../sim/platform/node/disk.js";
import { packagePath } from "../../../sim/platform/node/package-path.js";
import { InputError } from "../../../sim/problem.js";
import { DRAFTS } from "../../../sim/session/files/drafts.js";
import { Folder } from "../../../sim/session/files/folder.js";
import { CLASS_LIMITS, kilobytes } from "../protocol/limits.js";
import { checkSourceSize } from "./size-checks.js";

/** False for drafts and answers. */
const isSource = (name: string): boolean => !name.startsWith(".irqlab/");

/** A student's folder: it has a quota, and never reveals its path on the server. */
export class StudentFolder extends Folder {
  /** Counts the changes to its sources. */
  saves = 0;
  /** Counts the changes to any of its files, answers included. */
  writes = 0;
  /** In bytes, by name. A folder counts as 0. */
  private sizes = new Map<string, number>();

  constructor(
    path: string,
    private readonly labFolder: string,
  ) {
    super(disk, path, labFolder);
    this.measure();
  }

  get bytes(): number {
    return [...this.sizes.values()].reduce((sum, size) => sum + size, 0);
  }

  get hasDrafts(): boolean {
    return [...this.sizes].some(([name, size]) => name.startsWith(`${DRAFTS}/`) && size > 0);
  }

  /** Every source file, in subfolders too. */
  get sources(): string[] {
    const isFile = (name: string) => statSync(this.pathOf(name)).isFile();
    return [...this.sizes.keys()].filter((name) => this.allows(name) && isFile(name)).sort();
  }

  /** The bytes of a file in the class's own copy of the lab, or 0 if it has no such file. */
  sizeInLab(name: string): number {
    const path = join(this.labFolder, name);
    return isNamedWithin(this.labFolder, path) ? (disk.stat(path)?.size ?? 0) : 0;
  }

  override get label(): string {
    return "class";
  }

  override censor(text: string): string {
    const secret = [this.path, dirname(this.labFolder), packagePath(".")];
    return secret.reduce((censored, path) => censored.replaceAll(path, "…"), text);
  }

  override write(name: string, text: string): void {
    // A request that was waiting its turn must not bring a removed student's folder back.
    if (this.bundled) throw new InputError({ cause: message("server.benchRemoved") });
    if (isSource(name)) checkSourceSize(name, text);
    this.checkQuota(name, Buffer.byteLength(text));
    try {
      super.write(name, text);
      this.writes++;
      if (isSource(name)) this.saves++;
    } finally {
      this.measure();
    }
  }

  override remove(name: string): void {
    super.remove(name);
    this.measure();
  }

  /** Ignores the quota, since without this file the session could not start. */
  restore(name: string, text: string): void {
    super.write(name, text);
    this.saves++;
    this.measure();
  }

  /** Renames a file, whatever it holds, to "NAME.broken.yaml" or the next such name that is free. */
  renameAsBroken(name: string): void {
    const { dir, name: stem, ext } = posix.parse(name);
    for (let copy = 1; this.has(name); copy++) {
      const free = posix.join(dir, `${stem}.broken${copy > 1 ? `-${copy}` : ""}${ext}`);
      if (!this.has(free)) move(this.pathOf(name), this.pathOf(free));
    }
  }

  /** Reads the names and sizes from disk again. */
  measure(): void {
    const names = readdirSync(this.source, { recursive: true, encoding: "utf8" });
    this.sizes = new Map(
      names
        .filter((name) => !isTemporary(basename(name)))
        .map((name) => {
          const stats = statSync(join(this.source, name), { throwIfNoEntry: false });
          return [name.split(sep).join("/"), stats?.isFile() ? stats.size : 0];
        }),
    );
  }

  private checkQuota(name: string, bytes: number): void {
    const { entries, folderBytes } = CLASS_LIMITS;
    const added = name
      .split("/")
      .map((_, index, parts) => parts.slice(0, index + 1).join("/"))
      .filter((each) => !this.sizes.has(each));
    const growth = bytes - (this.sizes.get(name) ?? 0);
    const tooMany = added.length > 0 && this.sizes.size + added.length > entries;
    if (!tooMany && (growth <= 0 || this.bytes + growth <= folderBytes)) return;
    throw new InputError({
      cause: message("server.benchFull", { entries, folderBytes: kilobytes(folderBytes) }),
      remedy: message("server.benchFullRemedy"),
    });
  }
}
