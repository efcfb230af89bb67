// Which folders a scenario may take firmware from. A file may come from anybody, so it can name
// only what lies in its own folder. Only the user can allow more.

import { basename, dirname, join, resolve, sep } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isInTeacherFolder, isReachable, OUT_OF_TEACHER_FOLDER } from "../files/lab-paths.js";
import { isWithin, WIDEN_ROOT } from "../files/paths.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { isFile, namesIn, readScenarioText, SCENARIO_FILE } from "./locate.js";
import { quote, refuse } from "./mistake.js";

export interface RootOptions {
  /** `--root`: one more folder that files may be read from. */
  root?: string;
  /** In the sandbox, no exception is made for saved runs and replays. */
  sandbox?: boolean;
}

export interface FirmwareLocation {
  /** Absolute. */
  firmware: string;
  /** The folders in which the firmware, and all that it imports, must lie. */
  roots: string[];
}

/** How a saved run, and a replay from `explore`, begin. Anybody can type these, too. */
const SAVED_BY_IRQLAB = /^# (A live run, saved\.|Found by irqlab explore:)/m;
const IN_BUNDLED_LAB = /\/firmware\/labs\/([^/]+\/[^/]+)$/;
const FIRMWARE_LINE = /(?:^|")firmware"?\s*:\s*["']?([^"'#\r\n]+)/im;

/** `folder`, and `root` if there is one. Throws `InputError` if that is no folder. */
export function rootsOf(files: FileStore, folder: string, root: string | undefined): string[] {
  if (root === undefined) return [resolve(folder)];
  if (files.stat(root)?.kind === "folder") return [resolve(folder), resolve(root)];
  throw new InputError({
    cause: message("scenario.rootNotFolder", { root: quote(root) }),
    remedy: message("scenario.rootNotFolderRemedy"),
  });
}

/** Throws `InputError` if the scenario's own file is a link to somewhere outside `roots`. */
export function checkScenarioInside(files: FileStore, file: string, roots: string[]): void {
  if (roots.some((root) => isReachable(files, root, file))) return;
  if (roots.some((root) => isInTeacherFolder(files, root, file))) {
    throw new InputError({
      file,
      cause: message("scenario.intoTeacher"),
      remedy: OUT_OF_TEACHER_FOLDER,
    });
  }
  throw new InputError({
    file,
    cause: message("scenario.linkOutside"),
    remedy: WIDEN_ROOT,
  });
}

/** Refuses firmware outside its roots, in the same words whether or not it exists. */
export function checkFirmwareInside(
  files: FileStore,
  location: FirmwareLocation,
): FirmwareLocation {
  if (isInside(files, location)) return location;
  if (location.roots.some((root) => isInTeacherFolder(files, root, location.firmware))) {
    refuse(message("scenario.firmwareInTeacher"), OUT_OF_TEACHER_FOLDER, ["firmware"]);
  }
  return refuse(message("scenario.firmwareOutside"), WIDEN_ROOT, ["firmware"]);
}

export function isInside(files: FileStore, { firmware, roots }: FirmwareLocation): boolean {
  return roots.some((root) => isReachable(files, root, firmware));
}

/**
 * irqlab saves runs and replays away from their firmware. Such a file may name a bundled lab,
 * wherever irqlab was installed then. It may also name the firmware of the lab that it lies in, or
 * that the user works in. It may never name a neighbour's, since its first line proves nothing.
 */
export function savedRunFirmware(
  files: FileStore,
  { file, text }: { file: string; text: string },
  firmware: string,
  root: string | undefined,
): FirmwareLocation | undefined {
  // A scenario.yaml opens when the user names only its folder.
  if (!SAVED_BY_IRQLAB.test(text) || basename(file).toLowerCase() === SCENARIO_FILE) return;
  const [, inLab] = IN_BUNDLED_LAB.exec(firmware.replaceAll(sep, "/")) ?? [];
  const bundled = inLab && join(files.labsFolder, inLab);
  if (bundled && isFile(files, bundled)) return { firmware: bundled, roots: [dirname(bundled)] };
  const lab = [...foldersAbove(dirname(resolve(file))), resolve(".")].find(
    (folder) => isWithin(files, folder, firmware) && hasScenarioFor(files, folder, firmware),
  );
  return lab === undefined ? undefined : { firmware, roots: rootsOf(files, lab, root) };
}

function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [parent, ...foldersAbove(parent)];
}

/** Whether a scenario in `folder`, other than a saved one, names `firmware` or a file beside it. */
function hasScenarioFor(files: FileStore, folder: string, firmware: string): boolean {
  return namesIn(files, folder)
    .filter((name) => /\.(ya?ml|json)$/i.test(name))
    .some((name) => {
      const text = textOrNothing(files, join(folder, name));
      const [, named] = (!SAVED_BY_IRQLAB.test(text) && FIRMWARE_LINE.exec(text)) || [];
      return named !== undefined && dirname(resolve(folder, named.trim())) === dirname(firmware);
    });
}

function textOrNothing(files: FileStore, file: string): string {
  try {
    return isFile(files, file) ? readScenarioText(files, file) : "";
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}
