import { writeFile } from "node:fs/promises";
import { oneLine, print } from "./terminal.js";

/** Writes the file that an option named, if it was given. */
export async function save(
  path: string | undefined,
  content: () => string | Iterable<Buffer>,
): Promise<void> {
  if (path !== undefined) await writeFile(path, content());
}

export function printWritten(paths: readonly (string | undefined)[]): void {
  for (const path of paths) if (path !== undefined) print(`Wrote ${oneLine(path)}`, "dim");
}
