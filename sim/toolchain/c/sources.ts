// Finds the files of one firmware. The compiler gets these, and can open no other of the user's.
import { basename, dirname, join, resolve } from "#path";
import { PROVIDED_FOLDER } from "../../files/lab-paths.js";
import { anyCase } from "../../files/paths.js";
import type { SourceFiles } from "../source-files.js";
import { isTabOf } from "./arduino/sketch.js";
import { C, includesIn, isTab, isUnit, unitsFor } from "./language.js";

export interface Sources {
  /** By its name from the main file's folder, the text of each file. */
  texts: Record<string, string>;
  /** The names of those to compile, the main file first. */
  units: string[];
  /** Whether it is written against Arduino's functions. */
  isSketch: boolean;
  /** The names of the .ino files that make up the first unit, in their order. */
  tabs: string[];
  /** By a header's name as it was typed in another letter case, a text that includes the real one. */
  aliases: Record<string, string>;
}

const ARDUINO_HEADER = "Arduino.h";

function otherTabs(folder: SourceFiles, main: string, mainText: string): string[] {
  const others = folder
    .besideMain()
    .filter((path) => isTab(path) && folder.pathFor(path) !== folder.pathFor(main));
  if (others.length === 0) return [];
  const belongs = isTabOf(mainText);
  return others.filter((path) => belongs(folder.peek(path)));
}

export function findSources(folder: SourceFiles, main: string): Sources & { paths: string[] } {
  const searched = [dirname(main), join(dirname(main), PROVIDED_FOLDER)];
  const texts = new Map([[main, folder.read(main)]]);
  const tabs = isTab(main) ? [main, ...otherTabs(folder, main, texts.get(main) ?? "")] : [];
  for (const tab of tabs.slice(1)) texts.set(tab, folder.read(tab));
  let isSketch = isTab(main);
  const included = new Set<string>();
  const aliases = new Map<string, string>();
  const exact = (paths: string[]): string | undefined => paths.find((path) => folder.has(path));
  const firstOf = (paths: string[]): string | undefined =>
    exact(paths) ?? paths.map((path) => folder.inAnyCase(path)).find(Boolean);
  const isKnown = (path: string): boolean =>
    [...texts.keys()].some((known) => anyCase(known) === anyCase(path));

  // A `Map` goes on to what is added to it.
  for (const [path, text] of texts) {
    for (const { name, isQuoted } of includesIn(text)) {
      const places = isQuoted ? [dirname(path), ...searched] : searched;
      const typed = places.map((place) => resolve(place, name));
      // <Servo.h> is a library's, also beside a servo.h. So is "Servo.h" inside that file.
      const header = isQuoted ? firstOf(typed) : exact(typed);
      if (header === undefined || header === path) {
        if (anyCase(name) !== anyCase(ARDUINO_HEADER)) continue;
        isSketch = true;
        if (name !== ARDUINO_HEADER) aliases.set(name, `#include <${ARDUINO_HEADER}>`);
        continue;
      }
      if (!typed.includes(header)) {
        const alias = join(dirname(header), basename(name));
        aliases.set(folder.nameOf(alias), `#include "${basename(header)}"`);
      }
      included.add(header);
      if (!texts.has(header)) texts.set(header, folder.read(header));
      // A student's own file may define what a header in provided/ declares.
      const unit = firstOf([header, join(dirname(main), basename(header))].flatMap(unitsFor));
      if (unit === undefined || isKnown(unit)) continue;
      const unitText = folder.read(unit);
      // Another program in the same folder may share a header that has its name.
      if (!C.hasMain(unitText)) texts.set(unit, unitText);
    }
  }
  const paths = [...texts.keys()];
  const units = paths.filter((path) => path === main || (isUnit(path) && !included.has(path)));
  return {
    texts: Object.fromEntries([...texts].map(([path, text]) => [folder.nameOf(path), text])),
    units: units.map((path) => folder.nameOf(path)),
    isSketch,
    tabs: tabs.map((path) => folder.nameOf(path)),
    aliases: Object.fromEntries(aliases),
    paths,
  };
}
