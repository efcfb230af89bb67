import { encodeUtf8 } from "./text.js";

/**
 * Holds an export until its run has ended well, so that a run that fails or is interrupted leaves
 * no half-written file. Each platform supplies one. Close it when done.
 */
export interface Spool {
  write(text: string): void;
  /** All that has been written, as UTF-8. */
  chunks(): Iterable<Uint8Array>;
  close(): void;
}

/** `destination` is the file that an error names. */
export type OpenSpool = (destination: string) => Spool;

/** For a platform with no disk, or an export that is known to be small. */
export function openMemorySpool(): Spool {
  const chunks: Uint8Array[] = [];
  return { write: (text) => chunks.push(encodeUtf8(text)), chunks: () => chunks, close() {} };
}
