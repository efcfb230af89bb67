// What `irqlab new` starts from, in each language. TypeScript's files are the base. For another
// language, firmware/templates/ has the code, and any other file that differs by more than names.
import { join } from "node:path";
import type { FirmwareLanguage } from "../../engine/wasm/spelling.js";
import { TEACHER_FOLDER } from "../../files/lab-paths.js";
import { decodeUtf8 } from "../../files/text.js";
import { listLabFiles, readLabFile } from "../../lab/lab-files.js";
import type { Language } from "../../messages/message.js";
import { isCode } from "../../toolchain/extensions.js";
import { disk } from "./disk.js";
import { packagePath } from "./package-path.js";
import { TEMPLATE_SPANISH } from "./template-spanish.js";

const BASES = { starter: ["labs", "hello"], lab: ["lab-template"] };

/** What the base's scenarios, handout and rubric say, and what they say in that language. */
const RENAMED: Record<FirmwareLanguage, Record<string, string>> = {
  typescript: {},
  c: {
    "main.ts": "main.c",
    "board.ts": "board.h",
    "hal.delay": "hal_delay",
    "hal.timer.once": "hal_timer_once",
  },
  arduino: {
    "main.ts": "sketch.ino",
    "board.ts": "board.h",
    "hal.delay": "delay",
    "Start a timer at the press, and switch the lamp off in its ISR.":
      "Note millis() at the press, and let loop() switch the lamp off a second later.",
    "What does hal.timer.once do to a timer that is already running?":
      "What should a press do to the time that you noted?",
  },
};

const replaced = (text: string, pairs: [from: string, to: string][]): string =>
  pairs.reduce((all, [from, to]) => all.replaceAll(from, to), text);

/** By name, the text of each file, those in teacher/ included. A lab is written in `spoken`. */
export function templateFiles(
  kind: keyof typeof BASES,
  language: FirmwareLanguage,
  spoken: Language,
): Map<string, string> {
  const sentences = kind === "lab" && spoken === "es" ? TEMPLATE_SPANISH : [];
  return new Map(
    inEnglish(kind, language).map(([name, text]) => [name, replaced(text, sentences)]),
  );
}

function inEnglish(kind: keyof typeof BASES, language: FirmwareLanguage): [string, string][] {
  const base = textsIn(packagePath("firmware", ...BASES[kind]));
  if (language === "typescript") return base;
  const names = Object.entries(RENAMED[language]);
  return [
    ...base
      .filter(([name]) => !isCode(name))
      .map(([name, text]): [string, string] => [name, replaced(text, names)]),
    ...textsIn(packagePath("firmware", "templates", language, kind)),
  ];
}

function textsIn(folder: string): [string, string][] {
  const teacher = join(folder, TEACHER_FOLDER);
  const answers = disk.stat(teacher) ? listLabFiles(disk, teacher).names : [];
  const names = [
    ...listLabFiles(disk, folder).names,
    ...answers.map((name) => `${TEACHER_FOLDER}/${name}`),
  ];
  return names.map((name) => [name, decodeUtf8(readLabFile(disk, join(folder, name)), name)]);
}
