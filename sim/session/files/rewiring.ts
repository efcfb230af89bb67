// Writes the board's changes to the scenario, and to its unsaved text if it has any.

import { revisionOf } from "../../files/revision.js";
import { joined, type Message, message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import type { LoadedScenario } from "../../scenario/load.js";
import { dependants, rewire } from "../../scenario/rewire.js";
import type { Requests } from "../protocol/messages.js";
import { RequestError } from "../protocol/request-error.js";
import { asOrdinaryScenario, isSavedRun } from "../run/recording.js";
import { keepDraft, readDraft } from "./drafts.js";
import type { Project } from "./project.js";

type Request = Requests["wire"];

/** A saved run is a record, so a copy of it is rewired. Returns the copy's name, if there is one. */
export function wire(project: Project, request: Request): string | null {
  const { folder, scenarioFile: name } = project;
  folder.checkEditable(name);
  const saved = project.readScenario();
  if (isSavedRun(saved)) {
    const copy = project.parse(asOrdinaryScenario(saved.text));
    return folder.keepBeside(name, rewired(project, copy, request), "rewired");
  }
  const text = rewired(project, saved, request);
  const draft = readDraft(folder, name);
  const draftText = draft && rewiredDraft(project, draft.text, saved, request);
  if (text !== saved.text) folder.write(name, text);
  if (draft && draftText !== undefined) {
    // A draft that was already in conflict with the file stays so.
    const base = draft.base === revisionOf(saved.text) ? revisionOf(text) : draft.base;
    keepDraft(folder, { name, text: draftText, base });
  }
  return null;
}

function rewired(project: Project, loaded: LoadedScenario, { devices, prune }: Request): string {
  const { timeline, probes, checks, expect } = dependants(loaded, devices);
  const users = [
    ...(timeline.length > 0 ? [message("requests.usedBySteps", { count: timeline.length })] : []),
    ...probes.map((probe) => message("requests.usedByProbe", { probe })),
    ...checks.map((check) => message("requests.usedByCheck", { check })),
    ...expect.map((path) => message("requests.usedByExpectation", { path })),
  ];
  if (users.length === 0 || prune) return rewire(project.folder.files, loaded, devices);
  throw new RequestError("in-use", {
    file: loaded.file,
    cause: message("requests.deviceInUse", { users: joined(users, ", ") }),
    remedy: message("requests.deviceInUseRemedy"),
  });
}

/** Without the same change, saving the draft would undo the wiring. */
function rewiredDraft(
  project: Project,
  text: string,
  saved: LoadedScenario,
  request: Request,
): string {
  const draftError = (reason: Message): InputError =>
    new InputError({
      file: project.scenarioFile,
      cause: message("requests.draftBlocksWiring", { reason }),
      remedy: message("requests.draftBlocksWiringRemedy"),
    });
  let taken: string | undefined;
  try {
    const draft = project.parse(text);
    const isOnlyInDraft = (name: string): boolean =>
      Object.hasOwn(draft.scenario.devices, name) && !Object.hasOwn(saved.scenario.devices, name);
    taken = Object.keys(request.devices).find(isOnlyInDraft);
    if (taken === undefined) return rewired(project, draft, request);
  } catch (error) {
    if (error instanceof RequestError || !(error instanceof InputError)) throw error;
    throw draftError(message("requests.draftIsWrong"));
  }
  throw draftError(message("requests.draftHasPart", { taken }));
}
