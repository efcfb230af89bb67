// What `irqlab new` writes: a student's copy of a lab, or a new lab for a teacher.

import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { FirmwareLanguage } from "../../engine/wasm/spelling.js";
import { ANSWER_MARK } from "../../files/lab-paths.js";
import { decodeUtf8 } from "../../files/text.js";
import { readLabFile } from "../../lab/lab-files.js";
import {
  checkMayHandOut,
  type LabFolder,
  type Overlay,
  readLabFolder,
  readTeacherFolder,
  sourcePaths,
} from "../../lab/lab-folder.js";
import { type Language, message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { locateScenario, SCENARIO_FILE } from "../../scenario/locate.js";
import { quote } from "../../scenario/mistake.js";
import { checkScenarioInside } from "../../scenario/roots.js";
import { spelt, suggest } from "../../spelling.js";
import { type Content, writeTogether } from "./atomic-write.js";
import { disk } from "./disk.js";
import { EDITOR_SETTINGS, editorFiles, SCHEMA_COMMENT } from "./editor-files.js";
import { templateFiles } from "./templates.js";

export interface Copy {
  /** The path of the copied scenario. */
  scenario: string;
  /** The lab's files, by their names in the folder. */
  files: string[];
  /** Files for editors that the folder had already, and that were left as they were. */
  kept: string[];
  /** What lies outside the lab's teacher/, and was not copied all the same. */
  withheld: LabFolder["withheld"];
}

/**
 * Copies everything but teacher/. With `answer`, "solution" or the name of a wrong answer, that is
 * laid over the copy, for its teacher to try. Throws `InputError`, as `writeLab` does.
 */
export function copyLab(from: string, folder: string, answer?: string): Copy {
  const { file } = locateScenario(disk, from);
  checkScenarioInside(disk, file, [resolve(dirname(file))]);
  const lab = readLabFolder(disk, dirname(file));
  if (lab.withheld.some(({ name, reason }) => reason === "rubric" && name === basename(file))) {
    throw new InputError({
      file,
      cause: message("destination.rubricAsLab"),
      remedy: message("destination.rubricAsLabRemedy"),
    });
  }
  if (answer === undefined) checkMayHandOut(lab, [basename(file)]);
  const paths = new Map([
    ...lab.studentFiles.map((name) => [name, join(lab.path, name)] as const),
    ...(answer === undefined ? [] : sourcePaths(disk, lab, overlayNamed(lab, answer))),
  ]);
  // The lab's own may name what only its teacher has.
  for (const name of EDITOR_SETTINGS) paths.delete(name);
  const read = (name: string): Content => {
    const path = paths.get(name) ?? "";
    const bytes = readLabFile(disk, path);
    return lab.scenarios.includes(name) ? withSchema(decodeUtf8(bytes, path)) : bytes;
  };
  const notes: [string, string][] = answer === undefined ? [] : [[ANSWER_MARK, `${answer}\n`]];
  const written = writeLab(folder, [...paths.keys()], read, notes);
  return { scenario: join(folder, basename(file)), ...written, withheld: lab.withheld };
}

/** A first program, or a small complete lab with its teacher/. Throws `InputError`, as `writeLab` does. */
export function copyTemplate(
  kind: "starter" | "lab",
  language: FirmwareLanguage,
  folder: string,
  spoken: Language,
): Copy {
  const texts = templateFiles(kind, language, spoken);
  const names = [...texts.keys()];
  const scenarios = names.filter((name) => /^[^/]+\.yaml$/.test(name));
  const read = (name: string): Content => {
    const text = texts.get(name) ?? "";
    return scenarios.includes(name) ? withSchema(text) : text;
  };
  const scenario = kind === "lab" ? folder : join(folder, SCENARIO_FILE);
  return { scenario, ...writeLab(folder, names, read), withheld: [] };
}

function overlayNamed(lab: LabFolder, typed: string): Overlay {
  const { solution, wrong = [] } = (!lab.bundled && readTeacherFolder(disk, lab.path)) || {};
  const overlays = [...(solution ? [solution] : []), ...wrong];
  const names = overlays.map(({ name }) => name);
  const wanted = typed.replace(/^(teacher[\\/])?(wrong[\\/])?|[\\/]$/gi, "");
  const overlay = overlays.find(({ name }) => name === spelt(wanted, names));
  if (overlay) return overlay;
  throw new InputError({
    cause: lab.bundled
      ? message("destination.answerOfBundled")
      : message("destination.unknownAnswer", { typed: quote(typed) }),
    remedy:
      names.length > 0 ? suggest(wanted, names, message("destination.itsAnswers")) : undefined,
  });
}

/**
 * It never overwrites: if the folder has any of `names`, it throws `InputError` and writes nothing.
 * A copy that fails leaves nothing behind.
 */
function writeLab(
  folder: string,
  names: string[],
  read: (name: string) => Content,
  notes: [name: string, text: string][] = [],
): Pick<Copy, "files" | "kept"> {
  const files = [...names].sort();
  checkDestination(folder, files);
  const contents = new Map(names.map((name) => [join(folder, name), read(name)]));
  const kept: string[] = [];
  for (const [name, text] of [...editorFiles(names), ...notes]) {
    if (existsSync(join(folder, name))) kept.push(name);
    else contents.set(join(folder, name), text);
  }
  writeTogether(contents);
  return { files, kept };
}

function withSchema(scenario: string): string {
  if (scenario.includes(SCHEMA_COMMENT)) return scenario;
  return SCHEMA_COMMENT + (scenario.includes("\r\n") ? "\r\n" : "\n") + scenario;
}

function checkDestination(folder: string, files: string[]): void {
  const remedy = message("destination.nothingWritten");
  if (folder.trim() === "")
    throw new InputError({ cause: message("destination.noFolderName"), remedy });
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new InputError({ file: folder, cause: message("destination.fileAsFolder"), remedy });
  }
  const taken = files.filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0) {
    const cause = message("destination.taken", { taken: taken.join(", ") });
    throw new InputError({ file: folder, cause, remedy });
  }
}
