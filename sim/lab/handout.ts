// A lab's handout, in each of its languages, with its questions and the files that it refers to.

import { extname, join, posix } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isInTeacherFolder, isReachable, OUT_OF_TEACHER_FOLDER } from "../files/lab-paths.js";
import { isWithin, nameIn } from "../files/paths.js";
import { revisionOf } from "../files/revision.js";
import { decodeUtf8 } from "../files/text.js";
import { message } from "../messages/message.js";
import { type CodedProblem, InputError, type Problem, toProblem } from "../problem.js";
import { isFile, namesIn, nearFile, onDisk, SCENARIO_FILE } from "../scenario/locate.js";
import { quote } from "../scenario/mistake.js";
import type { Words } from "../scenario/presentation.js";
import { falseFields } from "./false-fields.js";
import { readLabFile } from "./lab-files.js";
import { type Reference, renderMarkdown } from "./markdown.js";
import { siteLabName } from "./work-manifest.js";

const HANDOUT_FILE = /^handout(?:\.([a-z]{2}))?\.md$/i;
const IN_OTHER_LAB = /^\.\.\/([^/.][^/]*)(?:\/(?:handout[.\w]*)?)?$/;

const COPIED_WITHOUT_HANDOUT = new Map([
  ["Lab 1: Buttons and sensors", "lab1-wiring"],
  ["Lab 2: Long handlers and the watchdog", "lab2-watchdog"],
  ["Lab 3: Enqueue-only and heavy ISRs", "lab3-isrs"],
]);

export const MAX_HANDOUT_BYTES = 256 * 1024;
export const MAX_ATTACHMENT_BYTES = 4 * 1024 * 1024;

export const PICTURE_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".svg": "image/svg+xml",
};

export interface Question {
  /** Made from its wording, so it survives a change of order. Translations share it. */
  id: string;
  text: string;
}

/** What a link or a picture leads to. Null if it may not, or cannot, be followed. */
export type Target = { file: string } | { lab: string } | null;

export interface Handout {
  /** Its name in the lab's folder. */
  file: string;
  /** Null for handout.md. */
  language: string | null;
  title: string | undefined;
  /** Safe to show. `Rendered` says how it refers to `questions` and `targets`. */
  html: string;
  questions: Question[];
  targets: Target[];
  /** What its author should correct. It can be shown all the same. */
  warnings: Problem[];
}

export const isHandout = (name: string): boolean => HANDOUT_FILE.test(name);

const languageOf = (file: string): string | null =>
  HANDOUT_FILE.exec(file)?.[1]?.toLowerCase() ?? null;

/** The names of a folder's handouts. The first gives the ids: handout.md, or else the English one. */
export function handoutFiles(files: FileStore, folder: string): string[] {
  const rank = (name: string): number => ["en", null].indexOf(languageOf(name));
  return namesIn(files, folder)
    .filter((name) => isHandout(name) && isFile(files, join(folder, name)))
    .filter((name) => isReachable(files, folder, join(folder, name)))
    .sort((a, b) => rank(b) - rank(a));
}

/** Whether a link may lead to the lab of that name. */
type IsLab = (name: string) => boolean;

/** Empty if the folder has no handout. Throws `InputError` if one cannot be read. */
export function readHandouts(
  files: FileStore,
  folder: string,
  isLab: IsLab = (name) => isFile(files, join(files.labsFolder, name, SCENARIO_FILE)),
): Handout[] {
  const handouts = handoutFiles(files, folder).map((file) =>
    readHandout(files, folder, file, isLab),
  );
  const [original, ...translations] = handouts;
  if (!original) return [];
  for (const { file, questions, warnings } of translations) {
    const [own, wanted] = [questions.length, original.questions.length];
    if (own === wanted) {
      for (const [index, each] of questions.entries())
        each.id = original.questions[index]?.id ?? each.id;
    } else {
      warnings.push(
        toProblem({
          file: join(folder, file),
          cause: message("handout.unequalFields", { own, wanted, file: original.file }),
          remedy: message("handout.unequalFieldsRemedy"),
        }),
      );
    }
  }
  return handouts;
}

