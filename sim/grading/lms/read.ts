// From the file that `--gradebook` names to its roster.
import type { FileStore } from "../../files/file-store.js";
import { decodeUtf8 } from "../../files/text.js";
import { groupBy } from "../../lab/group-by.js";
import { InputError } from "../../problem.js";
import { isFile, nearFile, onDisk } from "../../scenario/locate.js";
import { type AssignmentChoice, isCanvas, readCanvas } from "./canvas.js";
import { readCsv } from "./csv-cells.js";
import { isMoodle, readMoodle } from "./moodle.js";
import type { Roster } from "./roster.js";

const MOST_MB = 16;
const UTF8_BOM = [0xef, 0xbb, 0xbf];
const WHERE_FROM =
  'In Moodle, in English or Spanish, turn on "Offline grading worksheet" among the assignment\'s feedback types, and choose "Download grading worksheet". In Canvas, choose Grades, then Export.';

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
    const cause = "This is neither a Moodle grading worksheet nor a Canvas gradebook export.";
    throw new InputError({ file, cause, remedy: WHERE_FROM });
  }
  const roster = isCanvas(csv) ? readCanvas(csv, assignment) : readMoodle(csv);
  if (roster.platform === "Moodle" && assignment.typed !== undefined) {
    const cause = "A Moodle worksheet is of one assignment.";
    throw new InputError({ file, cause, remedy: "Leave out --assignment." });
  }
  if (roster.students.length === 0) {
    const remedy = `Clear the filters in ${roster.platform}, and download it again.`;
    throw new InputError({ file, cause: "It lists no students.", remedy });
  }
  for (const [id, [first, second]] of groupBy(roster.students, ({ id }) => id || undefined)) {
    if (!second) continue;
    const cause = `${roster.idColumn} ${id} is on line ${first?.line} too.`;
    throw new InputError({
      file,
      line: second.line,
      cause,
      remedy: "Keep one row for each student.",
    });
  }
  return { ...roster, hasBom: UTF8_BOM.every((byte, index) => bytes[index] === byte) };
}

function bytesOf(files: FileStore, file: string): Uint8Array {
  const path = onDisk(files, file);
  if (!isFile(files, path)) {
    const meant = nearFile(files, file);
    const remedy = meant ? `Did you mean "${meant}"?` : WHERE_FROM;
    throw new InputError({ file, cause: "There is no such gradebook file.", remedy });
  }
  if (/\.(xlsx?|ods|numbers|zip)$/i.test(path)) {
    const remedy = "Give the CSV file that you downloaded, or save this one as CSV in UTF-8.";
    throw new InputError({ file, cause: "This is not a CSV file.", remedy });
  }
  if ((files.stat(path)?.size ?? 0) > MOST_MB << 20) {
    throw new InputError({ file, cause: `A gradebook may have up to ${MOST_MB} MB.` });
  }
  return files.read(path);
}
