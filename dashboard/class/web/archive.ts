import { workFiles, zipOf } from "../../../sim/session/files/archive.js";
import type { Bench } from "../benches/bench.js";

/** Keeps only characters that every system allows. `grade` reads `_` as a course platform's separator. */
function folderName(name: string): string {
  const plain = name.replace(/[^\p{L}\p{M}\p{N}'’,-]+/gu, " ").trim();
  return /^(con|prn|aux|nul|com\d|lpt\d|irqlab-labs)$/i.test(plain) ? `${plain}-` : plain;
}

/** Everyone's work as a zip that `irqlab grade` reads: one folder for each student. */
export function archive(benches: readonly Bench[]): Uint8Array {
  const keys = benches.map(({ student }) => folderName(student.name).toLowerCase());
  const files = benches.flatMap(({ student, folder }, index) => {
    const isDuplicate = keys.filter((key) => key === keys[index]).length > 1;
    const root = folderName(student.name) + (isDuplicate ? ` (${student.number})` : "");
    folder.measure();
    return workFiles(folder, folder.sources).map(
      ([name, bytes]) => [`${root}/${name}`, bytes] as const,
    );
  });
  return zipOf(Object.fromEntries(files));
}
