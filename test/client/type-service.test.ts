// The editor's language service, without the worker around it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { hintFor } from "../../dashboard/client/code/typescript/hint.js";
import { createTypeService } from "../../dashboard/client/code/typescript/service.js";
import { ANALOG_PINS, PINS } from "../../hal/mcu/names.js";
import { readDeclarations } from "../../scripts/type-worker.mjs";
import { GLOBAL_MEMBERS, GLOBALS } from "../../sim/engine/language/built-ins.js";
import { word } from "../../sim/messages/message.js";

const service = createTypeService(readDeclarations());

const projectOf = (files, language = "en") => ({ texts: new Map(Object.entries(files)), language });
const inMain = (body) =>
  `import { EventQueue, type Hal } from "irqlab";\nexport default function main(hal: Hal) {\n${body}\n}`;

/** The underlined pieces of text. */
function underlined(files) {
  const code = Object.keys(files).filter((name) => !name.endsWith(".json"));
  return service
    .problems(projectOf(files), code)
    .map(({ file, line, column, length }) =>
      files[file].split("\n")[line - 1].slice(column - 1, column - 1 + length),
    );
}

/** Asks at the "|" in `text`. */
function at(question, text, name = "main.ts", ...rest) {
  const project = projectOf({ [name]: text.replace("|", "") });
  return service[question](project, name, text.indexOf("|"), ...rest);
}
const offered = (text, name?) => at("completions", text, name).entries.map(({ name }) => name);

test("no bundled lab, answer or example has an underline", () => {
  const files = {};
  for (const root of ["firmware/labs", "firmware/lab-template", "test/examples"]) {
    for (const path of readdirSync(root, { recursive: true })) {
      const name = `${root}/${path.replaceAll("\\", "/")}`;
      // An answer is laid over its lab's folder.
      const laid = name.replace(/teacher\/.*/, (inside) => inside.replaceAll("/", "-"));
      if (/\.m?[jt]s$/.test(name)) files[laid] = readFileSync(join(root, path), "utf8");
    }
  }
  const names = Object.keys(files);
  expect(names.filter((name) => basename(name).startsWith("teacher-")).length).toBeGreaterThan(15);
  expect(names.length).toBeGreaterThan(80);
  expect(service.problems(projectOf(files), names)).toEqual([]);
});

test.each([
  ['let setpoint: number = "22";', "setpoint"],
  ['hal.gpio.toggle("D9");', "toggle"],
  ['hal.gpio.write("D99", 1);', '"D99"'],
  ['hal.gpio.read("A0");', '"A0"'],
  ['hal.adc.read("D2");', '"D2"'],
  ['hal.gpio.mode("D2", "INPUT");', '"INPUT"'],
  ['hal.delay("10");', '"10"'],
  ["hal.tick.start();", "start"],
  ['new EventQueue<{ press: undefined }>(hal).post("pres");', '"pres"'],
  ["Date.now();", "Date"],
  ["Promise.resolve();", "Promise"],
  ["new Intl.Collator();", "Intl"],
  ["setTimeout(main, 1);", "setTimeout"],
  ["process.exit();", "process"],
  ["new Set([1]).union(new Set([2]));", "union"],
  ["new ArrayBuffer(1).transfer();", "transfer"],
  ["RegExp.$1;", "$1"],
])("%s is underlined at %s", (line, piece) => {
  expect(underlined({ "main.ts": inMain(line) })).toEqual([piece]);
});

test.each([
  ["Math.round(22,5);", "Write 22.5,"],
  ["const wait = (ms: number) => ms; wait(1,500);", "write 1500, or 1.500 if"],
])("the underline of %j has the remedy %s", (line, remedy) => {
  const text = inMain(line);
  const [problem] = service.problems(projectOf({ "main.ts": text }), ["main.ts"]);
  expect(word(hintFor(problem, text) ?? "", "en")).toContain(remedy);
});

test("what the manual allows has no underline", () => {
  const body = `using lock = { [Symbol.dispose]() {} };
    const traced = (method: () => void, _: ClassMethodDecoratorContext) => method;
    enum State { Idle }
    class Pump { constructor(private state = State.Idle) {} @traced start() {} }
    for (const [key] of new Map([[1, 2n]])) console.warn(key, [3, 1].toSorted().at(-1));
    "a".localeCompare("b", "es", { numeric: true });
    new Error("a", { cause: /a/g.lastIndex }).message;`;
  expect(underlined({ "main.ts": inMain(body) })).toEqual([]);
});

