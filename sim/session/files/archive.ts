// A student's work as the files of a zip that `irqlab grade` reads.
import { zipSync } from "fflate";
import { encodeUtf8 } from "../../files/text.js";
import { ANSWERS_AS_TEXT } from "../../lab/answers.js";
import { answersAsText } from "./answers.js";
import { readDrafts } from "./drafts.js";
import type { Folder } from "./folder.js";

/** `unzip` garbles the accents in a zip that seems to come from DOS, as by default it does. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

type ZipFile = readonly [name: string, bytes: Uint8Array];

/**
 * `sources` are the names of the saved files. An edit that was never run is not part of the firmware,
 * and is stored beside its file as text for the teacher to read, as are the predictions and other answers.
 */
export function workFiles(folder: Folder, sources: readonly string[]): ZipFile[] {
  const saved = sources.map((name): ZipFile => [name, folder.files.read(folder.pathOf(name))]);
  const drafts = readDrafts(folder).map(
    ({ name, text }): ZipFile => [`${name}.unsaved.txt`, encodeUtf8(text)],
  );
  const written = answersAsText(folder);
  const answers: ZipFile[] = written === null ? [] : [[ANSWERS_AS_TEXT, encodeUtf8(written)]];
  return [...saved, ...drafts, ...answers];
}

/** Not compressed: it is small, and this runs on the thread that serves a class. */
export function zipOf(files: Record<string, Uint8Array>): Uint8Array {
  return zipSync(files, { level: 0, ...FROM_UNIX });
}
