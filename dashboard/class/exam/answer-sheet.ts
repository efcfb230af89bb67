import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeUtf8 } from "../../../sim/files/text.js";
import { ANSWERS, formatAnswers, parseAnswers } from "../../../sim/lab/answers.js";
import { message } from "../../../sim/messages/message.js";
import { writeAtomically } from "../../../sim/platform/node/atomic-write.js";
import { loadScenario } from "../../../sim/platform/node/load.js";
import { InputError } from "../../../sim/problem.js";
import {
  type Answers,
  answerKey,
  isBlank,
  readCells,
  storedAnswers,
  writeCells,
} from "../../../sim/sheet/answers.js";
import type { SheetRow } from "../../../sim/sheet/sheet.js";
import { type Variant, variantOf } from "../../../sim/sheet/variants.js";
import { VARIANT_FILE } from "./exam-lab.js";

/** One student's variant and answers, in their folder. An answer is on disk before it counts. */
export class AnswerSheet {
  readonly variant: Variant;
  private readonly file: string;
  /** By `answerKey`. */
  private stored: Map<string, string>;

  /** Throws `InputError`. */
  constructor(readonly folder: string) {
    this.variant = variantOf(loadScenario(join(folder, VARIANT_FILE)));
    this.file = join(folder, ANSWERS);
    this.stored = readAnswers(this.file);
  }

  get answers(): Answers {
    return storedAnswers(this.variant.sheet, (key) => this.stored.get(key));
  }

  /** By row id. */
  get texts(): Record<string, string> {
    const { sheet } = this.variant;
    const texts = sheet.rows.map((row) => [row.id, this.stored.get(answerKey(sheet, row))]);
    return Object.fromEntries(texts.filter(([, text]) => text));
  }

  get answeredRows(): number {
    const { answers } = this;
    return this.variant.sheet.rows.filter((row) => !isBlank(answers, row)).length;
  }

  /** Keeps only a row's cells, each within its length. Throws `InputError`, and has then changed nothing. */
  write(row: SheetRow, text: string): void {
    const changed = new Map(this.stored);
    changed.set(answerKey(this.variant.sheet, row), writeCells(readCells(text)));
    const answers = [...changed].flatMap(([key, text]) => (text ? { key, text } : []));
    writeAtomically(this.file, formatAnswers(answers));
    this.stored = changed;
  }
}

function readAnswers(file: string): Map<string, string> {
  const answers = existsSync(file) ? parseAnswers(decodeUtf8(readFileSync(file), file)) : [];
  if (answers) return new Map(answers.map(({ key, text }) => [key, text]));
  throw new InputError({
    file,
    cause: message("server.answersDamaged"),
    remedy: message("server.answersDamagedRemedy"),
  });
}
