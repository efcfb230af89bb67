// What lies outside teacher/ and is still kept from students, and how its teacher is told.

import { join } from "#path";
import { TEACHER_FOLDER } from "../files/lab-paths.js";
import { concat, type Message, message } from "../messages/message.js";
import { type Problem, toProblem } from "../problem.js";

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

export function whyWithheld(withheld: Withheld): { why: Message; remedy: Message } {
  const move = message("lab.move", { teacherFolder: TEACHER_FOLDER });
  switch (withheld.reason) {
    case "link":
      return {
        why: message("lab.isLink"),
        remedy: message("lab.linkOutRemedy"),
      };
    case "rubric":
      return { why: message("lab.isRubric"), remedy: concat(move, ".") };
    case "copy":
      return {
        why: message("lab.isCopy", { original: withheld.original }),
        remedy: message("lab.isCopyRemedy", { move }),
      };
    case "name":
      return {
        why: message("lab.isSolution"),
        remedy: message("lab.isSolutionRemedy", { move }),
      };
    case "folder":
      return {
        why: message("lab.isTeacherFolder", { teacherFolder: TEACHER_FOLDER }),
        remedy: message("lab.isTeacherFolderRemedy", { teacherFolder: TEACHER_FOLDER }),
      };
  }
}

/** `lab` is the path of the lab's folder. */
export function withheldProblem(lab: string, withheld: Withheld): Problem {
  const { why, remedy } = whyWithheld(withheld);
  return toProblem({
    file: join(lab, withheld.name),
    cause: message("lab.withheld", { why }),
    remedy,
  });
}
