// class.json: a class's secrets and its students. docs/teaching.md describes its format.

import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { decodeUtf8 } from "../../../sim/files/text.js";
import { CLASS_VERSION, checkClassVersion } from "../../../sim/grading/class-format.js";
import { type Message, message } from "../../../sim/messages/message.js";
import { coded, InputError } from "../../../sim/problem.js";
import * as json from "../../../sim/scenario/json-field.js";
import { byPath, Mistakes } from "../../../sim/scenario/mistake.js";
import { newToken } from "../../server/tokens.js";

/** None of these can be mistaken for another on a projector. */
const LEGIBLE = "abcdefghjkmnpqrstuvwxyz23456789";

const textLike = (expected: Message, pattern: RegExp) =>
  json.matching<string>(expected, (value) => typeof value === "string" && pattern.test(value));

const token = textLike(message("server.token"), /^[\w-]{14,}$/);
const student = json.object({
  number: json.number({ min: 1, whole: true }),
  name: json.string(),
  folder: textLike(message("server.folderName"), /^[a-z0-9-]+$/),
  token,
});
const classFile = json.object({
  version: json.oneOf(CLASS_VERSION),
  lab: json.object({ name: json.string(), fingerprint: json.string() }),
  joinCode: token,
  teacherToken: token,
  open: json.boolean,
  lastNumber: json.number({ min: 0, whole: true }),
  students: json.array(student),
  /** Kept so that their links can say that they were removed. */
  removed: json.withDefault(json.array(student), []),
  /** Only an exam has it. */
  exam: json.optional(json.oneOf("open", "closed", "marked")),
});

export type Student = json.ValueOf<typeof student>;
export type ClassFile = json.ValueOf<typeof classFile>;

/** Short enough to type, and at 59 bits still far beyond guessing over a network. */
function newJoinCode(): string {
  const group = () => Array.from({ length: 4 }, () => LEGIBLE[randomInt(LEGIBLE.length)]).join("");
  return [group(), group(), group()].join("-");
}

export function newClassFile(lab: ClassFile["lab"]): ClassFile {
  const secrets = { joinCode: newJoinCode(), teacherToken: newToken() };
  const empty = { open: true, lastNumber: 0, students: [], removed: [] };
  return { version: CLASS_VERSION, lab, ...secrets, ...empty };
}

/** Undefined if there is no such file. Throws `InputError`. */
export function readClassFile(file: string): ClassFile | undefined {
  if (!existsSync(file)) return undefined;
  const text = decodeUtf8(readFileSync(file), file);
  checkClassVersion(text, file);
  try {
    return classFile.read(JSON.parse(text));
  } catch (error) {
    const [mistake] = error instanceof Mistakes ? error.list : [];
    const reason = mistake ? coded(byPath(mistake)).cause : (error as Error).message;
    throw new InputError({
      file,
      cause: message("server.damaged", { reason }),
      remedy: message("server.damagedRemedy"),
    });
  }
}
