// From whatever a student handed in to the texts of one firmware.

import { posix } from "#path";
import { PROVIDED_FOLDER } from "../files/lab-paths.js";
import { decodeUtf8 } from "../files/text.js";
import { ANSWERS } from "../lab/answers.js";
import { importedBy, isFirmware, neededBy, stemOf } from "../lab/imports.js";
import { MANIFEST } from "../lab/work-manifest.js";
import { message } from "../messages/message.js";
import { type CodedProblem, InputError, type Problem } from "../problem.js";
import { listedValues } from "../spelling.js";
import { MAX_SOURCE_BYTES, TOO_LARGE } from "../toolchain/limits.js";
import { type Entry, SUPPORT_FOLDER } from "./entries.js";
import { gradedFile, isScenario } from "./graded-file.js";

export const MOST_LEVELS = 12;
const MOST_ENTRIES = 5000;
/** Of all the sources handed in, which may be those of several labs. */
const MOST_BYTES = 8 * MAX_SOURCE_BYTES;

const SUPPORT_FILES = ["drafts", posix.basename(ANSWERS), posix.basename(MANIFEST)];
const SETTINGS = /(^|\/)((package(-lock)?|tsconfig)\.json$|\.irqlab\/)/i;
/** What a platform or a browser adds to a name that it has seen before: "-1" or " (1)". */
const COPY_NUMBER = /(-\d+| ?\(\d+\))(?=\.\w+$)/;

export interface Sources {
  /** One of `texts`. */
  main: string;
  /** By path inside the submission, with forward slashes. */
  texts: Map<string, string>;
  /** What the submission has in the lab's provided/, which is not among `texts`. */
  ignored: Map<string, string>;
}

export type File = Entry & { kind: "file" };

export const isFirmwareFile = (entry: Entry): entry is File =>
  entry.kind === "file" && isFirmware(entry.name);

export const isSubmittedSource = (path: string): boolean =>
  (isFirmware(path) || isScenario(path)) && !SETTINGS.test(path);

export interface Contents {
  /** Every file and link, by path. */
  files: Map<string, Entry>;
  /** The zips and folders that could not be opened. */
  unread: Problem[];
}

/** A zip is opened, but not a further zip inside it. */
export async function filesIn(entries: readonly Entry[]): Promise<Contents> {
  const files = new Map<string, Entry>();
  const unread: Problem[] = [];
  let count = 0;
  const childrenOf = async (entry: Entry & { kind: "folder" | "zip" }): Promise<Entry[]> => {
    try {
      const children = await entry.children();
      const isSupport = entry.name === SUPPORT_FOLDER;
      return isSupport ? children.filter(({ name }) => SUPPORT_FILES.includes(name)) : children;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread.push(...error.problems);
      return [];
    }
  };
  const walk = async (entry: Entry, steps: string[], zipped: boolean): Promise<void> => {
    if (++count > MOST_ENTRIES) {
      throw new InputError({
        cause: message("grading.tooManyFiles", { mostEntries: MOST_ENTRIES }),
      });
    }
    if (entry.kind === "file" || entry.kind === "link" || (entry.kind === "zip" && zipped)) {
      files.set(steps.join("/"), entry);
    } else if (steps.length < MOST_LEVELS) {
      for (const child of await childrenOf(entry)) {
        await walk(child, [...steps, child.name], zipped || entry.kind === "zip");
      }
    }
  };
  for (const entry of entries) await walk(entry, [entry.name], false);
  return { files, unread };
}

