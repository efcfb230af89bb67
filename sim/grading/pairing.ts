// Which rows of an earlier gradebook belong to the submissions that are being graded now.
import { basename, resolve } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isNamedWithin } from "../files/paths.js";
import { groupBy } from "../lab/group-by.js";
import { type EarlierRow, editsIn } from "./edits.js";
import { type Author, caseFolded, wordsOf } from "./gradebook.js";
import { isProjectName } from "./project-names.js";

/** What two must share to be the same, or undefined if this one cannot be told so. */
type Key = (author: Author, files: FileStore) => string | undefined;

const byPath: Key = ({ path }) => (/^\.*$/.test(basename(path)) ? undefined : resolve(path));

/** Many students call their work "lab2". */
const byName: Key = ({ student, id }, files) =>
  id === "" && isProjectName(files, student)
    ? undefined
    : `${caseFolded(wordsOf(student)) || student}\n${id}`;

const byNameAndFile: Key = (author, files) => {
  const name = byName(author, files);
  return name && `${name}\n${basename(author.path)}`;
};

export function authorOf({ written }: EarlierRow): Author {
  return { student: written.student ?? "", id: written.id ?? "", path: written.submission ?? "" };
}

/** Each author's earlier row, where exactly one can be theirs. */
export function pair(
  files: FileStore,
  authors: readonly Author[],
  rows: readonly EarlierRow[],
): Map<Author, EarlierRow> {
  const pairs = new Map<Author, EarlierRow>();
  for (const key of [byPath, byNameAndFile, byName]) {
    const paired = new Set(pairs.values());
    const freeRows = groupBy(
      rows.filter((row) => !paired.has(row)),
      (row) => key(authorOf(row), files),
    );
    const freeAuthors = groupBy(
      authors.filter((author) => !pairs.has(author)),
      (author) => key(author, files),
    );
    for (const [shared, [author, namesake]] of freeAuthors) {
      const [row, otherRow] = freeRows.get(shared) ?? [];
      if (author && row && !namesake && !otherRow) pairs.set(author, row);
    }
  }
  return pairs;
}

/**
 * The unedited rows whose work is no longer in a folder or zip that is being graded again. One in
 * which most of the earlier work is missing holds late hand-ins instead, and takes no row away.
 */
export function removedRows(
  rows: readonly EarlierRow[],
  paired: ReadonlySet<EarlierRow>,
  given: readonly string[],
): Set<EarlierRow> {
  return new Set(
    given.flatMap((place) => {
      const inside = rows.filter((row) => {
        const { path } = authorOf(row);
        return path !== "" && isNamedWithin(resolve(place), resolve(path));
      });
      const missing = inside.filter((row) => !paired.has(row));
      const isRegrade = missing.length <= inside.length / 2;
      return isRegrade ? missing.filter((row) => editsIn(row).length === 0) : [];
    }),
  );
}
