// What the page does to files. Whatever goes wrong, the user's text is on disk before it is told.
import { dirname, relative, sep } from "node:path";
import type { Scenario } from "../../sim/engine/scenario.js";
import { writeRecording } from "../../sim/live/recording.js";
import { dependants, rewire } from "../../sim/live/wiring.js";
import { InputError, type Problem } from "../../sim/problem.js";
import { SCENARIO_FILE } from "../../sim/scenario/locate.js";
import type { Requests } from "../messages.js";
import { type Draft, discardDraft, keepDraft, readDrafts } from "./drafts.js";
import { Folder, revisionOf } from "./folder.js";
import type { Project } from "./project.js";
import { Refusal } from "./refusal.js";

export function draft({ folder }: Project, edit: Draft): void {
  folder.insist(edit.name);
  if (edit.text === folder.read(edit.name)) discardDraft(folder, edit.name);
  else keepDraft(folder, edit);
}

/** What would be wrong if every draft were saved. */
export async function review(
  project: Project,
  { name, text }: Draft,
  firmwareFile: string,
): Promise<Problem[]> {
  try {
    if (name === project.scenarioFile || /\.ya?ml$/i.test(name)) project.parse(text, name);
    else await project.compile(firmwareFile, [...readDrafts(project.folder), { name, text }]);
    return [];
  } catch (error) {
    if (error instanceof InputError) return project.named(error.problems);
    throw error;
  }
}

/** Returns the name under which an overwritten change was kept, if there was one. */
export function save(project: Project, { overwrite, ...edit }: Requests["save"]): string | null {
  const { folder } = project;
  const { name, text, base } = edit;
  folder.insist(name);
  const onDisk = folder.read(name);
  const clashes = onDisk !== null && onDisk !== text && revisionOf(onDisk) !== base;
  try {
    if (clashes && !overwrite) {
      throw new Refusal("conflict", {
        file: name,
        cause: "the file has changed on disk since this edit began",
        remedy: "Your text is kept as a draft. Overwrite the file, or discard the draft.",
      });
    }
    if (onDisk === null && folder.has(name)) {
      throw new Refusal("invalid", {
        file: name,
        cause: "what is there cannot be read, so it is not replaced",
      });
    }
    if (name === project.scenarioFile) project.parse(text);
  } catch (error) {
    keepDraft(folder, edit);
    throw error instanceof InputError && !(error instanceof Refusal)
      ? new Refusal("load", project.named(error.problems))
      : error;
  }
  const keptAs = clashes ? folder.keepBeside(name, onDisk) : null;
  if (text !== onDisk) folder.write(name, text);
  discardDraft(folder, name);
  return keptAs;
}

export function wire(project: Project, { devices, prune }: Requests["wire"]): void {
  const loaded = project.readScenario();
  const { timeline, probes, expect } = dependants(loaded.scenario, devices);
  const users = [
    ...(timeline.length > 0 ? [`${timeline.length} of the timeline's steps`] : []),
    ...probes.map((probe) => `the probe ${probe}`),
    ...expect.map((path) => `the expectation ${path}`),
  ];
  if (users.length > 0 && !prune) {
    throw new Refusal("in-use", {
      file: project.scenarioFile,
      cause: `the device is needed by ${users.join(", ")}`,
      remedy: "Remove those with it, or keep the device.",
    });
  }
  const text = rewire(loaded, devices);
  if (text !== loaded.text) project.folder.write(project.scenarioFile, text);
}

/** The run as a scenario's text. With a name, it is also written as a new file. */
export function record(project: Project, scenario: Scenario, name?: string): string {
  const { folder, firmwareFile, loaded } = project;
  const from = dirname(folder.pathOf(name ?? SCENARIO_FILE));
  const firmware = relative(from, folder.pathOf(firmwareFile)).split(sep).join("/");
  const text = writeRecording(scenario, { firmware, controls: loaded.controls });
  if (name === undefined) return text;
  folder.insist(name);
  if (!/\.ya?ml$/i.test(name)) {
    throw new InputError({ file: name, cause: "a saved run's name must end in .yaml" });
  }
  if (folder.has(name)) {
    throw new InputError({ file: name, cause: "this file exists", remedy: "Choose another name." });
  }
  folder.write(name, text);
  return text;
}

export function original({ folder }: Project, name: string): string {
  const bundled = folder.original === null ? null : new Folder(folder.original);
  const text = bundled?.allows(name) ? bundled.read(name) : null;
  if (text !== null) return text;
  throw new InputError({ file: name, cause: "this file is not part of a bundled lab" });
}