test("the globals and members on offer are those of the chip", () => {
  const globals = at("completions", "|")
    .entries.filter(({ kind }) => kind !== "keyword")
    .map(({ name }) => name);
  expect(globals.sort()).toEqual([...GLOBALS].sort());

  const UNDECLARED = /^(@@|__|stackTraceLimit$)/;
  const uses = Object.entries(GLOBAL_MEMBERS).flatMap(([owner, lists]) =>
    lists.flatMap((names, isOfPrototype) =>
      names
        .split(/\s+/)
        .filter((name) => name && !UNDECLARED.test(name))
        .map((name) => `${owner}${isOfPrototype ? ".prototype" : ""}.${name};`),
    ),
  );
  expect(underlined({ "main.ts": uses.join("\n") })).toEqual([]);
});

test("the pins on offer are those that the HAL takes", () => {
  expect(offered(inMain('hal.gpio.read("|")')).sort()).toEqual([...PINS].sort());
  expect(offered(inMain('hal.adc.read("|")')).sort()).toEqual([...ANALOG_PINS].sort());
});

test("a wrong pin's message lists the right ones in order", () => {
  const project = projectOf({ "main.ts": `const LAMP = "D13";${inMain('hal.gpio.read("D99");')}` });
  const [{ cause }] = service.problems(project, ["main.ts"]);
  expect(cause.match(/D\d+/g)).toEqual(["D99", ...PINS]);
});

test("imports are followed in every form that the toolchain takes, and an edit reaches the importer", () => {
  const files = {
    "main.ts": `import { a } from "./provided/a.js"; import { b } from "./b"; import { c } from "./c.js";
      import { d } from "../señal.ts"; import table from "./table.json";
      export const sum: number[] = [a, b, c, d, table.gain];`,
    "provided/a.ts": "export const a = 1;",
    "b/index.ts": "export const b = 1;",
    "c.js": "export const c = 1;",
    ["../señal.ts".normalize("NFD")]: "export const d = 1;",
    "table.json": '{ "gain": 2 }',
    "LOUD.TS": "export {};",
  };
  expect(underlined(files)).toEqual([]);
  const edits = { "provided/a.ts": 'export const a = "1";', "table.json": '{ "gain": "2" }' };
  expect(underlined({ ...files, ...edits })).toEqual(["a", "table.gain"]);
  const { "b/index.ts": _, ...withoutB } = files;
  expect(underlined(withoutB)).toEqual(['"./b"']);
});

test("a parameter named hal needs no type", () => {
  const text = 'function blink(hal) {}\nexport default (hal) => { hal.gpio.read("D99"); };';
  expect(underlined({ "main.ts": text })).toEqual(['"D99"']);
  for (const name of ["main.ts", "main.js"]) {
    const typing = "function a(hal) {}\nexport default function main(hal) { hal.watchdog.fe| }";
    expect(offered(typing, name).sort()).toEqual(["feed", "start", "stop"]);
    expect(at("completions", typing, name).from).toBe(typing.indexOf("fe|"));
  }
});

test("a file with a syntax error has that one problem", () => {
  const project = projectOf({ "main.ts": inMain("hal.delay(;\nhal.nothing(;") });
  expect(service.problems(project, ["main.ts"])).toMatchObject([{ line: 3, isSyntax: true }]);
});

test("messages follow the language, there and back", () => {
  const files = { "main.ts": 'let setpoint: number = "22";' };
  const causeIn = (language) => service.problems(projectOf(files, language), ["main.ts"])[0].cause;
  expect(causeIn("es")).toBe("El tipo 'string' no se puede asignar al tipo 'number'.");
  expect(causeIn("en")).toBe("Type 'string' is not assignable to type 'number'.");
});

test("hover, completion and signature help give the doc comments", () => {
  const doc = "Does nothing unless the watchdog is running.";
  expect(at("hover", inMain("hal.watchdog.fe|ed();")).doc).toBe(doc);
  expect(at("completionDoc", inMain("hal.watchdog.|"), "main.ts", "feed").doc).toBe(doc);
  expect(at("hover", inMain("new EventQueue(hal).po|st('a');")).doc).not.toBe("");
  expect(at("signature", inMain('hal.gpio.mode("D2", |)')).code).toEqual([
    "mode(pin: Pin, ",
    "mode: PinMode",
    "): void",
  ]);
  expect(at("signature", inMain('hal.irq.attach("D2", () => { | })'))).toBe(null);
});
