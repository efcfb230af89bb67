import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test } from "vitest";
import { HELP } from "../../cli/output/help.js";
import { decimal, phrase, setLanguage } from "../../cli/output/language.js";
import { table } from "../../cli/output/table.js";
import { COMMANDS } from "../../cli/program.js";
import { withEdits } from "../../sim/grading/edits.js";
import { irqlab, scratch } from "../cli/command.js";
import { expectSpanish } from "./english.js";

const FAULTY = `export default function main(hal) {
  hal.watchdog.start(20);
  hal.adc.read("A0");
  hal.delay("1s");
}`;

const folder = scratch({
  "lab/main.ts": FAULTY,
  "lab/scenario.yaml": `firmware: main.ts
duration: 50ms
devices: { luz: { type: led, pin: D9 } }
timeline: [{ at: 1ms, stall: pulsar, for: 1ms }, { at: 1s, reset: external }]
checks: { encendida: { at: 10ms, is: luz } }
expect: { resets.count: 0, devices.luz.activations: { min: 1 }, events.pulsar.handled: 1 }`,
  "lab/teacher/rubric.yaml": "seeds: 1\nscenarios: [{ title: Luz }]",
  "ana.ts": FAULTY,
  "bea.ts": 'export default function main(hal) { hal.print("hola); }',
});

const textOfPage = (path) =>
  readFileSync(join(folder, path), "utf8")
    .replace(/<(style|pre|ol|svg)\b.*?<\/\1>/gs, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&quot;|&#34;/g, '"');

const FAULT = 'hal.delay: ms debe ser un número finito de milisegundos, 0 o más, y no "1s"';

test("a number in a sentence, a table or a sweep has a decimal comma, and a file's name has none", () => {
  setLanguage("es");
  onTestFinished(() => setLanguage("en"));
  expect(phrase("verify.solutionEarns", { points: 2.5, total: 10.25 })).toMatch(/2,5 .* 10,25/);
  expect(table([["1.ts", 0.5]])).toEqual(["1.ts  0,5"]);
  expect(["-100.5ms", "main.ts", "2.ts"].map(decimal)).toEqual(["-100,5ms", "main.ts", "2.ts"]);
});

test("explore takes decimal commas, and writes its instants so that it takes them back", () => {
  const flags = ["--from", "1,0625ms", "--to", "1,1250ms", "--runs", "2", "--lang", "es"];
  const { stdout } = irqlab(["explore", "bug-lost-update/fixed", ...flags], folder);
  // "1,125ms" would be refused, since its comma may separate thousands.
  expect(stdout).toContain("de 1.0625ms a 1.125ms");
  expect(stdout.replaceAll(/\d\.\d+ms/g, "")).not.toMatch(/\d\.\d/);
});

test("run tells all of a failed run in Spanish, and its JSON does not change", () => {
  const { stdout, status } = irqlab(["run", "lab", "--lang", "es", "--html", "a.html"], folder);
  expect(status).toBe(1);
  expectSpanish(stdout);
  for (const part of [FAULT, "la CPU estaba colgada", "Entrada flotante", "No cumple: 4 de 4"]) {
    expect(stdout).toContain(part);
  }
  expect(textOfPage("a.html")).toContain(FAULT);
  expect(textOfPage("a.html")).toContain("Entrada flotante");
  const json = (...flags) => irqlab(["run", "lab", "--json", ...flags], folder).stdout;
  expect(json("--lang=es")).toBe(json());
});

test("grade tells faults and compiler errors in Spanish: in the terminal, the gradebook and the pages", () => {
  const { stdout } = irqlab(["grade", "lab", "ana.ts", "bea.ts", "--lang", "es"], folder);
  const syntax = "A un texto le falta la comilla de cierre.";
  expectSpanish(stdout);
  expect(textOfPage("grades/feedback/ana.html")).toContain(FAULT);
  expect(textOfPage("grades/feedback/bea.html")).toContain(syntax);
  expect(readFileSync(join(folder, "grades/grades.csv"), "utf8")).toMatch(
    new RegExp(`graded,"ana.ts:4: fallo: hal.delay[^]*does not compile,bea.ts:1: ${syntax}`),
  );
});

test.each([["new", "lab/main.ts"], ["serve", "--port", "x"], ["verify"]])(
  "a mistake in the arguments of %s",
  (...args) => {
    const { stderr, status } = irqlab([...args, "--lang", "es"], folder);
    expect(status).toBe(2);
    expectSpanish(stderr);
  },
);

test("grading again in another language does not undo the teacher's review", () => {
  const written = { points: "1", status: "needs review", reason: "It is held." };
  const earlier = { written, cells: { ...written, status: "graded" } };
  const fresh = { ...written, reason: "Queda pendiente." };
  const statusWith = (reasons) => withEdits(fresh, earlier, true, "es", reasons).status;
  expect(statusWith(["It is held.", "Queda pendiente."])).toBe("graded");
  expect(statusWith(["It is new.", "Queda pendiente."])).toBe("needs review");
});

test("the help of every command is in Spanish", () => {
  const commandsIn = (language) => {
    setLanguage(language);
    const program = new Command().helpOption(false).configureHelp(HELP);
    for (const add of COMMANDS) add(program);
    return program.commands;
  };
  onTestFinished(() => setLanguage("en"));
  const textsOf = (command) => [
    command.description(),
    ...[...command.options, ...command.registeredArguments].map((each) => each.description),
  ];
  const english = commandsIn("en").flatMap(textsOf);
  const spanish = commandsIn("es");
  expect(spanish.flatMap(textsOf).filter((text) => english.includes(text))).toEqual([]);
  const { stdout } = irqlab(["--help", "--lang", "es"], folder);
  expectSpanish(stdout);
  for (const help of [stdout, ...spanish.map((command) => command.helpInformation())]) {
    expect(help).toMatch(/^Uso: /);
    expect(help).not.toMatch(/Options:|Arguments:|Commands:|default:|choices:|display help/);
  }
});
