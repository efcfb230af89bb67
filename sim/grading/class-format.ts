// The class.json of a class folder, which `irqlab class` writes and `irqlab grade` reads too.

import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import * as json from "../scenario/json-field.js";

export const CLASS_VERSION = 1;

export class LaterFormat extends InputError {}

const versioned = json.object({ version: json.number() });
const withStudents = json.object({
  students: json.array(
    json.object({ number: json.number(), name: json.string(), folder: json.string() }),
  ),
});

/** Throws `LaterFormat` if a later release wrote the file. It checks nothing else. */
export function checkClassVersion(classJson: string, file: string): void {
  const version = json.tryParse(versioned, classJson)?.version;
  if (version === undefined || version <= CLASS_VERSION) return;
  throw new LaterFormat({
    file,
    cause: message("grading.laterClassFormat", { version, classVersion: CLASS_VERSION }),
    remedy: message("grading.laterClassFormatRemedy"),
  });
}

/** Each student's name by their folder's, which has only ASCII. Namesakes have their numbers. */
export function namesByFolder(classJson: string): Map<string, string> {
  const students = json.tryParse(withStudents, classJson)?.students ?? [];
  const keys = students.map(({ name }) => name.toLowerCase());
  return new Map(
    students.map(({ number, name, folder }) => {
      const namesakes = keys.filter((key) => key === name.toLowerCase()).length > 1;
      return [folder, namesakes ? `${name} (${number})` : name];
    }),
  );
}
