import { type Message, message, type Value } from "../../messages/message.js";
import type { CodedProblem } from "../../problem.js";
import type { Module } from "./module.js";
import { isFunction, traverse } from "./syntax.js";

const NO_WAITING = message("unsupported.waiting");
const NO_HOST = message("unsupported.noHost");
const ON_THE_PINS = message("unsupported.outside");
const STATIC_IMPORT = message("unsupported.staticImport");

/** Globals that the chip lacks: their names, why, and what to use. */
const GLOBALS: [names: string, reason: Message, remedy: Message][] = [
  ["Date performance Temporal", message("unsupported.noWallClock"), message("unsupported.clock")],
  ["setTimeout", message("unsupported.hardwareTimers"), message("unsupported.setTimeout")],
  [
    "setInterval requestAnimationFrame",
    message("unsupported.hardwareTimers"),
    message("unsupported.setInterval"),
  ],
  [
    "clearTimeout clearInterval clearImmediate cancelAnimationFrame",
    message("unsupported.hardwareTimers"),
    message("unsupported.clearTimeout"),
  ],
  [
    "setImmediate queueMicrotask",
    message("unsupported.noEventLoop"),
    message("unsupported.noEventLoopRemedy"),
  ],
  ["Promise", message("unsupported.noPromises"), NO_WAITING],
  ["eval Function WebAssembly", message("unsupported.noEval"), message("unsupported.noEvalRemedy")],
  [
    "globalThis window self global",
    message("unsupported.noGlobals"),
    message("unsupported.noGlobalsRemedy"),
  ],
  ["process fetch document navigator XMLHttpRequest WebSocket", NO_HOST, ON_THE_PINS],
  ["Buffer", NO_HOST, message("unsupported.buffer")],
  ["require module exports", message("unsupported.esModules"), STATIC_IMPORT],
  [
    "WeakRef FinalizationRegistry",
    message("unsupported.noCollector"),
    message("unsupported.noCollectorRemedy"),
  ],
  [
    "Atomics SharedArrayBuffer",
    message("unsupported.oneCore"),
    message("unsupported.oneCoreRemedy"),
  ],
  ["Intl", message("unsupported.noLocale"), message("unsupported.noLocaleRemedy")],
  ["arguments", message("unsupported.noArguments"), message("unsupported.noArgumentsRemedy")],
];

/** What Arduino's names are called here. */
const ARDUINO: [names: string, instead: Value][] = [
  ["pinMode", 'hal.gpio.mode("D2", "pullup")'],
  ["digitalWrite", 'hal.gpio.write("D9", 1)'],
  ["digitalRead", 'hal.gpio.read("D2")'],
  ["analogRead", message("unsupported.analogRead")],
  ["analogWrite tone noTone", message("unsupported.analogWrite")],
  ["delay", "hal.delay(ms)"],
  ["delayMicroseconds", "hal.delay(us / 1000)"],
  ["millis", "hal.millis()"],
  ["micros", "hal.micros()"],
  ["Serial", message("unsupported.serial")],
  ["attachInterrupt digitalPinToInterrupt", message("unsupported.attachInterrupt")],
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
  ["LED_BUILTIN", message("unsupported.builtInLed")],
];

const UNSUPPORTED = new Map<string, CodedProblem>();
for (const [names, reason, remedy] of GLOBALS) {
  for (const name of names.split(" ")) {
    UNSUPPORTED.set(name, { cause: message("unsupported.global", { name, reason }), remedy });
  }
}
for (const [names, instead] of ARDUINO) {
  for (const name of names.split(" ")) {
    const cause = message("unsupported.arduino", { name });
    UNSUPPORTED.set(name, { cause, remedy: message("unsupported.use", { instead }) });
  }
}
UNSUPPORTED.set("hal", {
  cause: message("unsupported.hal"),
  remedy: message("unsupported.halRemedy"),
});

/** Each use of something that firmware must do without. */
export function unsupportedIn(module: Module): CodedProblem[] {
  const problems: CodedProblem[] = module.variables.free.flatMap((name) => {
    const problem = UNSUPPORTED.get(name.name);
    return problem && !module.isHelper(name) ? { ...module.placeOf(name), ...problem } : [];
  });
  traverse(module.tree, (node) => {
    const report = (what: Message, remedy: Message) =>
      problems.push({
        ...module.placeOf(node),
        cause: message("unsupported.syntax", { what }),
        remedy,
      });
    if (isFunction(node) && node.async) report(message("unsupported.async"), NO_WAITING);
    if (node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await)) {
      report(message("unsupported.await"), NO_WAITING);
    }
    if (node.type === "ImportExpression") {
      report(message("unsupported.dynamicImport"), STATIC_IMPORT);
    }
    if (node.type === "MetaProperty" && node.meta.name === "import") {
      report(message("unsupported.importMeta"), ON_THE_PINS);
    }
  });
  return problems;
}
