// An export of a Canvas course's gradebook. Its headings are English in every language. Canvas
// finds each student by ID, and each assignment by the number that ends its heading.
import { type Message, message } from "../../messages/message.js";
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
const LOCKS: Record<string, Message> = {
  EX: message("gradebook.excused"),
  "N/A": message("gradebook.notAssigned"),
};
const EXPORT_AGAIN = message("gradebook.exportAgain");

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
    const cause = message("gradebook.tabs");
    throw new InputError({ file, cause, remedy: EXPORT_AGAIN });
  }
  const pointsRow = rows.find((row) => plainText(valueAt(row, 0)) === "points possible");
  if (!pointsRow) {
    const cause = message("gradebook.noPointsRow");
    throw new InputError({ file, cause, remedy: EXPORT_AGAIN });
  }
  const { column, heading, pointsPossible } = chosen(assignmentsIn(csv, pointsRow), choice, file);
  const maximum = localNumber(pointsPossible);
  if (!(maximum > 0)) {
    throw new InputError({
      file,
      line: pointsRow.line,
      cause: message("gradebook.noPoints", { heading }),
      remedy: message("gradebook.noPointsRemedy"),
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
      cause: message("gradebook.noAssignment"),
      remedy: message("gradebook.noAssignmentRemedy"),
    });
  }
  if (!only) {
    const remedy = suggest(typed ?? "", headingsOf(all), message("gradebook.itsAssignments"));
    throw new InputError({
      file,
      cause: message("gradebook.unknownAssignment", { typed: typed ?? "" }),
      remedy,
    });
  }
  throw new InputError({
    file,
    cause: message("gradebook.whichAssignment", {
      assignments: listed(headingsOf(named.length > 0 ? named : all)),
    }),
    remedy: message("gradebook.whichAssignmentRemedy", { id: only.id ?? `"${only.title}"` }),
  });
}
