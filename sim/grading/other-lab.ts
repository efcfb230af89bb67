// A site gives a student's zips the same name for every lab, so the wrong one is easily handed in.
import { basename, dirname, extname, join } from "#path";
import type { FileStore } from "../files/file-store.js";
import { revisionOf } from "../files/revision.js";
import { MANIFEST, type Manifest, parseManifest, siteLabName } from "../lab/work-manifest.js";
import type { LoadedScenario } from "../scenario/load.js";
import { readScenarioText, SCENARIO_FILE } from "../scenario/locate.js";
import type { Rubric } from "./rubric.js";
import { type Contents, textOf } from "./sources.js";

/**
 * The lab that the work was downloaded from, unless it is the rubric's or is not known. With a
 * `main`, that is the work around this file.
 */
export async function otherLab(
  files: FileStore,
  { lab }: Rubric,
  contents: Contents,
  main?: string,
): Promise<string | undefined> {
  const manifests = await manifestsIn(contents, main);
  if (!lab || manifests.length === 0) return undefined;
  const scenario = readScenarioText(files, join(lab.folder.path, SCENARIO_FILE));
  return otherThan(manifests, [lab.folder.name], scenario);
}

/** The same for an exercise, which a site names after its file if it is alone, or else its folder. */
export async function otherLabThanExercise(
  { file, text }: LoadedScenario,
  contents: Contents,
): Promise<string | undefined> {
  const names = [basename(file, extname(file)), basename(dirname(file))];
  return otherThan(await manifestsIn(contents), names, text);
}

function otherThan(manifests: Manifest[], names: string[], scenario: string): string | undefined {
  // The teacher may be grading with a copy of the lab that has another name.
  const isSame = ({ lab, starter }: Manifest): boolean =>
    names.map(siteLabName).includes(lab) || starter[SCENARIO_FILE] === revisionOf(scenario);
  return manifests.some(isSame) ? undefined : manifests[0]?.lab;
}

async function manifestsIn(contents: Contents, main?: string): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  for (const [path, file] of contents.files) {
    if (file.kind !== "file" || !path.endsWith(MANIFEST)) continue;
    if (main !== undefined && !main.startsWith(path.slice(0, -MANIFEST.length))) continue;
    const text = await textOf(file);
    const manifest = typeof text === "string" && parseManifest(text);
    if (manifest) manifests.push(manifest);
  }
  return manifests;
}
