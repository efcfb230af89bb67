// An export of a Canvas course's gradebook. Its headings are English in every language. Canvas
// finds each student by ID, and each assignment by the number that ends its heading.
import { InputError } from "../../problem.js";
import { listed, suggest } from "../../spelling.js";
import { type Csv, type CsvRow, cellAt, valueAt } from "./csv-cells.js";
import {
  columnOf,
  decimalMarkOf,
  type Enrolled,
  localNumber,
  plainText,
  type Roster,
} from "./roster.js";

const LOGINS = ["SIS User ID", "SIS Login ID", "Integration ID"];
const LOCKS: Record<string, string> = {
  EX: "Canvas has this student excused",
  "N/A": "Canvas has N/A: it is not assigned to this student, or it is graded anonymously",
};
const EXPORT_AGAIN = "Export the gradebook again, and give it as it is.";

/** How to tell which of a course's assignments is being graded. */
export interface AssignmentChoice {
  /** What the teacher gave: a title, a heading, or Canvas's number. */
  typed?: string;
  /** The rubric's own titles, for when they gave nothing. */
  titles: readonly string[];
}

interface Assignment {
  column: number;
  heading: string;
  title: string;
  id?: string;
  pointsPossible: string;
}

export const isCanvas = ({ headings }: Csv): boolean =>
  columnOf(headings, ["Student", "LastName"]) === 0 &&
  columnOf(headings, ["ID"]) > 0 &&
  columnOf(headings, ["Section"]) > 0;

/** Throws `InputError` if Canvas would not take it back, or if the assignment is not clear. */
export function readCanvas(csv: Csv, choice: AssignmentChoice): Roster {
  const { file, headings, rows } = csv;
  const at = (heading: string): number => columnOf(headings, [heading]);
  if (csv.delimiter === "\t") {
    const cause =
      "This file has tabs between its cells, and Canvas takes only commas or semicolons.";
    throw new InputError({ file, cause, remedy: EXPORT_AGAIN });
  }
  const pointsRow = rows.find((row) => plainText(valueAt(row, 0)) === "points possible");
  if (!pointsRow) {
    const cause =
      'This Canvas export has no row "Points Possible", so it has no maximum to scale to.';
    throw new InputError({ file, cause, remedy: EXPORT_AGAIN });
  }
  const { column, heading, pointsPossible } = chosen(assignmentsIn(csv, pointsRow), choice, file);
  const maximum = localNumber(pointsPossible);
  if (!(maximum > 0)) {
    throw new InputError({
      file,
      line: pointsRow.line,
      cause: `"${heading}" has no points possible, so there is no maximum to scale to.`,
      remedy: "Give the assignment its points in Canvas, and export the gradebook again.",
    });
  }

  // The row that says which assignments are posted by hand has neither a name nor an ID.
  const students = rows
    .filter((row) => row !== pointsRow && valueAt(row, 0) + valueAt(row, at("ID")) !== "")
    .map(
      (row): Enrolled => ({
        line: row.line,
        id: valueAt(row, at("ID")),
        name: [valueAt(row, 0), valueAt(row, at("FirstName"))].filter(Boolean).join(", "),
        logins: LOGINS.map((login) => valueAt(row, at(login))),
        group: "",
        grade: cellAt(csv, row, column),
        locked: LOCKS[valueAt(row, column).toUpperCase()],
      }),
    );
  return {
    platform: "Canvas",
    csv,
    column: heading,
    idColumn: "ID",
    maximum,
    takesExtraCredit: true,
    decimalMark: decimalMarkOf(pointsPossible),
    downloadName: /_\d+_\d+_[^\\/]*$/,
    students,
  };
}

/** The totals say "(read only)" where an assignment has its points, in the teacher's language. */
function assignmentsIn({ headings }: Csv, pointsRow: CsvRow): Assignment[] {
  return headings.flatMap((heading, column): Assignment | [] => {
    const pointsPossible = valueAt(pointsRow, column);
    const [, title = heading, id] = /^(.*) \((\d+)\)$/s.exec(heading) ?? [];
    const isAssignment =
      pointsPossible === ""
        ? id !== undefined && !heading.startsWith("Override ")
        : localNumber(pointsPossible) >= 0;
    return isAssignment ? { column, heading, title, id, pointsPossible } : [];
  });
}

function chosen(all: Assignment[], { typed, titles }: AssignmentChoice, file: string): Assignment {
  const wanted = (typed === undefined ? titles : [typed]).map(plainText);
  const named = all.filter(({ heading, title, id = title }) =>
    [heading, title, id].some((name) => wanted.includes(plainText(name))),
  );
  const [only, other] = typed === undefined && named.length === 0 ? all : named;
  if (only && !other) return only;

  const headingsOf = (list: Assignment[]): string[] => list.map(({ heading }) => heading);
  if (all.length === 0) {
    throw new InputError({
      file,
      cause: "This Canvas export has no assignment.",
      remedy: "Publish the assignment in Canvas, and export the gradebook again.",
    });
  }
  if (!only) {
    const remedy = suggest(typed ?? "", headingsOf(all), "Its assignments");
    throw new InputError({ file, cause: `This export has no assignment "${typed}".`, remedy });
  }
  throw new InputError({
    file,
    cause: `It is not clear which assignment to fill in: ${listed(headingsOf(named.length > 0 ? named : all))}.`,
    remedy: `Name it by its title or its number, as in --assignment ${only.id ?? `"${only.title}"`}.`,
  });
}
