// Faults and findings name the HAL as TypeScript spells it. This respells them for C and for sketches.
import type { Program } from "../program.js";

/** Of firmware, as far as its names differ. C++ has those of C, unless it is a sketch. */
export type FirmwareLanguage = "typescript" | "c" | "arduino";

export function languageOfProgram({ format, isSketch }: Program): FirmwareLanguage {
  if (format !== "wasm") return "typescript";
  return isSketch ? "arduino" : "c";
}

/** Where C has another name than the snake case, or none. */
const RENAMED: Record<string, string> = {
  "hal.irq.critical()": "hal_irq_save() … hal_irq_restore()",
  "hal.trace.handle()": "hal_trace_handler_start() … hal_trace_handler_end()",
  "hal.worker": "hal_worker_start()",
  "hal.watchdog.start: windowMs": "hal_watchdog_start_window: window_ms",
  "hal.trace.unsent: characters": "hal_trace_unsent: bytes",
};

const LIBRARY: Record<string, string> = {
  runLoop: "event_loop",
  runOnce: "event_run_once",
  agingMs: "aging_ms",
  maxUrgentInARow: "max_urgent_in_a_row",
  windowMs: "window_ms",
  '"received"': "UART_RECEIVED",
  '"empty"': "UART_EMPTY",
};

/** What has no such call is spelt as in C, since a sketch may include <irqlab.h>. */
const IN_A_SKETCH: [RegExp, string][] = [
  [/hal\.gpio\.mode\("D?(A?\d+)", "pullup"\)/g, "pinMode($1, INPUT_PULLUP)"],
  [/hal\.gpio\.mode\("D?(A?\d+)", "output"\)/g, "pinMode($1, OUTPUT)"],
  [/hal\.gpio\.mode\("D?(A?\d+)", "input"\)/g, "pinMode($1, INPUT)"],
  [/hal\.uart\.baud\(/g, "Serial.begin("],
  [/hal\.print\b/g, "Serial.print"],
  [/hal\.delay\(/g, "delay("],
  [/hal\.watchdog\.stop\(/g, "wdt_disable("],
  [/hal\.watchdog\.start\(/g, "wdt_enable("],
  [/hal\.irq\.critical\(\)/g, "noInterrupts() … interrupts()"],
];

const PREFIXES: [RegExp, string][] = [
  [/^(input|pullup|pulldown|output)$/, "PIN_"],
  [/^(rising|falling|change|low|high)$/, "ON_"],
  [/^(received|sent|empty|both|none)$/, "UART_"],
];

/** Where a fault names a parameter apart from its call. */
const PARAMETER =
  /(?<=must be less than )timeoutMs|\b(?:budgetMs|agingMs|maxUrgentInARow|inMs)(?= must be )/g;

const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`).replaceAll(".", "_");

function constantFor(name: string, call: string): string {
  const prefix = call.startsWith("hal.irq.")
    ? "IRQ_"
    : PREFIXES.find(([names]) => names.test(name))?.[1];
  return (prefix ?? "") + name.toUpperCase();
}

/** Only the calls, for a text that may also hold the student's own names. */
export function callsSpelledIn(language: FirmwareLanguage, text: string): string {
  if (language === "typescript") return text;
  const calls = language === "arduino" ? IN_A_SKETCH : [];
  return spelledInC(calls.reduce((all, [call, own]) => all.replace(call, own), text));
}

/** For advice, in which every such name is ours. */
export function spelledIn(language: FirmwareLanguage, text: string): string {
  if (language === "typescript") return text;
  return callsSpelledIn(language, text).replace(
    /\b[a-z]+[A-Z]\w*|(?<=^|\. )"\w+"/g,
    (name) => LIBRARY[name] ?? name,
  );
}

export function spelledInC(text: string): string {
  return text
    .replace(PARAMETER, snakeCase)
    .replace(
      /\b(hal(?:\.[a-z]\w*)+)(\([^()]*\)|: [a-z]\w*(?= must))?/g,
      (whole, call: string, rest = "") => {
        const renamed = RENAMED[whole];
        if (renamed !== undefined) return renamed;
        if (rest.startsWith(":")) return snakeCase(whole);
        const given: string = rest.replace(/"([^"]*)"/g, (_: string, name: string) =>
          constantFor(name, call),
        );
        return snakeCase(call) + given.replace(/, isr\)$/, ", isr, 1)");
      },
    );
}
