// Saves a timing as a scenario of its own. It never overwrites.
import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, relative, sep } from "node:path";
import { checkWritable } from "../../exports/destination.js";
import { InputError } from "../../problem.js";
import type { LoadedScenario } from "../../scenario/load.js";
import { writeDuration } from "../../scenario/quantity.js";
import { writeScenario } from "../../scenario/write.js";
import type { Timing } from "./results.js";
import { movedTo } from "./stimulus.js";

/** The path asked for, or else a free name in the working directory. Throws `InputError`. */
export function replayPath({ file, lab }: LoadedScenario, asked: string | undefined): string {
  if (asked !== undefined && existsSync(asked)) {
    throw new InputError({
      cause: `--out ${asked}: That is already there, and exploring never overwrites.`,
      remedy: "Choose another name.",
    });
  }
  const stem = `${lab?.replaceAll("/", "-") ?? basename(file, extname(file))}-explored`;
  let path = asked ?? `${stem}.yaml`;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}.yaml`;
  checkWritable("out", path);
  return path;
}

export function saveReplay(
  path: string,
  loaded: LoadedScenario,
  { stimulus, trial }: Timing,
): void {
  const firmware = relative(realpathSync(dirname(path)), realpathSync(loaded.firmware));
  const [from, to] = [stimulus.writtenMs, trial.atMs].map(writeDuration);
  const outcome =
    trial.broken.length > 0 ? `fails ${trial.broken.join(", ")}` : "is the slowest found";
  const text = writeScenario(
    movedTo(stimulus, trial.atMs),
    { firmware: firmware.replaceAll(sep, "/"), controls: loaded.controls },
    `Found by irqlab explore: step ${stimulus.index} is moved from ${from} to ${to}.\nThat timing ${outcome}.`,
  );
  writeFileSync(path, text, { flag: "wx" });
}
