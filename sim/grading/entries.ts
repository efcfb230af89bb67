// Folders and zip files as one kind of tree. Nothing is ever unpacked onto the disk, so no name in
// a zip can lead anywhere.
import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { InputError } from "../problem.js";

const MOST_ZIP_MB = { onDisk: 1024, inAZip: 32 };
const MOST_ZIP_ENTRIES = 50_000;

/** What an editor, a package manager or an operating system leaves behind. */
const LITTER = /^(\..*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;

export type Entry = {
  /** With each accent as one character. */
  name: string;
  /** Where the teacher would find it. */
  path: string;
} & (
  | { kind: "file"; bytes: number; read(): Uint8Array }
  /** `children` throws `InputError` if it cannot be read. */
  | { kind: "folder" | "zip"; children(): Entry[] }
  /** A link may lead to another student's work or to the teacher's own files. */
  | { kind: "link" }
);

/** Follows a link only at `path` itself. */
export function entryAt(path: string, name: string): Entry {
  const stats = statSync(path);
  if (stats.isFile()) {
    const read = () => readable(name, () => readFileSync(path));
    return fileOrZip(name, path, stats.size, read, MOST_ZIP_MB.onDisk);
  }
  if (!stats.isDirectory()) return { kind: "link", name, path };
  const children = (): Entry[] =>
    readable(name, () =>
      readdirSync(path, { withFileTypes: true })
        .filter((child) => !LITTER.test(child.name))
        .map((child): Entry => {
          const place = { name: child.name.normalize(), path: join(path, child.name) };
          return child.isSymbolicLink()
            ? { kind: "link", ...place }
            : entryAt(place.path, place.name);
        }),
    );
  return { kind: "folder", name, path, children };
}

function fileOrZip(
  name: string,
  path: string,
  bytes: number,
  read: () => Uint8Array,
  mostMb: number,
): Entry {
  if (!/\.zip$/i.test(name)) return { kind: "file", name, path, bytes, read };
  const children = (): Entry[] => {
    if (bytes <= mostMb << 20) return openZip(name, path, read());
    throw new InputError({ file: name, cause: `This zip is over the limit of ${mostMb} MB.` });
  };
  return { kind: "zip", name, path, children };
}

interface Member {
  steps: string[];
  info: UnzipFileInfo;
}

function openZip(zipName: string, zipPath: string, data: Uint8Array): Entry[] {
  const unzip = (filter: (info: UnzipFileInfo) => boolean) =>
    readable(zipName, () => unzipSync(data, { filter }));
  const all: Member[] = [];
  let count = 0;
  unzip((info) => {
    if (++count > MOST_ZIP_ENTRIES) throw new Error(`it has over ${MOST_ZIP_ENTRIES} files`);
    const steps = spelling(info.name)
      .split(/[\\/]/)
      .filter((step) => !["", "."].includes(step));
    if (!steps.some((step) => LITTER.test(step))) all.push({ steps, info });
    return false;
  });

  const extract = ({ name }: UnzipFileInfo): Uint8Array => {
    let found = 0;
    // Only the first of that name, which is the one whose size has been looked at.
    const files = unzip((info) => info.name === name && found++ === 0);
    return files[name] ?? new Uint8Array();
  };
  const entriesIn = (members: Member[], depth: number, parent: string): Entry[] => {
    const groups = new Map<string, Member[]>();
    for (const member of members) {
      const step = member.steps[depth];
      if (step !== undefined && !groups.get(step)?.push(member)) groups.set(step, [member]);
    }
    return [...groups].map(([name, group]) => {
      const path = join(parent, name);
      const { steps, info } = group[0] as Member;
      if (steps.length > depth + 1 || /[\\/]$/.test(info.name)) {
        return { kind: "folder", name, path, children: () => entriesIn(group, depth + 1, path) };
      }
      const bytes = Math.max(info.size, info.originalSize);
      return fileOrZip(name, path, bytes, () => extract(info), MOST_ZIP_MB.inAZip);
    });
  };
  return entriesIn(all, 0, zipPath);
}

/** A Mac writes names in UTF-8 without saying so, and they then arrive a character for each byte. */
function spelling(name: string): string {
  const bytes = Buffer.from(name, "latin1");
  return (bytes.toString("latin1") === name && isUtf8(bytes) ? bytes.toString() : name).normalize();
}

function readable<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const why = typeof code === "string" ? code : message;
    throw new InputError({ file, cause: `It cannot be read (${why}).` });
  }
}
