// Turns what clang prints into problems, each at a line of the user's.
import { charactersIn } from "../../files/text.js";
import { type Message, message } from "../../messages/message.js";
import { recognise } from "../../messages/recognise.js";
import type { CodedProblem } from "../../problem.js";
import { MAX_PROBLEMS } from "../limits.js";
import { remedyFromNote, remedyInSketch } from "./arduino/mistakes.js";
import { explainOverflow } from "./arduino/narrow-int.js";
import { explainInSketch } from "./arduino/refusals.js";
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
/** The note that follows a call of the C library with no `#include`. */
const NEEDED_HEADER = /^include the header <(.+?)>/;

/** By what clang says. */
const REMEDIES = [
  [/'hal_pin_t'.*'hal_irq_t'/, "c.pinAsLine"],
  [/^call to undeclared/, "c.declareIt"],
  [/character <U\+201[89CD]>/, "c.straightQuotes"],
  [/^passing 'void' to parameter .*\(\*\)/, "c.passTheFunction"],
  [/^cannot jump from switch/, "c.bracesInCase"],
] as const;

export function compileProblems(messages: string, workspace: Workspace): CodedProblem[] {
  const problems: CodedProblem[] = [];
  let includedFrom: Pick<CodedProblem, "file" | "line"> = {};
  /** An error in one of our headers, until a note says which line of the user's led there. */
  let unplaced: CodedProblem | undefined;
  for (const text of messages.split("\n")) {
    const [, includer = "", includerLine] = INCLUDED_FROM.exec(text) ?? [];
    if (workspace.nameOf(includer))
      includedFrom = { file: workspace.nameOf(includer), line: Number(includerLine) };
    const [, path = "", line, byteColumn, kind, said = ""] = DIAGNOSTIC.exec(text) ?? [];
    if (kind === undefined) continue;
    const place = placeIn(workspace, path, Number(line), Number(byteColumn));
    const { file } = place;
    const code = workspace.lineOf(path, place.line).slice(0, LONGEST_TEXT);
    if (kind === "note") {
      const [, header] = NEEDED_HEADER.exec(said) ?? [];
      const last = problems.at(-1);
      if (header && last?.line === place.line) last.remedy = message("c.includeHeader", { header });
      if (last && workspace.isSketch) last.remedy ??= remedyFromNote(said, code);
      if (file && unplaced) Object.assign(unplaced, place);
      if (file) unplaced = undefined;
    } else if (kind === "warning") unplaced = undefined;
    else {
      const problem = {
        ...(file ? place : includedFrom),
        ...explain(workspace.withNames(said).slice(0, LONGEST_TEXT), code, workspace),
      };
      problems.push(problem);
      unplaced = file ? undefined : problem;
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
    const cause = recognise("clang", said) ?? message("c.said", { text: said });
    const isAssignment = cause.code === "clang.assignedInCondition";
    const remedy = isAssignment ? message("c.assignedInCondition") : undefined;
    return { ...placeIn(workspace, path, Number(line), Number(byteColumn)), cause, remedy };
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

function explain(
  said: string,
  code: string,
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
  const cause = recognise("clang", said) ?? message("c.said", { text: said });
  if (!isSketch && said.includes("undeclared") && ARDUINO_NAME.test(name))
    return { cause, remedy: message("c.onlyInSketch", { name }) };
  const remedy = REMEDIES.find(([words]) => words.test(said))?.[1];
  if (remedy) return { cause, remedy: message(remedy) };
  return { cause, remedy: isSketch ? remedyInSketch(said, code) : undefined };
}
