// A zip's files. The library checks each one's CRC and size, and reads a name as code page 437
// unless it is marked as UTF-8 or, as from a Mac, plainly is.

import {
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js";
import { type Message, message } from "../messages/message.js";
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
    const cause = message("grading.badZip");
    throw new InputError({ file: zipName, cause, remedy: message("grading.badZipRemedy") });
  }
  if (members.length <= MOST_ZIP_ENTRIES) return members;
  throw new InputError({
    file: zipName,
    cause: message("grading.zipTooManyFiles", { mostZipEntries: MOST_ZIP_ENTRIES }),
  });
}

async function extract(zipName: string, entry: FileEntry): Promise<Uint8Array> {
  const zipError = (cause: Message, remedy: Message): InputError =>
    new InputError({ file: zipName, cause, remedy });
  if (entry.encrypted) {
    throw zipError(message("grading.zipPassword"), message("grading.zipPasswordRemedy"));
  }
  try {
    return await entry.getData(new Uint8ArrayWriter());
  } catch (error) {
    throw (error as Error).message === ERR_UNSUPPORTED_COMPRESSION
      ? zipError(
          message("grading.zipMethod", { compressionMethod: entry.compressionMethod }),
          message("grading.zipMethodRemedy"),
        )
      : zipError(
          message("grading.zipEntryDamaged", { filename: entry.filename }),
          message("grading.badZipRemedy"),
        );
  }
}
