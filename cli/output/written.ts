import { setImmediate } from "node:timers/promises";
import { ENDING_SIGNALS } from "./exit.js";
import { phrase } from "./language.js";
import { oneLine, print } from "./terminal.js";

/** Writes the file that an option named, if it was given. On failure, an earlier one stays. */
export async function save(
  path: string | undefined,
  content: () => string | Iterable<Uint8Array>,
): Promise<void> {
  if (path === undefined) return;
  const { writeAtomically } = await import("../../sim/platform/node/atomic-write.js");
  writeAtomically(path, content());
}

/** Makes Ctrl+C wait until files that belong together have all been written. */
export async function uninterrupted<T>(write: () => T): Promise<T> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received = signal;
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, hold);
  try {
    return write();
  } finally {
    // The event loop looks for signals once between any two immediates.
    await setImmediate();
    await setImmediate();
    for (const signal of ENDING_SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}

export function printWritten(paths: readonly (string | undefined)[]): void {
  for (const path of paths)
    if (path !== undefined) print(phrase("commands.wrote", { path: oneLine(path) }), "dim");
}
