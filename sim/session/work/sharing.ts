// From a session to a shared run, and back.
import { revisionOf } from "../../files/revision.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { LIMITS } from "../../scenario/limits.js";
import { SCENARIO_FILE } from "../../scenario/locate.js";
import { explained } from "../../scenario/mistake.js";
import { plainData } from "../../scenario/plain.js";
import { readStep, writeStep } from "../../scenario/step.js";
import { checkParams, type RunChoices } from "../choices.js";
import { Project } from "../files/project.js";
import type { Opening } from "../protocol/messages.js";
import type { WorkResults } from "../protocol/work-messages.js";
import type { Session } from "../session.js";
import { readFragment, type SharedRun, writeFragment } from "./share-link.js";
import { SharedFolder } from "./shared-folder.js";
import { labOf } from "./site-scenarios.js";
import type { SiteWork } from "./site-work.js";
import { ownPath } from "./work-records.js";

/** The link has only the files that the run uses, and so no answer and no draft. */
export function share(session: Session, { store, version }: SiteWork): WorkResults["share"] {
  const { project, choices } = session;
  const { folder, scenarioFile } = project;
  const lab = labOf(folder);
  const hasRun = choices.start !== undefined;
  const changed = store.workAt(folder.path)?.files ?? {};
  // What a firmware that does not compile would import is not known.
  const used = project
    .files()
    .filter(
      ({ name, place, revision }) =>
        revision !== null && (!hasRun || place !== null || name === scenarioFile),
    );
  const run: SharedRun = {
    irqlab: version,
    lab,
    scenarioFile,
    files: Object.fromEntries(
      used.flatMap(({ name, text }) => (changed[name] ? [[name, text]] : [])),
    ),
    starter: Object.fromEntries(
      used.flatMap(({ name, text }) => (changed[name] ? [] : [[name, revisionOf(text)]])),
    ),
    params: choices.params,
    variant: choices.variant,
    inputs: choices.start?.inputs.map(writeStep) ?? [],
    atMs: choices.start?.atMs ?? 0,
  };
  return { fragment: writeFragment(run), hasRun };
}

/** Throws `InputError`, and leaves the session as it is, if the link is refused. */
export async function openShared(
  session: Session,
  work: SiteWork,
  fragment: string,
): Promise<void> {
  const run = readFragment(fragment);
  const folder = folderOf(run, work);
  let choices: RunChoices;
  try {
    folder.checkName(run.scenarioFile);
    choices = choicesOf(
      run,
      new Project({ folder, scenarioFile: run.scenarioFile, lab: null }, session.options),
    );
  } catch (error) {
    work.records.put(folder.path, null);
    if (!(error instanceof InputError)) throw error;
    const cause = message(folder.isSameVersion ? "work.linkDoesNotLoad" : "work.linkOtherVersion");
    throw new InputError({ cause, remedy: message("work.linkNewRemedy") });
  }
  work.scenarios.shared = folder;
  const opening = openingOf(run, work);
  if ("file" in opening) session.navigation.open({ lab: run.lab });
  await session.open(opening, choices);
}

function folderOf({ lab, files, starter, irqlab }: SharedRun, work: SiteWork): SharedFolder {
  const { store, scenarios, version } = work;
  const own = scenarios.folderAt(ownPath(work.checkLab(lab)), lab);
  for (const name of Object.keys(files)) {
    if (own.isEditable(name)) continue;
    throw new InputError({
      cause: message("work.linkForbiddenFile", { name: JSON.stringify(name.slice(0, 80)) }),
      remedy: message("work.linkNewRemedy"),
    });
  }
  const isSame = ([name, revision]: [string, string]): boolean =>
    store.starterRevision(lab, name) === revision;
  const isSameVersion = irqlab === version && Object.entries(starter).every(isSame);
  return new SharedFolder(store, lab, own, isSameVersion, files);
}

/** Throws `InputError` if they do not fit the scenario. */
function choicesOf({ params, variant, inputs, atMs }: SharedRun, project: Project): RunChoices {
  const { loaded, folder } = project;
  if (variant?.firmware !== undefined) folder.checkName(variant.firmware);
  if (atMs > LIMITS.durationMs || inputs.length > LIMITS.steps) {
    throw new InputError({ cause: message("work.linkDamaged") });
  }
  const steps = explained(() => inputs.map((step) => readStep(plainData(step), loaded.scenario)));
  return {
    params: checkParams(loaded, params),
    variant: variant && { ...variant, params: checkParams(loaded, variant.params ?? {}) },
    start: { inputs: steps, atMs, pausedBy: "user" },
  };
}

/** A scenario of the lab's opens by the lab's name for it, as the picker would open it. */
function openingOf({ lab, scenarioFile }: SharedRun, { store }: SiteWork): Opening {
  if (scenarioFile === SCENARIO_FILE) return { lab };
  const [, stem] = /^([^/]+)\.yaml$/.exec(scenarioFile) ?? [];
  const isPublished = stem !== undefined && store.starterText(lab, scenarioFile) !== null;
  return isPublished ? { lab: `${lab}/${stem}` } : { file: scenarioFile };
}
