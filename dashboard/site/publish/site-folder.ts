// Writes a site into a folder that may hold an earlier one, and files of the user's own.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, rmdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin } from "../../../sim/files/paths.js";
import { SITE_RECORD } from "../../../sim/lab/lab-files.js";
import { message } from "../../../sim/messages/message.js";
import { writeTogether } from "../../../sim/platform/node/atomic-write.js";
import { disk } from "../../../sim/platform/node/disk.js";
import { InputError } from "../../../sim/problem.js";
import * as json from "../../../sim/scenario/json-field.js";
import { ASSETS_FOLDER } from "../manifest.js";
import type { SiteLab } from "./site-labs.js";

/** GitHub warns of a larger file, and other hosts refuse it. */
const MAX_FILE_MB = 50;

/** What irqlab wrote last time, so that it replaces and removes nothing else. */
const record = json.object({
  version: json.oneOf(1),
  files: json.array(json.object({ path: json.string(), sha256: json.string() })),
});

/** Git on Windows changes line ends, which is no edit of the user's. */
function fingerprint(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(text, "latin1").digest("hex");
}

/** Throws `InputError` unless a site of these labs may be written there. */
export function checkSiteFolder(out: string, labs: SiteLab[]): void {
  if (out.trim() === "" || (existsSync(out) && !statSync(out).isDirectory())) {
    throw new InputError({
      cause: message("site.notFolder", { out }),
      remedy: message("site.notFolderRemedy"),
    });
  }
  const inside = labs.find(({ origin, bundled }) => !bundled && isWithin(disk, out, origin));
  if (!inside) return;
  throw new InputError({
    cause: message("site.holdsLab", { out, lab: inside.origin }),
    remedy: message("site.ownFolder"),
  });
}

/** Writes all of `files` and removes the earlier site's, or throws `InputError` and changes nothing. */
export function writeSiteFolder(out: string, files: Map<string, Uint8Array>): void {
  const earlier = earlierFiles(out);
  for (const [name, bytes] of files) {
    const file = join(out, name);
    if (bytes.length > MAX_FILE_MB * 1e6) {
      const cause = message("site.tooLarge", { megabytes: MAX_FILE_MB });
      throw new InputError({ file, cause, remedy: message("site.tooLargeRemedy") });
    }
    if (isTaken(file) && !earlier.includes(name) && !holds(file, fingerprint(bytes))) {
      throw notOurs(file);
    }
  }
  const written = [...files].map(([path, bytes]) => ({ path, sha256: fingerprint(bytes) }));
  const stale = earlier.filter((name) => !files.has(name)).map((name) => join(out, name));
  writeTogether([
    ...[...files].map(([name, bytes]) => [join(out, name), bytes] as const),
    [join(out, SITE_RECORD), `${JSON.stringify({ version: 1, files: written }, null, 2)}\n`],
    ...stale.map((file) => [file, null] as const),
  ]);
  for (const folder of new Set(stale.map(dirname))) {
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

const isTaken = (file: string): boolean =>
  disk.stat(dirname(file))?.kind === "folder" &&
  lstatSync(file, { throwIfNoEntry: false }) !== undefined;

const holds = (file: string, sha256: string): boolean =>
  isTaken(file) && lstatSync(file).isFile() && fingerprint(readFileSync(file)) === sha256;

/** The files of the earlier site that nobody has changed since. */
function earlierFiles(out: string): string[] {
  const file = join(out, SITE_RECORD);
  if (!isTaken(file)) return [];
  const earlier = lstatSync(file).isFile() && json.tryParse(record, readFileSync(file, "utf8"));
  if (!earlier) throw notOurs(file);
  const isSitePath = (path: string): boolean =>
    ["index.html", "service-worker.js"].includes(path) ||
    isWithin(disk, join(out, ASSETS_FOLDER), join(out, path));
  return earlier.files
    .filter(({ path, sha256 }) => isSitePath(path) && holds(join(out, path), sha256))
    .map(({ path }) => path);
}

function notOurs(file: string): InputError {
  return new InputError({
    file,
    cause: message("site.notOurs"),
    remedy: message("site.notOursRemedy"),
  });
}
