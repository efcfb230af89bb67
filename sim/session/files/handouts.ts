// The open lab's handout and its pictures, as the page asks for them.

import { extname, join } from "#path";
import { encodeBase64 } from "../../files/base64.js";
import { revisionOf } from "../../files/revision.js";
import { answerKeys } from "../../lab/answers.js";
import {
  attachmentsOf,
  bundledHandoutFolder,
  type Handout,
  handoutFiles,
  PICTURE_TYPES,
  readAttachment,
  readHandouts,
} from "../../lab/handout.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import type { SessionOptions } from "../options.js";
import type { Results } from "../protocol/messages.js";
import { storedAnswers } from "./answers.js";
import type { Project } from "./project.js";
import type { ScenarioSource } from "./scenario-source.js";

interface Read {
  folder: string;
  handouts: Handout[];
}

/** So that the handout is not parsed again for each of its pictures. */
const lastRead = new WeakMap<Project, Read>();

/** A copy shows its original's handout, so that a teacher's corrections reach every student. */
function handoutFolder(project: Project): string | undefined {
  const { files, original, path } = project.folder;
  const folder = original ?? path;
  if (handoutFiles(files, folder).length > 0) return folder;
  return original === null ? bundledHandoutFolder(files, project.folderTitle) : undefined;
}

/** Changes when a handout in that folder does. */
export function handoutStamp({ folder }: Project, path = folder.original ?? folder.path): string {
  const { files } = folder;
  return handoutFiles(files, path)
    .map((name) => `${join(path, name)} ${files.stat(join(path, name))?.version}`)
    .join("\n");
}

/** Null if the lab has no handout. */
export function handoutRevision(project: Project): string | null {
  const folder = handoutFolder(project);
  return folder === undefined ? null : revisionOf(handoutStamp(project, folder));
}

function read(project: Project): Read {
  const folder = handoutFolder(project);
  const handouts = folder === undefined ? [] : readHandouts(project.folder.files, folder);
  const result = { folder: folder ?? project.folder.path, handouts };
  lastRead.set(project, result);
  return result;
}

export function sendHandouts(project: Project, source: ScenarioSource): Results["handout"] {
  const { folder, handouts } = read(project);
  const keys = answerKeys(handouts, storedAnswers(project.folder) ?? []);
  const mayOpen = (lab: string): boolean => source.labs().some(({ name }) => name === lab);
  const shown = ({ file, language, html, questions, targets, warnings }: Handout) => ({
    file,
    language,
    html,
    fields: questions.map(({ id, text }) => ({ key: keys.get(id) ?? id, question: text })),
    targets: targets.map((target) =>
      target && "lab" in target && !mayOpen(target.lab) ? null : target,
    ),
    // Only somebody who has the handout's own file can correct it.
    warnings: folder === project.folder.path ? project.named(warnings) : [],
  });
  return { handouts: handouts.map(shown) };
}

export async function sendAttachment(
  project: Project,
  name: string,
  download: SessionOptions["download"],
): Promise<Results["attachment"]> {
  const { files } = project.folder;
  const { folder, handouts } = lastRead.get(project) ?? read(project);
  if (!attachmentsOf(handouts).includes(name)) {
    throw new InputError({
      cause: message("requests.notInHandout", { name: JSON.stringify(name) }),
      remedy: message("requests.notInHandoutRemedy"),
    });
  }
  const stored = readAttachment(files, folder, name);
  const bytes = download && stored.length === 0 ? await download(join(folder, name)) : stored;
  return {
    type: PICTURE_TYPES[extname(name).toLowerCase()] ?? "application/octet-stream",
    base64: encodeBase64(bytes),
  };
}
