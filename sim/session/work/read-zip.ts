// Finds the work in a zip: one that the page gave, one that a class gave, or a folder zipped again.
import { posix } from "#path";
import { isProvided, TEACHER_FOLDER } from "../../files/lab-paths.js";
import { decodeUtf8 } from "../../files/text.js";
import { fileOrZip } from "../../grading/entries.js";
import { type File, filesIn, isSubmittedSource } from "../../grading/sources.js";
import { editIn, isUnsavedEdit } from "../../grading/unsaved.js";
import { answersFrom } from "../../grading/written-answers.js";
import { ANSWERS, ANSWERS_AS_TEXT } from "../../lab/answers.js";
import { isFirmware } from "../../lab/imports.js";
import { MANIFEST, parseManifest } from "../../lab/work-manifest.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { SCENARIO_FILE } from "../../scenario/locate.js";
import type { ZippedWork } from "../protocol/work-messages.js";

export const ZIP_LIMITS = { zipMb: 32, workMb: 4, files: 200 };

/** A file by one of these names shows that its folder holds somebody's work. */
const MARKERS = [MANIFEST, SCENARIO_FILE, ANSWERS, ANSWERS_AS_TEXT];

export interface FoundWork {
  /** Its folder in the zip, which in a class's zip is the student's name. "" at the top. */
  folder: string;
  /** `lab` is the one that the zip names, if it does. Rejects with `InputError`. */
  read(): Promise<ZippedWork & { lab?: string }>;
}

/** At least one. It reads no more than the list of files. Rejects with `InputError`. */
export async function findWork(
  name: string,
  bytes: number,
  read: () => Promise<Uint8Array>,
): Promise<FoundWork[]> {
  // Its contents tell whether it is a zip: a phone may have saved it under any name.
  const zip = fileOrZip(
    /\.zip$/i.test(name) ? name : `${name}.zip`,
    "",
    bytes,
    read,
    ZIP_LIMITS.zipMb,
  );
  const { files: all, unread } = await filesIn("children" in zip ? await zip.children() : []);
  const files = [...all].filter((entry): entry is [string, File] => entry[1].kind === "file");
  const folders = foldersOfWork(files.map(([path]) => path));
  if (folders.length === 0) {
    const none = {
      file: name,
      cause: message("work.noWorkInZip"),
      remedy: message("work.noWorkInZipRemedy"),
    };
    throw new InputError(unread.length > 0 ? unread : none);
  }
  return folders.map((folder) => {
    const inside = files.filter(([path]) => path.startsWith(folder));
    const named = inside.map(([path, file]) => [path.slice(folder.length), file] as const);
    return { folder: folder.slice(0, -1), read: () => readWork(name, new Map(named)) };
  });
}

/** Each is "" or ends in a slash, and none lies in another. */
function foldersOfWork(paths: string[]): string[] {
  const marked = paths.flatMap((path) =>
    MARKERS.filter((name) => `/${path}`.endsWith(`/${name}`)).map((name) =>
      path.slice(0, -name.length),
    ),
  );
  const withCode = paths
    .filter(isFirmware)
    .map((path) => path.slice(0, -posix.basename(path).length));
  const folders = [...new Set(marked.length > 0 ? marked : withCode)].sort();
  return folders.filter(
    (folder) => !folders.some((other) => other !== folder && folder.startsWith(other)),
  );
}

const isTeachers = (name: string): boolean =>
  isProvided(name) || name.toLowerCase().startsWith(`${TEACHER_FOLDER}/`);

async function readWork(zipName: string, files: Map<string, File>): ReturnType<FoundWork["read"]> {
  const isWanted = (name: string): boolean =>
    !isTeachers(name) && (isSubmittedSource(name) || isUnsavedEdit(name) || MARKERS.includes(name));
  const wanted = [...files].filter(([name]) => isWanted(name));
  const bytes = wanted.reduce((sum, [, file]) => sum + file.bytes, 0);
  if (wanted.length > ZIP_LIMITS.files || bytes > ZIP_LIMITS.workMb << 20) {
    throw new InputError({
      file: zipName,
      cause: message("work.zipTooLarge", { files: ZIP_LIMITS.files, mb: ZIP_LIMITS.workMb }),
      remedy: message("work.zipTooLargeRemedy"),
    });
  }
  const texts = new Map<string, string>();
  for (const [name, file] of wanted) texts.set(name, decodeUtf8(await file.read(), name));
  const edits = [...texts].flatMap(
    ([name, text]) => (isUnsavedEdit(name) && editIn(name, text)) || [],
  );
  const { lab, starter = {} } = parseManifest(texts.get(MANIFEST) ?? "") ?? {};
  return {
    lab,
    starter,
    files: Object.fromEntries([...texts].filter(([name]) => isSubmittedSource(name))),
    drafts: Object.fromEntries(edits.map(({ name, text }) => [name, text])),
    answers: answersFrom(texts.get(ANSWERS) ?? texts.get(ANSWERS_AS_TEXT) ?? ""),
  };
}
