// Copies a bundled lab to a folder of the student's own.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../problem.js";
import { isFile, labFiles } from "../../scenario/locate.js";
import { quote } from "../../scenario/mistake.js";
import { nearMiss, spelt } from "../../spelling.js";
import { type Content, writeTogether } from "./atomic-write.js";
import { disk } from "./disk.js";
import { editorFiles, SCHEMA_COMMENT } from "./editor-files.js";

export interface Copy {
  /** The path of the copied scenario. */
  scenario: string;
  /** The lab's files, by their names in the folder. */
  files: string[];
  /** Files for editors that the folder had already, and that were left as they were. */
  kept: string[];
}

/**
 * Never overwrites: if the folder has any of the lab's files, it throws `InputError` and writes
 * nothing. The folder is made if need be. A copy that fails leaves nothing behind.
 */
export function copyLab(lab: string, folder: string): Copy {
  const original = labFile(lab);
  const from = dirname(original);
  const files = readdirSync(from, { recursive: true, encoding: "utf8" })
    // Finder leaves a .DS_Store in any folder that it has shown.
    .filter((name) => !basename(name).startsWith(".") && isFile(disk, join(from, name)))
    .sort();
  checkDestination(folder, files);

  const contents = new Map<string, Content>();
  for (const name of files) {
    const bytes = readFileSync(join(from, name));
    const isScenario = name === basename(name) && name.endsWith(".yaml");
    contents.set(join(folder, name), isScenario ? [`${SCHEMA_COMMENT}\n`, bytes] : bytes);
  }
  const kept: string[] = [];
  for (const [name, text] of editorFiles()) {
    if (existsSync(join(folder, name))) kept.push(name);
    else contents.set(join(folder, name), text);
  }
  writeTogether(contents);
  return { scenario: join(folder, basename(original)), files, kept };
}

function labFile(lab: string): string {
  const labs = labFiles(disk);
  const names = [...labs.keys()];
  const file = labs.get(spelt(lab, names) ?? "");
  if (file !== undefined) return file;
  const meant = nearMiss(lab, names);
  throw new InputError({
    cause: `There is no lab ${quote(lab)}.`,
    remedy: meant ? `Did you mean "${meant}"?` : '"irqlab labs" lists the labs.',
  });
}

function checkDestination(folder: string, files: string[]): void {
  const remedy = "Nothing was written. Give the name of a new folder.";
  if (folder.trim() === "") throw new InputError({ cause: "The folder has no name.", remedy });
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new InputError({ file: folder, cause: "This is a file, not a folder.", remedy });
  }
  const taken = files.filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0) {
    const cause = `The folder already has ${taken.join(", ")}, and irqlab never overwrites.`;
    throw new InputError({ file: folder, cause, remedy });
  }
}
