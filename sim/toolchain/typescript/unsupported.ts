import type { Problem } from "../../problem.js";
import type { Module } from "./module.js";
import { isFunction, traverse } from "./syntax.js";

const NO_WAITING = "Wait with hal.delay(ms) or hal.sleep(), or let an ISR post to an EventQueue.";
const NO_HOST = "the chip has no operating system, browser or network";
const ON_THE_PINS =
  "Take settings from main's params, and reach the outside by hal.gpio and hal.uart.";
const STATIC_IMPORT = 'Write import { … } from "./file.js" at the top, and export with `export`.';

/** Globals that the chip lacks: their names, why, and what to use. */
const GLOBALS: [names: string, reason: string, remedy: string][] = [
  ["Date performance Temporal", "the chip has no wall clock", "Use hal.millis() or hal.micros()."],
  [
    "setTimeout",
    "the chip's timers are hardware",
    'Use hal.timer.once("timer0", ms) with hal.irq.attach("timer0", isr), SoftwareTimers, or hal.delay(ms).',
  ],
  [
    "setInterval requestAnimationFrame",
    "the chip's timers are hardware",
    'Use hal.tick.start(ms) with hal.irq.attach("tick", isr), or SoftwareTimers.',
  ],
  [
    "clearTimeout clearInterval clearImmediate cancelAnimationFrame",
    "the chip's timers are hardware",
    "Use hal.timer.stop(timer) or hal.tick.stop().",
  ],
  [
    "setImmediate queueMicrotask",
    "the only event loop is the one that firmware runs",
    'Post to an EventQueue, or request an interrupt with hal.irq.pend("soft0").',
  ],
  ["Promise", "nothing would run its callbacks", NO_WAITING],
  [
    "eval Function WebAssembly",
    "code made at run time would take no time on the chip",
    "Write an ordinary function.",
  ],
  [
    "globalThis window self global",
    "a reset must clear every variable",
    "Declare a variable at the top of the file, or use hal.retained for what survives a reset.",
  ],
  ["process fetch document navigator XMLHttpRequest WebSocket", NO_HOST, ON_THE_PINS],
  ["Buffer", NO_HOST, "Use a Uint8Array."],
  ["require module exports", "its files are ES modules", STATIC_IMPORT],
  [
    "WeakRef FinalizationRegistry",
    "a run must not depend on the garbage collector",
    "Keep an ordinary reference.",
  ],
  [
    "Atomics SharedArrayBuffer",
    "the chip has one core",
    "Guard what an ISR shares with hal.irq.critical(fn).",
  ],
  ["Intl", "a run must not depend on the computer's language", "Use toFixed() and padStart()."],
  ["arguments", "there is no function here that has any", "Use a rest parameter: (...values)."],
];

/** What Arduino's names are called here. */
const ARDUINO: [names: string, instead: string][] = [
  ["pinMode", 'hal.gpio.mode("D2", "pullup")'],
  ["digitalWrite", 'hal.gpio.write("D9", 1)'],
  ["digitalRead", 'hal.gpio.read("D2")'],
  ["analogRead", 'hal.adc.read("A0"), which gives volts'],
  ["analogWrite tone noTone", 'hal.gpio.write("D9", level), from a timer\'s ISR for a waveform'],
  ["delay", "hal.delay(ms)"],
  ["delayMicroseconds", "hal.delay(us / 1000)"],
  ["millis", "hal.millis()"],
  ["micros", "hal.micros()"],
  ["Serial", "hal.print(text), or hal.uart"],
  [
    "attachInterrupt digitalPinToInterrupt",
    'hal.gpio.interruptOn("D2", "falling") and hal.irq.attach("D2", isr)',
  ],
  ["detachInterrupt", 'hal.irq.disable("D2")'],
  ["noInterrupts cli", "hal.irq.mask()"],
  ["interrupts sei", "hal.irq.unmask()"],
  ["wdt_enable", "hal.watchdog.start(ms)"],
  ["wdt_reset", "hal.watchdog.feed()"],
  ["wdt_disable", "hal.watchdog.stop()"],
  ["random", "Math.random()"],
  ["HIGH", "1"],
  ["LOW", "0"],
  ["INPUT", '"input"'],
  ["INPUT_PULLUP", '"pullup"'],
  ["OUTPUT", '"output"'],
  ["RISING", '"rising"'],
  ["FALLING", '"falling"'],
  ["CHANGE", '"change"'],
  ["LED_BUILTIN", 'the name of the pin that the scenario wires an LED to, such as "D13"'],
];

const UNSUPPORTED = new Map<string, Problem>();
for (const [names, reason, remedy] of GLOBALS) {
  for (const name of names.split(" ")) {
    UNSUPPORTED.set(name, { cause: `Firmware cannot use ${name}: ${reason}.`, remedy });
  }
}
for (const [names, instead] of ARDUINO) {
  for (const name of names.split(" ")) {
    const cause = `${name} is not declared: it is Arduino's name, and this chip has a HAL.`;
    UNSUPPORTED.set(name, { cause, remedy: `Use ${instead}.` });
  }
}
UNSUPPORTED.set("hal", {
  cause: "hal is not declared here: only main is given it.",
  remedy: "Write `export default function main(hal: Hal)`, and pass hal to whatever needs it.",
});

/** A HAL call that ends in a time, with two numbers in its place. esbuild may number `hal`. */
const SPLIT_TIME =
  /^hal\d*\.(?:(?:busy|delay|tick\.start|watchdog\.start)\(|timer\.(?:every|once)\([^,()]+,)\d[\de]*,\d[\de]*\)$/;
const DECIMAL_COMMA = {
  cause: "The comma splits this time into two arguments.",
  remedy: "Write a number with no comma, and any decimals after a point: 2.5, or 1500.",
};

/** Each use of something that firmware must do without. */
export function unsupportedIn(module: Module): Problem[] {
  const problems: Problem[] = module.variables.free.flatMap((name) => {
    const problem = UNSUPPORTED.get(name.name);
    return problem && !module.isHelper(name) ? { ...module.placeOf(name), ...problem } : [];
  });
  traverse(module.tree, (node) => {
    const report = (what: string, remedy: string) =>
      problems.push({ ...module.placeOf(node), cause: `Firmware cannot use ${what}.`, remedy });
    if (isFunction(node) && node.async) report("async: it is straight-line code", NO_WAITING);
    if (node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await)) {
      report("await: it is straight-line code", NO_WAITING);
    }
    if (node.type === "CallExpression" && SPLIT_TIME.test(module.codeOf(node))) {
      problems.push({ ...module.placeOf(node), ...DECIMAL_COMMA });
    }
    if (node.type === "ImportExpression") {
      report("import(): the chip loads nothing while it runs", STATIC_IMPORT);
    }
    if (node.type === "MetaProperty" && node.meta.name === "import") {
      report("import.meta: the chip has no files", ON_THE_PINS);
    }
  });
  return problems;
}
