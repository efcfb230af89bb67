import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scenarioFromObject } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { runInProcess } from "../support/chip.js";

export const FOLDER = join(import.meta.dirname, "firmware");
const programs = new Map();

/** A file in firmware/ is compiled once for each timing, and `params` choose what it does. */
export async function programOf(file, timing) {
  const key = `${file} ${timing}`;
  if (!programs.has(key)) programs.set(key, compileFirmware({ main: join(FOLDER, file), timing }));
  return (await programs.get(key)).program;
}

export const scenarioWith = (settings) =>
  scenarioFromObject({ firmware: "tour.c", duration: "1s", ...settings }, FOLDER).scenario;

export async function jobFor(file, settings = {}) {
  const scenario = scenarioWith(settings);
  return { scenario, program: await programOf(file, scenario.timing) };
}

export const runC = async (file, settings, options) =>
  runInProcess(await jobFor(file, settings), options);

/** "faults.c:12" for the line that ends in `// label`. */
export function lineOf(file, label) {
  const lines = readFileSync(join(FOLDER, file), "utf8").split("\n");
  const index = lines.findIndex((line) => line.endsWith(`// ${label}`));
  if (index < 0) throw new Error(`${file} has no line "${label}"`);
  return `${file}:${index + 1}`;
}

/** Compiles texts, by their names from the main file, which is the first. */
export function compileTexts(texts, options = {}) {
  const overlay = Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [join(FOLDER, name), text]),
  );
  return compileFirmware({
    main: Object.keys(overlay)[0],
    timing: "realistic",
    overlay,
    ...options,
  });
}

export async function runTexts(texts, settings = {}) {
  const { program } = await compileTexts(texts);
  return runInProcess({ scenario: scenarioWith(settings), program });
}
