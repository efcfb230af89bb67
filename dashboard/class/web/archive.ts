import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { answersAsText } from "../../../sim/session/files/answers.js";
import { readDrafts } from "../../../sim/session/files/drafts.js";
import type { Bench } from "../benches/bench.js";

/** `unzip` garbles the accents in a zip that seems to come from DOS, as by default it does. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** Keeps only characters that every system allows. `grade` reads `_` as a course platform's separator. */
function folderName(name: string): string {
  const plain = name.replace(/[^\p{L}\p{M}\p{N}'’,-]+/gu, " ").trim();
  return /^(con|prn|aux|nul|com\d|lpt\d|irqlab-labs)$/i.test(plain) ? `${plain}-` : plain;
}

/**
 * Everyone's work as a zip that `irqlab grade` reads: one folder for each student. An edit that was
 * never run is not part of the firmware, and is stored beside its file as text for the teacher to read,
 * as do the predictions and other answers.
 */
export function archive(benches: readonly Bench[]): Uint8Array {
  const keys = benches.map(({ student }) => folderName(student.name).toLowerCase());
  const files = benches.flatMap(({ student, folder }, index) => {
    const isDuplicate = keys.filter((key) => key === keys[index]).length > 1;
    const root = folderName(student.name) + (isDuplicate ? ` (${student.number})` : "");
    folder.measure();
    const saved = folder.sources.map((name) => [name, readFileSync(folder.pathOf(name))] as const);
    const drafts = readDrafts(folder).map(
      ({ name, text }) => [`${name}.unsaved.txt`, strToU8(text)] as const,
    );
    const written = answersAsText(folder);
    const answers = written === null ? [] : [["answers.txt", strToU8(written)] as const];
    return [...saved, ...drafts, ...answers].map(
      ([name, bytes]) => [`${root}/${name}`, bytes] as const,
    );
  });
  return zipOf(Object.fromEntries(files));
}

/** Not compressed: it is small, and this runs on the thread that serves the class. */
export function zipOf(files: Record<string, Uint8Array>): Uint8Array {
  return zipSync(files, { level: 0, ...FROM_UNIX });
}
