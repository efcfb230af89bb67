// Turns what clang prints into problems, each at a line of the user's.
import { charactersIn } from "../../files/text.js";
import { type Message, message } from "../../messages/message.js";
import type { CodedProblem } from "../../problem.js";
import { MAX_PROBLEMS } from "../limits.js";
import { remedyInSketch } from "./arduino/mistakes.js";
import { explainOverflow } from "./arduino/narrow-int.js";
import { explainInSketch } from "./arduino/refusals.js";
import { diagnosticText } from "./diagnostic-text.js";
import { type Excerpt, remedyAfterNote, remedyFor } from "./remedies.js";
import type { Workspace } from "./workspace.js";

const DIAGNOSTIC =
  /^(.+?):(\d+):(\d+): (error|fatal error|warning|note): (.*?)(?: \[-[\w=,+-]+\])?$/;
const INCLUDED_FROM = /^In file included from (.+):(\d+):$/;
const LONGEST_TEXT = 500;

/** Registers of the AVR and the STM32, which a program for a real board often names. */
const REGISTER =
  /^(?:(?:PORT|DDR|PIN)[A-L]|TCCR\d[A-C]|TIMSK\d?|OCR\d[A-C]?|TCNT\d|EIMSK|EICRA|SREG|ADMUX|ADCSRA|UDR\d?|MCUSR|GPIO[A-K]|RCC|TIM\d+|NVIC|SysTick|EXTI|USART\d)$/;
const VENDOR_HEADER =
  /^(?:avr\/|util\/|stm32|pico\/|hardware\/|freertos\/|esp_|driver\/|msp430|xc\.h)/i;

const ARDUINO_NAME =
  /^(?:pinMode|(?:digital|analog)(?:Read|Write)|attachInterrupt|delay|delayMicroseconds|millis|micros|Serial|HIGH|LOW|INPUT|INPUT_PULLUP|OUTPUT|LED_BUILTIN)$/;
/** clang only warns of these, and then stops at them with an error that says much less. */
const BAD_LITERAL = /^(missing terminating|empty character constant)/;

export function compileProblems(messages: string, workspace: Workspace): CodedProblem[] {
  const problems: CodedProblem[] = [];
  let includedFrom: Pick<CodedProblem, "file" | "line"> = {};
  /** An error in one of our headers, until a note says which line of the user's led there. */
  let unplaced: CodedProblem | undefined;
  /** Whether the notes that come next belong to something that is not shown. */
  let isLeftOut = false;
  for (const text of messages.split("\n")) {
    const [, includer = "", includerLine] = INCLUDED_FROM.exec(text) ?? [];
    if (workspace.nameOf(includer))
      includedFrom = { file: workspace.nameOf(includer), line: Number(includerLine) };
    const [, path = "", line, byteColumn, kind, said = ""] = DIAGNOSTIC.exec(text) ?? [];
    if (kind === undefined) continue;
    const place = placeIn(workspace, path, Number(line), Number(byteColumn));
    const { file } = place;
    const excerpt = excerptAt(workspace, path, place);
    const last = problems.at(-1);
    if (kind === "note") {
      if (last && !isLeftOut)
        last.remedy = remedyAfterNote(said, excerpt.before + excerpt.after, last.remedy);
      if (file && unplaced) Object.assign(unplaced, place);
      if (file) unplaced = undefined;
      continue;
    }
    isLeftOut = kind === "warning" && !BAD_LITERAL.test(said);
    unplaced = undefined;
    if (!isLeftOut) {
      const problem = {
        ...(file ? place : includedFrom),
        ...explain(workspace.withNames(said).slice(0, LONGEST_TEXT), excerpt, workspace),
      };
      problems.push(problem);
      unplaced = file ? undefined : problem;
      // The errors that follow come from misreading the rest. In a directive, it may do no harm.
      const misreads = BAD_LITERAL.test(said) && !excerpt.before.trimStart().startsWith("#");
      if (misreads || said === "unterminated /* comment") break;
    }
  }
  return problems.slice(0, MAX_PROBLEMS);
}

/** Only those in the user's own files. */
export function compileWarnings(messages: string, workspace: Workspace): CodedProblem[] {
  return messages.split("\n").flatMap((text) => {
    const [, path = "", line, byteColumn, kind, whole = ""] = DIAGNOSTIC.exec(text) ?? [];
    if (kind !== "warning" || !workspace.nameOf(path)) return [];
    const said = workspace.withNames(whole).slice(0, LONGEST_TEXT);
    const place = placeIn(workspace, path, Number(line), Number(byteColumn));
    const remedy = remedyFor(said, excerptAt(workspace, path, place));
    return { ...place, cause: diagnosticText(said), remedy };
  });
}

/** From what `checkForAvr` prints. */
export function overflowWarnings(messages: string, workspace: Workspace): CodedProblem[] {
  return messages.split("\n").flatMap((text) => {
    const [, path = "", line, byteColumn, kind, said = ""] = DIAGNOSTIC.exec(text) ?? [];
    if (kind !== "warning" || !workspace.nameOf(path)) return [];
    const place = placeIn(workspace, path, Number(line), Number(byteColumn));
    const explained = explainOverflow(
      said,
      workspace.lineOf(path, place.line).slice(place.column - 1),
    );
    return explained ? { ...place, ...explained } : [];
  });
}

function placeIn(workspace: Workspace, path: string, line: number, byteColumn: number) {
  const column = charactersIn(workspace.lineOf(path, line), byteColumn - 1) + 1;
  return { file: workspace.nameOf(path), line, column };
}

function excerptAt(
  workspace: Workspace,
  path: string,
  { line, column }: { line: number; column: number },
): Excerpt {
  const text = workspace.lineOf(path, line);
  const at = column - 1;
  return {
    before: text.slice(Math.max(0, at - LONGEST_TEXT), at),
    after: text.slice(at, at + LONGEST_TEXT),
  };
}

function explain(
  said: string,
  excerpt: Excerpt,
  { isSketch }: Workspace,
): { cause: Message; remedy?: Message } {
  const refusal = isSketch ? explainInSketch(said) : undefined;
  if (refusal) return refusal;
  const name = /'([^']*)'/.exec(said)?.[1] ?? "";
  if (said.endsWith("file not found")) {
    const remedy = message(VENDOR_HEADER.test(name) ? "c.useTheHal" : "c.includeRemedy");
    return { cause: message("c.includeNotFound", { name }), remedy };
  }
  if (/inline assembly/.test(said))
    return { cause: message("c.assembly"), remedy: message("c.useTheHal") };
  if (said.startsWith("use of undeclared identifier") && REGISTER.test(name)) {
    return { cause: message("c.register", { name }), remedy: message("c.useTheHal") };
  }
  const cause = diagnosticText(said);
  if (!isSketch && said.includes("undeclared") && ARDUINO_NAME.test(name))
    return { cause, remedy: message("c.onlyInSketch", { name }) };
  const inSketch = isSketch ? remedyInSketch(said, excerpt.before + excerpt.after) : undefined;
  return { cause, remedy: remedyFor(said, excerpt) ?? inSketch };
}
