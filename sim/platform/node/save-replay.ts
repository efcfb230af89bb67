// Saves a timing as a scenario of its own. It never overwrites.

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, extname, join, relative, sep } from "node:path";
import type { TriedTiming } from "../../experiments/explore/results.js";
import { movedTo } from "../../experiments/explore/stimulus.js";
import { isWithin } from "../../files/paths.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import type { LoadedScenario } from "../../scenario/load.js";
import { withModelsFrom } from "../../scenario/models.js";
import { writeDuration } from "../../scenario/quantity.js";
import { writeScenario } from "../../scenario/write.js";
import { writeAtomically } from "./atomic-write.js";
import { checkWritable } from "./destination.js";
import { disk } from "./disk.js";

export interface Replay {
  path: string;
  /** The `--root` that it needs, if its firmware lies outside its folder. */
  root: string | null;
}

/**
 * The path asked for, or else a free name in the working directory. A scenario from outside that
 * directory gets its replay beside it, where the firmware is in reach. Throws `InputError`.
 */
export function replayPath({ file, lab }: LoadedScenario, asked: string | undefined): string {
  if (asked !== undefined && existsSync(asked)) {
    throw new InputError({
      cause: message("experiments.outExists", { asked }),
      remedy: message("system.chooseAnotherName"),
    });
  }
  const folder =
    lab !== undefined || isWithin(disk, ".", file) ? "." : relative(".", dirname(file));
  const name = lab?.replaceAll("/", "-") ?? basename(file, extname(file));
  const stem = join(folder, `${name}-explored`);
  let path = asked ?? `${stem}.yaml`;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}.yaml`;
  checkWritable("out", path);
  return path;
}

/** Throws `InputError`, and then leaves no file. */
export function saveReplay(
  loaded: LoadedScenario,
  { stimulus, trial }: TriedTiming,
  asked: string | undefined,
): Replay {
  const path = replayPath(loaded, asked);
  const folder = realpathSync(dirname(path));
  const firmware = relative(folder, realpathSync(loaded.firmware));
  const models = loaded.models.map((model) => ({ ...model, file: realpathSync(model.file) }));
  const [from, to] = [stimulus.writtenMs, trial.atMs].map(writeDuration);
  const outcome =
    trial.broken.length > 0 ? `fails ${trial.broken.join(", ")}` : "is the slowest found";
  // sim/scenario/roots.ts knows a replay by these first words, and lets it name a bundled lab.
  const text = writeScenario(
    withModelsFrom(folder, movedTo(stimulus, trial.atMs), models),
    { firmware: firmware.replaceAll(sep, "/"), controls: loaded.controls },
    `Found by irqlab explore: step ${stimulus.index} is moved from ${from} to ${to}.\nThat timing ${outcome}.`,
  );
  writeAtomically(path, text);
  return { path, root: rootFor(dirname(path), loaded) };
}

/** The smallest folder that holds all that the scenario could read, and `folder` does not. */
function rootFor(folder: string, { lab, roots, firmware, file }: LoadedScenario): string | null {
  const isBundled =
    lab !== undefined && roots.length === 1 && isWithin(disk, dirname(file), firmware);
  const outside = roots.filter((root) => !isWithin(disk, folder, root));
  let [common] = outside;
  if (isBundled || common === undefined) return null;
  const holds = (parent: string): boolean => outside.every((root) => isWithin(disk, parent, root));
  while (!holds(common) && dirname(common) !== common) common = dirname(common);
  return relative(".", common) || ".";
}