function readHandout(files: FileStore, folder: string, file: string, isLab: IsLab): Handout {
  const path = join(folder, file);
  if ((files.stat(path)?.size ?? 0) > MAX_HANDOUT_BYTES) {
    throw new InputError({
      file: path,
      cause: message("handout.tooLarge", { kilobytes: MAX_HANDOUT_BYTES / 1024 }),
      remedy: message("handout.tooLargeRemedy"),
    });
  }
  const text = decodeUtf8(readLabFile(files, path), path);
  const { title, html, questions, references, remotePictures } = renderMarkdown(text);
  const warnings: Problem[] = falseFields(text).map((problem) =>
    toProblem({ file: path, ...problem }),
  );
  const lines = text.split("\n");
  const lineWith = (part: string): number => lines.findIndex((line) => line.includes(part)) + 1;
  const warn = (written: string, problem: CodedProblem): null => {
    const line = lineWith(`](${written})`) || lineWith(written);
    warnings.push(toProblem({ file: path, line: line || undefined, ...problem }));
    return null;
  };
  for (const address of remotePictures) {
    warn(address, {
      cause: message("handout.remotePicture", { address: quote(address) }),
      remedy: message("handout.remotePictureRemedy"),
    });
  }
  const targets = references.map((reference) => {
    const lab = labLinkedBy(reference);
    if (lab !== undefined && isLab(lab)) return { lab };
    const target = targetOf(files, folder, reference);
    return "cause" in target ? warn(reference.written, target) : target;
  });
  const language = languageOf(file);
  return { file, language, title, html, questions: withIds(questions), targets, warnings };
}

function withIds(texts: string[]): Question[] {
  const counts = new Map<string, number>();
  return texts.map((text) => {
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    const hash = revisionOf(text.normalize()).slice(0, 8);
    return { id: count === 1 ? hash : `${hash}-${count}`, text };
  });
}

/** The name that a site gives to the folder beside this one, if that is what a link leads to. */
function labLinkedBy({ path, isPicture }: Reference): string | undefined {
  const [, folder] = IN_OTHER_LAB.exec(posix.normalize(path)) ?? [];
  return folder === undefined || isPicture ? undefined : siteLabName(folder);
}

function targetOf(
  files: FileStore,
  folder: string,
  { path: written, isPicture }: Reference,
): NonNullable<Target> | CodedProblem {
  const name = posix.normalize(written);
  const path = onDisk(files, join(folder, name));
  const isHidden = name.split("/").some((part) => part.startsWith("."));
  if (isInTeacherFolder(files, folder, path)) {
    return {
      cause: message("handout.intoTeacher", { written: quote(written) }),
      remedy: OUT_OF_TEACHER_FOLDER,
    };
  }
  if (isHidden || !isWithin(files, folder, path)) {
    return {
      cause: message("handout.outside", { written: quote(written) }),
      remedy: message("handout.outsideRemedy"),
    };
  }
  if (!isFile(files, path)) {
    const meant = nearFile(files, path);
    return {
      cause: message("scenario.noFirmwareFile", { written: quote(written) }),
      remedy: meant ? message("common.didYouMean", { meant: nameIn(folder, meant) }) : undefined,
    };
  }
  if (isPicture && !(extname(name).toLowerCase() in PICTURE_TYPES)) {
    return {
      cause: message("handout.notPicture", { written: quote(written) }),
      remedy: message("handout.notPictureRemedy", {
        pictureTypes: Object.keys(PICTURE_TYPES).join(", "),
      }),
    };
  }
  if ((files.stat(path)?.size ?? 0) > MAX_ATTACHMENT_BYTES) {
    return {
      cause: message("handout.attachmentTooLarge", {
        written: quote(written),
        megabytes: MAX_ATTACHMENT_BYTES / 2 ** 20,
      }),
      remedy: message("handout.attachmentTooLargeRemedy"),
    };
  }
  return { file: nameIn(folder, path) };
}

/** The names of the pictures and other files that these handouts refer to. */
export function attachmentsOf(handouts: Handout[]): string[] {
  const targets = handouts.flatMap(({ targets }) => targets);
  return [...new Set(targets.flatMap((target) => (target && "file" in target ? target.file : [])))];
}

/** It is checked again, since it may have changed after the handout was read. Throws `InputError`. */
export function readAttachment(files: FileStore, folder: string, name: string): Uint8Array {
  const target = targetOf(files, folder, { path: name, written: name, isPicture: false });
  if ("cause" in target) throw new InputError(target);
  return readLabFile(files, join(folder, name));
}

/**
 * The bundled lab whose handout belongs to a folder that has none of its own. A copy that irqlab
 * 1.0 made of one of these has no handout, and is known by its scenario's title.
 */
export function bundledHandoutFolder(files: FileStore, title: Words | null): string | undefined {
  const lab = title && COPIED_WITHOUT_HANDOUT.get(title.en);
  return lab ? join(files.labsFolder, lab) : undefined;
}

/** Where the handouts lie that students get with the lab in `folder`. */
export function handoutFolderOf(files: FileStore, folder: string, title?: Words): string {
  if (handoutFiles(files, folder).length > 0) return folder;
  return bundledHandoutFolder(files, title ?? null) ?? folder;
}
