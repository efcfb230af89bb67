// Folders and zip files as one kind of tree. Nothing is ever unpacked onto the disk, so no name in
// a zip can lead anywhere.

import { join } from "#path";
import { groupBy } from "../lab/group-by.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { type Member, membersOf } from "./zip.js";

export const MOST_ZIP_MB = { onDisk: 1024, inAZip: 32 };

/** Where the dashboard keeps a student's unsaved edits. It is the one hidden folder that is seen. */
export const SUPPORT_FOLDER = ".irqlab";

/** What an editor, a package manager or an operating system leaves behind. */
export const IGNORED_NAMES = /^(?!\.irqlab$)(\..*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;

/** `read` and `children` reject with `InputError`. */
export type Entry = {
  /** With each accent as one character. */
  name: string;
  /** Where the teacher would find it. */
  path: string;
} & (
  | { kind: "file"; bytes: number; read(): Promise<Uint8Array> }
  | { kind: "folder" | "zip"; children(): Promise<Entry[]> }
  /** A link may lead to another student's work or to the teacher's own files. */
  | { kind: "link" }
);

export function fileOrZip(
  name: string,
  path: string,
  bytes: number,
  read: () => Promise<Uint8Array>,
  mostMb: number,
): Entry {
  if (!/\.zip$/i.test(name)) return { kind: "file", name, path, bytes, read };
  const children = async (): Promise<Entry[]> => {
    if (bytes > mostMb << 20) {
      throw new InputError({ file: name, cause: message("grading.zipTooLarge", { mostMb }) });
    }
    const members = (await membersOf(name, await read())).map(placed);
    return entriesIn(
      members.filter(({ steps }) => !steps.some((step) => IGNORED_NAMES.test(step))),
      0,
      path,
    );
  };
  return { kind: "zip", name, path, children };
}

interface Placed {
  steps: string[];
  file: Member["file"];
}

/** Some Windows tools write backslashes. */
function placed({ name, file }: Member): Placed {
  const steps = name.normalize().split(/[\\/]/);
  return {
    steps: steps.filter((step) => !["", "."].includes(step)),
    file: steps.at(-1) === "" ? undefined : file,
  };
}

function entriesIn(members: Placed[], depth: number, parent: string): Entry[] {
  return [...groupBy(members, ({ steps }) => steps[depth])].map(([name, group]) => {
    const path = join(parent, name);
    const { steps, file } = group[0] as Placed;
    if (file && steps.length === depth + 1) {
      return fileOrZip(name, path, file.bytes, file.read, MOST_ZIP_MB.inAZip);
    }
    return { kind: "folder", name, path, children: async () => entriesIn(group, depth + 1, path) };
  });
}
