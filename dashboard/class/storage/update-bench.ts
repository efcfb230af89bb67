// Brings a student's folder up to date with a lab that the teacher has corrected or added to.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isProvided } from "../../../sim/files/lab-paths.js";
import { listLabFiles } from "../../../sim/lab/lab-files.js";
import { writeTogether } from "../../../sim/platform/node/atomic-write.js";
import { disk } from "../../../sim/platform/node/disk.js";

const textAt = (path: string): string | null =>
  existsSync(path) ? readFileSync(path, "utf8") : null;

/**
 * Adds the files that the student lacks, and makes provided/ the teacher's. The student's other
 * files stay as they are. `earlierLab` is the folder of the lab as it was last handed out.
 */
export function updateBench(bench: string, sources: Map<string, string>, earlierLab: string): void {
  const changes = new Map<string, string | null>();
  const providedBefore = listLabFiles(disk, earlierLab).names.filter(isProvided);
  for (const name of new Set([...sources.keys(), ...providedBefore])) {
    const path = join(bench, name);
    if (!isProvided(name) && existsSync(path)) continue;
    const [own, wanted] = [textAt(path), sources.get(name) ?? null];
    if (own === wanted) continue;
    // irqlab 1.0 let a student edit a folder of that name.
    const isEdited = own !== null && own !== textAt(join(earlierLab, name));
    if (isEdited) changes.set(join(bench, ".irqlab", "replaced", name), own);
    changes.set(path, wanted);
  }
  writeTogether(changes);
}
