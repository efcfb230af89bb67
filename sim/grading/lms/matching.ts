// Which students of a roster a submission belongs to. Where that is not certain, it is nobody's.
import { type Message, message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { listed } from "../../spelling.js";
import type { Author } from "../gradebook.js";
import { type Enrolled, plainText, plainWords, type Roster } from "./roster.js";

export interface Claimant extends Author {
  /** The teacher wrote the id into grades.csv. */
  isIdTyped?: boolean;
}

/** Several students are the members of a group. */
export type Match = { students: Enrolled[] } | { why: Message; candidates: Enrolled[] };

export const labelOf = ({ name, id }: Enrolled): string =>
  name && id ? `${name} (${id})` : name || id;

export function matcherFor(roster: Roster): (claimant: Claimant) => Match {
  const { students, idColumn, downloadName } = roster;
  const withId = indexOf(students, ({ id }) => [id]);
  const withLogin = indexOf(students, ({ logins }) => logins.flatMap(formsOfLogin));
  const withName = indexOf(students, ({ name }) => formsOfName(name));
  const inGroup = indexOf(students, ({ group }) => [keyOf(group)]);
  const byGroups = students.some(({ group }) => group !== "");

  const oneOf = (candidates: Enrolled[]): Match =>
    candidates.length === 1
      ? { students: candidates }
      : {
          why: message("gradebook.couldBe", { candidates: listed(candidates.map(labelOf)) }),
          candidates,
        };

  const byTypedId = (id: string): Match => {
    const same = [withId(id), withLogin(id.toLowerCase()), withId(id.replace(/^\D+ /, ""))];
    const found = same.find((each) => each.length > 0);
    return found ? oneOf(found) : nobody(message("gradebook.noId", { id }));
  };

  const byName = (name: string, login: string): Match => {
    const sameName = withName(keyOf(name));
    const sameLogin = [login, name].flatMap((each) => withLogin(each.toLowerCase()));
    if (sameName.length > 0) return oneOf([...new Set([...sameName, ...sameLogin])]);
    const similar = students.filter(
      (each) => hasAllWords(each.name, name) || hasAllWords(name, each.name),
    );
    // "ana" may be the login of one student, and the first name of another.
    if (sameLogin.length > 0) return oneOf([...new Set([...sameLogin, ...similar])]);
    const hint =
      similar.length > 0
        ? message("gradebook.similar", { similar: listed(similar.map(labelOf)) })
        : "";
    return nobody(message("gradebook.noName", { hint }));
  };

  return ({ student, id, path, isIdTyped }) => {
    if (isIdTyped && id !== "") return byTypedId(id);
    const name = ownName(student);
    const members = inGroup(keyOf(name));
    if (members.length > 0) {
      const isOneGroup = members.every(({ group }) => group === members[0]?.group);
      return isOneGroup ? { students: members } : oneOf(members);
    }
    if (id === "" || !downloadName.test(path)) return byName(name, id);

    // The platform has said who it is, so a student of that name with another id is somebody else.
    const [same] = withId(id);
    if (!byGroups)
      return same
        ? { students: [same] }
        : nobody(message("gradebook.noIdInColumn", { idColumn, id }));
    // A group's folder has the group's number, which may be some student's number as well.
    const isOwnFolder = same !== undefined && hasAllWords(name, same.name);
    return isOwnFolder ? { students: [same] } : nobody(message("gradebook.noGroup"));
  };
}

const nobody = (why: Message): Match => ({ why, candidates: [] });

/** Moodle numbers the students anew for each assignment. Throws `InputError`. */
export function checkSameAssignment(roster: Roster, authors: readonly Author[]): void {
  const { platform, students, downloadName, csv } = roster;
  if (platform !== "Moodle") return;
  const ids = new Set(students.map(({ id }) => id));
  const names = new Set(students.map(({ name }) => keyOf(name)));
  const downloads = authors.filter(({ path, id }) => id !== "" && downloadName.test(path));
  const listedByName = downloads.filter(({ student }) => names.has(keyOf(student)));
  if (listedByName.length < 2 || downloads.some(({ id }) => ids.has(id))) return;
  throw new InputError({
    file: csv.file,
    cause: message("gradebook.otherAssignment"),
    remedy: message("gradebook.otherAssignmentRemedy"),
  });
}

function indexOf(
  students: readonly Enrolled[],
  keysOf: (student: Enrolled) => string[],
): (key: string) => Enrolled[] {
  const index = new Map<string, Enrolled[]>();
  for (const student of students) {
    for (const key of new Set(keysOf(student))) {
      const same = index.get(key) ?? [];
      same.push(student);
      if (key !== "") index.set(key, same);
    }
  }
  return (key) => index.get(key) ?? [];
}

/** Without the folder that held it, and the number that tells namesakes apart in a class. */
const ownName = (student: string): string => student.replace(/^.*\/| \(\d+\)$/g, "").trim();

const keyOf = (name: string): string => plainWords(name).join("");

/** Either part of a name may come first. "García Martín" and "Martín García" stay two surnames. */
function formsOfName(name: string): string[] {
  const words = plainWords(name);
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
}

const formsOfLogin = (login: string): string[] =>
  [login, login.replace(/@.*/, "")].map((form) => form.toLowerCase());

function hasAllWords(text: string, part: string): boolean {
  const words = plainWords(text);
  return plainText(part) !== "" && plainWords(part).every((word) => words.includes(word));
}
