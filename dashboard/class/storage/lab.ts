import { basename, dirname, join } from "node:path";
import type { Program } from "../../../sim/engine/program.js";
import { decodeUtf8 } from "../../../sim/files/text.js";
import { classSources } from "../../../sim/lab/class-sources.js";
import {
  attachmentsOf,
  handoutFolderOf,
  readAttachment,
  readHandouts,
} from "../../../sim/lab/handout.js";
import { readLabFile } from "../../../sim/lab/lab-files.js";
import { withheldProblem, withholding } from "../../../sim/lab/withheld.js";
import { message } from "../../../sim/messages/message.js";
import { disk } from "../../../sim/platform/node/disk.js";
import { loadScenario } from "../../../sim/platform/node/load.js";
import { compileFor, toolchain } from "../../../sim/platform/node/toolchain/toolchain.js";
import { InputError, type Problem } from "../../../sim/problem.js";
import type { LoadedScenario, Words } from "../../../sim/scenario/load.js";
import { Folder } from "../../../sim/session/files/folder.js";
import { CLASS_LIMITS, kilobytes } from "../protocol/limits.js";
import { checkScenarioSize, checkSourceSize } from "./size-checks.js";

/** The teacher's lab, as it was when the server started. */
export interface ClassLab {
  loaded: LoadedScenario;
  /** Of its custom devices. Verdicts use these, and never a bench's copy. */
  models: Program["models"];
  title: Words;
  /** Names in `sources`. */
  scenarioFile: string;
  firmwareFile: string;
  /** The files that each student starts with. */
  sources: Map<string, string>;
  /** The handout in each language and all that it refers to, of which the class has one copy. */
  handoutFiles: Map<string, Uint8Array>;
  /** The sources outside teacher/ that students do not get. */
  keptBack: string[];
  /** What is wrong with the handout, and why an answer is kept back. The class opens all the same. */
  warnings: Problem[];
}

/** Throws `InputError`. */
export async function loadClassLab(fileOrLabName: string): Promise<ClassLab> {
  const loaded = loadScenario(fileOrLabName, { sandbox: true });
  const folder = new Folder(disk, dirname(loaded.file));
  const { paths, program } = await compileFor(loaded, true);
  const { handoutFiles, warnings } = loadHandouts(folder.path, loaded.title);
  const { handedOut, keptBack, answers } = await classSources(disk, toolchain, loaded, paths, [
    ...handoutFiles.keys(),
  ]);
  // The handout may link to one.
  for (const name of handoutFiles.keys()) if (withholding(answers, name)) handoutFiles.delete(name);

  const sources = new Map<string, string>();
  for (const name of handedOut) {
    folder.checkName(name);
    const text = decodeUtf8(readLabFile(disk, folder.pathOf(name)), folder.pathOf(name));
    checkSourceSize(name, text);
    sources.set(name, text);
  }
  checkSourcesSize(sources);
  checkScenarioSize(loaded.text, loaded.file);
  return {
    loaded,
    models: program.models,
    title: loaded.title ?? { en: loaded.lab ?? basename(folder.path) },
    scenarioFile: basename(loaded.file),
    firmwareFile: folder.nameOf(loaded.firmware),
    sources,
    handoutFiles,
    keptBack: keptBack.filter((name) => !handoutFiles.has(name)),
    warnings: [...warnings, ...answers.map((each) => withheldProblem(folder.path, each))],
  };
}

function loadHandouts(lab: string, title?: Words): Pick<ClassLab, "handoutFiles" | "warnings"> {
  const folder = handoutFolderOf(disk, lab, title);
  const handouts = readHandouts(disk, folder);
  const names = [...handouts.map(({ file }) => file), ...attachmentsOf(handouts)];
  const sizeOf = (name: string): number => disk.stat(join(folder, name))?.size ?? 0;
  if (names.reduce((sum, name) => sum + sizeOf(name), 0) > CLASS_LIMITS.handoutBytes) {
    throw new InputError({
      file: folder,
      cause: message("server.handoutTooLarge", {
        megabytes: CLASS_LIMITS.handoutBytes / 2 ** 20,
      }),
      remedy: message("server.handoutTooLargeRemedy"),
    });
  }
  return {
    handoutFiles: new Map(names.map((name) => [name, readAttachment(disk, folder, name)])),
    warnings: handouts.flatMap(({ warnings }) => warnings),
  };
}

function checkSourcesSize(sources: Map<string, string>): void {
  const [files, bytes] = [CLASS_LIMITS.entries / 2, CLASS_LIMITS.folderBytes / 2];
  if (sources.size <= files && Buffer.byteLength([...sources.values()].join("")) <= bytes) return;
  throw new InputError({
    cause: message("server.labTooLarge", { files, bytes: kilobytes(bytes) }),
    remedy: message("server.labTooLargeRemedy"),
  });
}
