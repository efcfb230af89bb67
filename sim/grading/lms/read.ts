// From the file that `--gradebook` names to its roster.

import type { FileStore } from "../../files/file-store.js";
import { decodeUtf8 } from "../../files/text.js";
import { groupBy } from "../../lab/group-by.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { isFile, nearFile, onDisk } from "../../scenario/locate.js";
import { type AssignmentChoice, isCanvas, readCanvas } from "./canvas.js";
import { readCsv } from "./csv-cells.js";
import { isMoodle, readMoodle } from "./moodle.js";
import type { Roster } from "./roster.js";

const MOST_MB = 16;
const UTF8_BOM = [0xef, 0xbb, 0xbf];
const WHERE_FROM = message("gradebook.unknownKindRemedy");

export interface LmsGradebook extends Roster {
  /** Whether its file starts with a byte order mark, which its text lacks. */
  hasBom: boolean;
}

/** Throws `InputError`. */
export function readGradebook(
  files: FileStore,
  file: string,
  assignment: AssignmentChoice,
): LmsGradebook {
  const bytes = bytesOf(files, file);
  const csv = readCsv(decodeUtf8(bytes, file), file);
  if (!isMoodle(csv) && !isCanvas(csv)) {
    const cause = message("gradebook.unknownKind");
    throw new InputError({ file, cause, remedy: WHERE_FROM });
  }
  const roster = isCanvas(csv) ? readCanvas(csv, assignment) : readMoodle(csv);
  if (roster.platform === "Moodle" && assignment.typed !== undefined) {
    const cause = message("gradebook.oneAssignment");
    throw new InputError({ file, cause, remedy: message("gradebook.oneAssignmentRemedy") });
  }
  if (roster.students.length === 0) {
    const remedy = message("gradebook.noStudentsRemedy", { platform: roster.platform });
    throw new InputError({ file, cause: message("gradebook.noStudents"), remedy });
  }
  for (const [id, [first, second]] of groupBy(roster.students, ({ id }) => id || undefined)) {
    if (!second) continue;
    const cause = message("gradebook.idTwice", {
      idColumn: roster.idColumn,
      id,
      line: first?.line ?? "",
    });
    throw new InputError({
      file,
      line: second.line,
      cause,
      remedy: message("gradebook.idTwiceRemedy"),
    });
  }
  return { ...roster, hasBom: UTF8_BOM.every((byte, index) => bytes[index] === byte) };
}

function bytesOf(files: FileStore, file: string): Uint8Array {
  const path = onDisk(files, file);
  if (!isFile(files, path)) {
    const meant = nearFile(files, file);
    const remedy = meant ? message("common.didYouMean", { meant }) : WHERE_FROM;
    throw new InputError({ file, cause: message("gradebook.notFound"), remedy });
  }
  if (/\.(xlsx?|ods|numbers|zip)$/i.test(path)) {
    const remedy = message("gradebook.notCsvRemedy");
    throw new InputError({ file, cause: message("gradebook.notCsv"), remedy });
  }
  if ((files.stat(path)?.size ?? 0) > MOST_MB << 20) {
    throw new InputError({ file, cause: message("gradebook.tooLarge", { mostMb: MOST_MB }) });
  }
  return files.read(path);
}
