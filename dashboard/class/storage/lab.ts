import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { decodeUtf8 } from "../../../sim/files/text.js";
import { disk } from "../../../sim/platform/node/disk.js";
import { loadScenario } from "../../../sim/platform/node/load.js";
import { compileFor } from "../../../sim/platform/node/toolchain/toolchain.js";
import { InputError } from "../../../sim/problem.js";
import type { LoadedScenario, Words } from "../../../sim/scenario/load.js";
import { Folder } from "../../../sim/session/files/folder.js";
import { CLASS_LIMITS, kilobytes } from "../protocol/limits.js";
import { checkScenarioSize, checkSourceSize } from "./size-checks.js";

/** A bug lab's answer. */
const FIX = /^fixed\./;

/** The teacher's lab, as it was when the server started. */
export interface ClassLab {
  loaded: LoadedScenario;
  title: Words;
  /** Names in `handout`. */
  scenarioFile: string;
  firmwareFile: string;
  /** The files that each student starts with. */
  handout: Map<string, string>;
}

/**
 * Students get all of a bundled lab except its fix. From a teacher's own folder they get only the
 * scenario and what its firmware imports, since the rest may be solutions. Throws `InputError`.
 */
export async function loadClassLab(fileOrLabName: string): Promise<ClassLab> {
  const loaded = loadScenario(fileOrLabName, { sandbox: true });
  const folder = new Folder(disk, dirname(loaded.file));
  const { paths } = await compileFor(loaded, true);
  const needed = [loaded.file, ...paths].map((path) => folder.nameOf(path));
  const others = loaded.lab === undefined ? [] : folder.list().filter((name) => !FIX.test(name));

  const handout = new Map<string, string>();
  for (const name of new Set([...needed, ...others].sort())) {
    folder.checkName(name);
    const text = decodeUtf8(readFileSync(folder.pathOf(name)), folder.pathOf(name));
    checkSourceSize(name, text);
    handout.set(name, text);
  }
  checkHandoutSize(handout);
  checkScenarioSize(loaded.text, loaded.file);
  return {
    loaded,
    title: loaded.title ?? { en: loaded.lab ?? basename(folder.path) },
    scenarioFile: basename(loaded.file),
    firmwareFile: folder.nameOf(loaded.firmware),
    handout,
  };
}

function checkHandoutSize(handout: Map<string, string>): void {
  const [files, bytes] = [CLASS_LIMITS.entries / 2, CLASS_LIMITS.folderBytes / 2];
  if (handout.size <= files && Buffer.byteLength([...handout.values()].join("")) <= bytes) return;
  throw new InputError({
    cause: `A class's lab may have at most ${files} files, and ${kilobytes(bytes)} in all.`,
    remedy: "Students need as much again for their edits.",
  });
}
