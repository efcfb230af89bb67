// Whether a folder or a zip is one student's work, or holds the work of several.

import { hasMain, importedBy, rootsOf, stemOf } from "../lab/imports.js";
import { InputError } from "../problem.js";
import { SCENARIO_FILE } from "../scenario/locate.js";
import { checkClassVersion, LaterFormat, namesByFolder } from "./class-format.js";
import type { Entry } from "./entries.js";
import { firmwareOf, isScenario } from "./graded-file.js";
import { labelsOf, type Naming } from "./learning-platforms.js";
import { isProjectName } from "./project-names.js";
import { filesIn, isFirmwareFile, MOST_LEVELS, textOf } from "./sources.js";

export type Layout =
  /** `doubtful` are its parts that could also be other students' work. */
  | { kind: "one"; doubtful: Entry[] }
  /** `helpers` are those of `entries` that are only there to be imported. */
  | { kind: "several"; entries: Entry[]; helpers: Entry[] }
  /** The folder that `irqlab class` keeps. */
  | { kind: "class"; entries: Entry[]; names: Map<string, string> };

export interface Search extends Naming {
  /** Whether it is the only path that the teacher gave. */
  alone: boolean;
  /** Whether another path that they gave holds several students, so that this may be a group of one. */
  besideGroup?: boolean;
  wanted(entry: Entry): boolean;
}

/** Of the loose files that are read to see which import which. */
const MOST_LOOSE_BYTES = 32 << 20;

const ONE: Layout = { kind: "one", doubtful: [] };

/** Of each path that the teacher gave. Rejects with `InputError`. */
export async function layoutsOf(given: Entry[], search: Search): Promise<Map<Entry, Layout>> {
  const layouts = new Map<Entry, Layout>();
  for (const entry of given) layouts.set(entry, await layoutOf(entry, search));
  if ([...layouts.values()].every(({ kind }) => kind === "one")) return layouts;
  for (const [entry, { kind }] of layouts) {
    if (kind === "one") layouts.set(entry, await layoutOf(entry, { ...search, besideGroup: true }));
  }
  return layouts;
}

async function layoutOf(entry: Entry, search: Search, depth = 0): Promise<Layout> {
  if (!("children" in entry) || depth >= MOST_LEVELS) return ONE;
  if (labelsOf([entry], search).size > 0) return ONE;
  try {
    const children = (await entry.children()).filter(search.wanted);
    return (await classIn(children)) ?? (await layoutAmong(children, search, depth));
  } catch (error) {
    // With several paths given, one student's error must not stop the rest. Their row reports it.
    if (error instanceof InputError && !search.alone && !(error instanceof LaterFormat)) return ONE;
    throw error;
  }
}

async function classIn(children: Entry[]): Promise<Layout | undefined> {
  const named = (name: string) => children.find((child) => child.name === name);
  const classJson = named("class.json");
  if (classJson?.kind !== "file" || !(named("lab") ?? named("students"))) return undefined;
  const text = await textOf(classJson, classJson.path);
  if (typeof text !== "string") throw text;
  checkClassVersion(text, classJson.path);
  const students = named("students");
  const entries = students?.kind === "folder" ? await students.children() : [];
  return { kind: "class", entries, names: namesByFolder(text) };
}

async function layoutAmong(children: Entry[], search: Search, depth: number): Promise<Layout> {
  const { files, mainName, alone } = search;
  const { works, helpers } = await worksAmong(children, mainName);
  const several: Layout = { kind: "several", entries: children, helpers };
  const named = (name: string) =>
    children.find((child) => child.name.toLowerCase() === name.toLowerCase());
  const scenario = named(SCENARIO_FILE);
  const isProject = scenario !== undefined && named(mainName) !== undefined;

  const labelled = [...labelsOf(children, search).keys()].filter(
    (child) => "children" in child || isFirmwareFile(child),
  );
  if (labelled.length > (isProject ? 1 : 0)) return several;
  if (isProject) return ONE;
  // Google Drive numbers files of one name: main.ts, main(1).ts.
  const numbered = works.length > 1 && works.some(({ name }) => /\S\(\d+\)\.\w+$/.test(name));
  if (numbered && alone) return several;

  const main = named(mainName) ?? named(await startOfFirmware(scenario));
  const otherNames = works.filter((work) => work !== main && !isProjectName(files, work.name));
  const personNames = otherNames.filter(({ name }) => /^[\p{Lu}\p{Lo}]/u.test(name));
  if (main) {
    // That is a strong sign of one student's work, so it takes more to outweigh it.
    const outweighed = alone && (personNames.length > 1 || otherNames.length > 3);
    return outweighed ? several : { kind: "one", doubtful: otherNames };
  }

  const folders = children.filter((child) => "children" in child);
  const [only] = folders;
  if (only && folders.length === 1 && works.every((work) => work === only)) {
    const inner = await layoutOf(only, search, depth + 1);
    const mayBeGroup = alone || (search.besideGroup && only.kind === "zip");
    return inner.kind === "one" && mayBeGroup && !isProjectName(files, only.name) ? several : inner;
  }
  const loose = works.filter(isFirmwareFile);
  if (otherNames.length > (loose.length > 1 ? 0 : 1)) return several;
  if (personNames.length > 0 && works.length > 1 && loose.length === 0) return several;
  // No hand-in or one, beside folders that have no code in them.
  if (alone && loose.length === 0 && works.length === otherNames.length) return several;
  return {
    kind: "one",
    doubtful: works.length > 1 ? [...new Set([...otherNames, ...loose.slice(1)])] : [],
  };
}

/** The file or folder at which the path of a scenario's firmware starts, or "". */
async function startOfFirmware(scenario: Entry | undefined): Promise<string> {
  const text = scenario?.kind === "file" && (await textOf(scenario));
  const firmware = typeof text === "string" ? firmwareOf(text) : undefined;
  return firmware?.split(/[\\/]/).find((step) => step !== ".") ?? "";
}

/** `works` are the files and folders that could each hold a firmware of their own. */
async function worksAmong(
  children: Entry[],
  mainName: string,
): Promise<{ works: Entry[]; helpers: Entry[] }> {
  const loose = new Map<string, string>();
  let bytes = 0;
  for (const file of children.filter(isFirmwareFile)) {
    const text = bytes < MOST_LOOSE_BYTES && (await textOf(file));
    if (typeof text === "string") bytes += file.bytes;
    loose.set(file.name, typeof text === "string" ? text : "");
  }
  const roots = new Set(rootsOf(loose));
  const imported = new Set([...importedBy(loose)].map((path) => path.split("/")[0]));
  const works: Entry[] = [];
  for (const child of children) {
    const apart =
      "children" in child && !imported.has(child.name) && (await hasWork(child, mainName));
    if (apart || roots.has(child.name)) works.push(child);
  }
  const helpers = children
    .filter(isFirmwareFile)
    .filter(({ name }) => imported.has(stemOf(name)) && !hasMain(name, loose.get(name)));
  return { works, helpers };
}

/** Work on an exercise has no code: its main file is a scenario. */
async function hasWork(folder: Entry, mainName: string): Promise<boolean> {
  try {
    const { files, unread } = await filesIn([folder]);
    const isWork = (file: Entry): boolean =>
      isFirmwareFile(file) || (isScenario(mainName) && isScenario(file.name));
    return unread.length > 0 || [...files.values()].some(isWork);
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}
