// The offline grading worksheet of a Moodle assignment. Moodle finds the columns by their headings,
// in the teacher's language, and each student by the number that ends their Identifier.
import { concat, joined, message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { listed } from "../../spelling.js";
import { type Csv, type CsvRow, cellAt, valueAt } from "./csv-cells.js";
import { columnOf, decimalMarkOf, type Enrolled, localNumber, type Roster } from "./roster.js";

const HEADINGS = {
  id: ["Identifier", "Identificador"],
  grade: ["Grade", "Calificación"],
  maximum: ["Maximum Grade", "Calificación máxima"],
  modified: ["Last modified (grade)", "Última modificación (calificación)"],
  scale: ["Scale", "Escala"],
  changeable: [
    "Grade can be changed",
    "La calificación puede ser cambiada",
    "La calificación puede cambiarse",
  ],
  group: ["Group", "Grupo"],
  fullName: ["Full name", "Nombre completo"],
  firstName: ["First name", "Nombre"],
  lastName: ["Last name", "Surname", "Apellido(s)", "Apellidos"],
  email: ["Email address", "Dirección de correo", "Dirección Email"],
  username: ["Username", "Nombre de usuario"],
  idNumber: ["ID number", "Número de ID"],
} as const;
type Heading = keyof typeof HEADINGS;

const DOWNLOAD_AGAIN = message("gradebook.worksheetAgain");

export const isMoodle = ({ headings }: Csv): boolean => columnOf(headings, HEADINGS.id) >= 0;

/** Throws `InputError` if Moodle would not take it back, or if it has no maximum to scale to. */
export function readMoodle(csv: Csv): Roster {
  const { file, headings, rows } = csv;
  const columns = new Map(
    Object.entries(HEADINGS).map(([key, names]) => [key, columnOf(headings, names)]),
  );
  const at = (heading: Heading): number => columns.get(heading) ?? -1;
  const value = (row: CsvRow | undefined, heading: Heading): string => valueAt(row, at(heading));

  if (at("scale") >= 0 && at("maximum") < 0) {
    const items = listed(value(rows[0], "scale").split(/\s*[\r\n]+/));
    throw new InputError({
      file,
      cause: message("gradebook.scale", { items }),
      remedy: message("gradebook.scaleRemedy"),
    });
  }
  const missing = (["grade", "maximum", "modified"] as const).find((each) => at(each) < 0);
  if (missing) {
    throw new InputError({
      file,
      line: 1,
      cause: message("gradebook.noColumn", {
        headings: joined(HEADINGS[missing], concat('"', message("common.or"), '"')),
      }),
      remedy: message("gradebook.noColumnRemedy"),
    });
  }

  const maximum = localNumber(value(rows[0], "maximum"));
  const students = rows.map((row): Enrolled => {
    const { line } = row;
    const grade = cellAt(csv, row, at("grade"));
    const [, id] = /^\D+(\d+)$/.exec(value(row, "id")) ?? [];
    if (id === undefined) {
      const cause = message("gradebook.notIdentifier", { id: value(row, "id") });
      throw new InputError({ file, line, cause, remedy: DOWNLOAD_AGAIN });
    }
    if (!(maximum > 0) || localNumber(value(row, "maximum")) !== maximum) {
      throw new InputError({
        file,
        line,
        cause: message("gradebook.badMaximum", { maximum: value(row, "maximum") }),
        remedy: message("gradebook.badMaximumRemedy"),
      });
    }
    const isLocked = /^no$/i.test(value(row, "changeable"));
    return {
      line,
      id,
      name: value(row, "fullName") || `${value(row, "firstName")} ${value(row, "lastName")}`.trim(),
      logins: [value(row, "email"), value(row, "username"), value(row, "idNumber")],
      group: value(row, "group"),
      grade,
      locked: isLocked ? message("gradebook.locked") : undefined,
    };
  });

  // Moodle reads a point in every language, but in English it would cut a grade at its comma.
  const isEnglish = columnOf(headings, HEADINGS.id.slice(0, 1)) >= 0;
  return {
    platform: "Moodle",
    csv,
    column: headings[at("grade")] ?? "",
    idColumn: headings[at("id")] ?? "",
    maximum,
    takesExtraCredit: false,
    decimalMark: isEnglish ? "." : decimalMarkOf(value(rows[0], "maximum")),
    downloadName: /_assignsubmission_/,
    students,
  };
}
