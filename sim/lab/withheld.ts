// What lies outside teacher/ and is still kept from students, and how its teacher is told.
import { join } from "#path";
import { TEACHER_FOLDER } from "../files/lab-paths.js";
import type { Problem } from "../problem.js";

/** The name of a folder ends in a slash. */
export type Withheld = { name: string } & (
  | { reason: "link" | "rubric" | "folder" | "name" }
  | { reason: "copy"; original: string }
);

/** Whether it may give an answer away, so that `verify` fails. */
export const isAnswer = ({ reason }: Withheld): boolean => reason !== "link" && reason !== "rubric";

/** What keeps the file of this name from students, if anything does. */
export const withholding = (withheld: readonly Withheld[], file: string): Withheld | undefined =>
  withheld.find(({ name }) => (name.endsWith("/") ? file.startsWith(name) : file === name));

export function whyWithheld(withheld: Withheld): { why: string; remedy: string } {
  const move = `Move it into ${TEACHER_FOLDER}/`;
  switch (withheld.reason) {
    case "link":
      return {
        why: "it is a link that does not lead to one of the students' files",
        remedy: "Put a copy in its place.",
      };
    case "rubric":
      return { why: "it looks like a rubric", remedy: `${move}.` };
    case "copy":
      return {
        why: `it has the same text as ${withheld.original}`,
        remedy: `${move}, or delete it.`,
      };
    case "name":
      return {
        why: "it has the name of a solution",
        remedy: `${move}. If it is for students, give it another name.`,
      };
    case "folder":
      return {
        why: `it looks like a teacher's folder, but is not ${TEACHER_FOLDER}/`,
        remedy: `Use the names ${TEACHER_FOLDER}/rubric.yaml, ${TEACHER_FOLDER}/solution/ and ${TEACHER_FOLDER}/wrong/NAME/.`,
      };
  }
}

/** `lab` is the path of the lab's folder. */
export function withheldProblem(lab: string, withheld: Withheld): Problem {
  const { why, remedy } = whyWithheld(withheld);
  return { file: join(lab, withheld.name), cause: `Students do not get this: ${why}.`, remedy };
}