/** Its text, or else why it has none: it is too large, damaged, or not UTF-8. */
export async function textOf(file: File, path = file.name): Promise<string | InputError> {
  if (file.bytes > MAX_SOURCE_BYTES) return new InputError({ file: path, ...TOO_LARGE });
  try {
    return decodeUtf8(await file.read(), path);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/**
 * `mainName` is what the rubric calls the main file, and `labs` are those that it grades. A file
 * that cannot be read matters only if the firmware may need it. `providedFolder` is the way from the
 * main file's folder to the lab's provided/, if it has one. Rejects with `InputError`.
 */
export async function sourcesIn(
  { files, unread }: Contents,
  mainName: string,
  labs: readonly string[],
  providedFolder?: string,
): Promise<Sources> {
  const { texts, unreadable } = await readSources(files);
  renameAsImported(texts, unreadable);
  // Until the main file is known, any folder of that name may be the lab's.
  const mayBeProvided = (path: string): boolean =>
    providedFolder !== undefined && path.toLowerCase().split("/").includes(PROVIDED_FOLDER);
  const candidates = new Map([...texts].filter(([path]) => !mayBeProvided(path)));

  const isMain = (path: string) => posix.basename(path).toLowerCase() === mainName.toLowerCase();
  if (![...candidates.keys()].some(isMain)) {
    // The firmware may well be in what could not be read.
    const hidden = [...files].flatMap(([path, file]) =>
      isFirmwareFile(file) && file.bytes <= MAX_SOURCE_BYTES && !mayBeProvided(path)
        ? (unreadable.get(path)?.problems ?? [])
        : [],
    );
    if (unread.length + hidden.length > 0) throw new InputError([...unread, ...hidden.slice(0, 1)]);
  }
  const main = gradedFile(candidates, mainName, labs, nothingIn(files, mainName));
  const inProvided = `${posix.join(posix.dirname(main), providedFolder ?? "")}/`.toLowerCase();
  const ignored = new Map(
    [...texts].filter(([path]) => mayBeProvided(path) && path.toLowerCase().startsWith(inProvided)),
  );
  for (const path of ignored.keys()) {
    texts.delete(path);
    unreadable.delete(path);
  }
  const needed = neededBy(main, texts);
  for (const [path, error] of unreadable) if (needed.has(stemOf(path))) throw error;
  if (texts.get(main)?.trim() === "") {
    throw new InputError({ file: main, cause: message("grading.emptyFile") });
  }
  for (const path of texts.keys())
    if (unreadable.has(path) || /\.ya?ml$/i.test(path)) texts.delete(path);
  return { main, texts, ignored };
}

/** One that is `unreadable` has an empty text. */
async function readSources(files: Contents["files"]) {
  const texts = new Map<string, string>();
  const unreadable = new Map<string, InputError>();
  let bytes = 0;
  for (const [path, file] of files) {
    if (file.kind !== "file" || !isSubmittedSource(path)) continue;
    if (file.bytes <= MAX_SOURCE_BYTES) bytes += file.bytes;
    if (bytes > MOST_BYTES) throw new InputError(TOO_LARGE);
    const text = await textOf(file, path);
    texts.set(path, typeof text === "string" ? text : "");
    if (typeof text !== "string") unreadable.set(path, text);
  }
  return { texts, unreadable };
}

/**
 * An import that worked on the student's computer must work here, though a platform has numbered
 * the file since, or their disk ignores letter case.
 */
function renameAsImported(texts: Map<string, string>, unreadable: Map<string, InputError>): void {
  const imported = importedBy(texts);
  const spellings = new Map([...imported].map((stem) => [stem.toLowerCase(), stem]));
  for (const [path, text] of [...texts]) {
    if (imported.has(stemOf(path))) continue;
    const first = path.replace(COPY_NUMBER, "");
    const stem = spellings.get(stemOf(first).toLowerCase());
    const meant = stem && stem + first.slice(stemOf(first).length);
    if (!meant || texts.has(meant)) continue;
    texts.delete(path);
    texts.set(meant, text);
    const error = unreadable.get(path);
    if (error) unreadable.set(meant, error);
  }
}

function nothingIn(files: Map<string, Entry>, mainName: string): CodedProblem {
  const names = [...files].map(([path, { kind }]) =>
    kind === "link" ? message("grading.aLink", { path }) : path,
  );
  return {
    cause:
      names.length > 0
        ? message("grading.noFirmwareAmong", { names: listedValues(names) })
        : message("grading.empty"),
    remedy: message("grading.handIn", { mainName }),
  };
}
