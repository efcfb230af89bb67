// A zip's files. The library checks each one's CRC and size, and reads a name as code page 437
// unless it is marked as UTF-8 or, as from a Mac, plainly is.
import {
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js";
import { InputError } from "../problem.js";

const MOST_ZIP_ENTRIES = 50_000;

export interface Member {
  /** Its path in the zip. */
  name: string;
  /** Undefined for a folder. `read` rejects with `InputError`. */
  file?: { bytes: number; read(): Promise<Uint8Array> };
}

/** Rejects with `InputError`. */
export async function membersOf(zipName: string, data: Uint8Array): Promise<Member[]> {
  const reader = new ZipReader(new Uint8ArrayReader(data), {
    checkCrc32: true,
    useWebWorkers: false,
    // Nothing is unpacked onto the disk, so no name can do harm.
    filenameValidation: "tolerant",
  });
  const members: Member[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      const file = entry.directory
        ? undefined
        : { bytes: entry.uncompressedSize, read: () => extract(zipName, entry) };
      if (members.push({ name: entry.filename, file }) > MOST_ZIP_ENTRIES) break;
    }
  } catch {
    const cause = "This zip is damaged, or is not a zip.";
    throw new InputError({ file: zipName, cause, remedy: "Download it or make it again." });
  }
  if (members.length <= MOST_ZIP_ENTRIES) return members;
  throw new InputError({ file: zipName, cause: `This zip has over ${MOST_ZIP_ENTRIES} files.` });
}

async function extract(zipName: string, entry: FileEntry): Promise<Uint8Array> {
  const zipError = (cause: string, remedy: string): InputError =>
    new InputError({ file: zipName, cause, remedy });
  if (entry.encrypted) {
    throw zipError("This zip is protected by a password.", "Make it again with no password.");
  }
  try {
    return await entry.getData(new Uint8ArrayWriter());
  } catch (error) {
    throw (error as Error).message === ERR_UNSUPPORTED_COMPRESSION
      ? zipError(
          `This zip is compressed in a way that irqlab cannot read (method ${entry.compressionMethod}).`,
          "Make it again with Deflate, the usual method.",
        )
      : zipError(
          `This zip is damaged: ${entry.filename} is not as it was packed.`,
          "Download it or make it again.",
        );
  }
}
