// What the page does to files. Whatever goes wrong, the user's text is stored before the reply.

import { dirname, relative, sep } from "#path";
import type { Scenario } from "../../engine/scenario.js";
import { revisionOf } from "../../files/revision.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { SCENARIO_FILE } from "../../scenario/locate.js";
import { withModelsFrom } from "../../scenario/models.js";
import type { Requests } from "../protocol/messages.js";
import { RequestError } from "../protocol/request-error.js";
import { writeRecording } from "../run/recording.js";
import { discardDraft, keepDraft, protectUnseenDraft, unseenDraft } from "./drafts.js";
import { Folder } from "./folder.js";
import type { Firmware, Project } from "./project.js";

export function draft({ folder }: Project, edit: Requests["draft"]): void {
  folder.checkEditable(edit.name);
  protectUnseenDraft(folder, edit);
  if (edit.text === folder.read(edit.name)) discardDraft(folder, edit.name);
  else keepDraft(folder, edit);
}

/** A client that says what it has seen never discards a draft that it has not seen. */
export function discard({ folder }: Project, request: Requests["discard"]): void {
  if (request.seen !== undefined && unseenDraft(folder, request.name, request)) return;
  discardDraft(folder, request.name);
}

/** Returns the name under which an overwritten text was kept, if there was one. */
export function save(project: Project, edit: Requests["save"]): string | null {
  const { folder } = project;
  const { name, text, base, overwrite } = edit;
  folder.checkEditable(name);
  const draftKeptAs = protectUnseenDraft(folder, edit);
  try {
    const onDisk = folder.text(name);
    const clashes = onDisk !== null && onDisk !== text && revisionOf(onDisk) !== base;
    if (clashes && !overwrite) {
      throw new RequestError("conflict", {
        file: name,
        cause: message("requests.changedOnDisk"),
        remedy: message("requests.changedOnDiskRemedy"),
      });
    }
    if (name === project.scenarioFile) parseOrRefuse(project, name, text);
    const keptAs = clashes ? folder.keepBeside(name, onDisk) : null;
    if (text !== onDisk) folder.write(name, text);
    discardDraft(folder, name);
    return keptAs ?? draftKeptAs;
  } catch (error) {
    keepDraft(folder, edit);
    throw error;
  }
}

/** Writes a new scenario file. One that is refused leaves nothing in the folder. */
export function addScenario(project: Project, name: string, text: string): void {
  project.folder.checkEditable(name);
  checkUnused(project.folder, name);
  parseOrRefuse(project, name, text);
  project.folder.write(name, text);
}

function parseOrRefuse(project: Project, name: string, text: string): void {
  try {
    project.parse(text, name);
  } catch (error) {
    throw error instanceof InputError
      ? new RequestError("load", project.named(error.problems))
      : error;
  }
}

function checkUnused(folder: Folder, name: string): void {
  if (!folder.has(name)) return;
  throw new InputError({
    file: name,
    cause: message("requests.fileExists"),
    remedy: message("system.chooseAnotherName"),
  });
}

/** The run as a scenario's text. With a name, it is also written as a new file. */
export function record(
  { folder, loaded }: Project,
  scenario: Scenario,
  { file: firmwareFile, sources }: Firmware,
  name?: string,
): string {
  const from = dirname(folder.pathOf(name ?? SCENARIO_FILE));
  const firmware = relative(from, folder.pathOf(firmwareFile)).split(sep).join("/");
  const text = writeRecording(
    withModelsFrom(from, scenario, loaded.models),
    { ...loaded, firmware },
    sources,
  );
  if (name === undefined) return text;
  folder.checkEditable(name);
  if (!/\.ya?ml$/i.test(name)) {
    throw new InputError({ file: name, cause: message("requests.savedRunExtension") });
  }
  checkUnused(folder, name);
  folder.write(name, text);
  return text;
}

export function original({ folder }: Project, name: string): string {
  const bundled = folder.original === null ? null : new Folder(folder.files, folder.original);
  const text = bundled?.allows(name) ? bundled.read(name) : null;
  if (text !== null) return text;
  throw new InputError({ file: name, cause: message("requests.noOriginal") });
}
