// A site gives a student's zips the same name for every lab, so the wrong one is easily handed in.
import { join } from "#path";
import type { FileStore } from "../files/file-store.js";
import { revisionOf } from "../files/revision.js";
import { MANIFEST, parseManifest, siteLabName } from "../lab/work-manifest.js";
import { readScenarioText, SCENARIO_FILE } from "../scenario/locate.js";
import type { Rubric } from "./rubric.js";
import { type Contents, textOf } from "./sources.js";

/** The lab that the work around `main` was downloaded from, unless it is the rubric's or is not known. */
export async function otherLab(
  files: FileStore,
  { lab }: Rubric,
  contents: Contents,
  main: string,
): Promise<string | undefined> {
  const isBeside = (path: string): boolean =>
    path.endsWith(MANIFEST) && main.startsWith(path.slice(0, -MANIFEST.length));
  const [, file] = [...contents.files].find(([path]) => isBeside(path)) ?? [];
  const text = file?.kind === "file" && (await textOf(file));
  const manifest = typeof text === "string" && parseManifest(text);
  if (!lab || !manifest || manifest.lab === siteLabName(lab.folder.name)) return undefined;
  // The teacher may be grading with a copy of the lab that has another name.
  const scenario = readScenarioText(files, join(lab.folder.path, SCENARIO_FILE));
  return manifest.starter[SCENARIO_FILE] === revisionOf(scenario) ? undefined : manifest.lab;
}
