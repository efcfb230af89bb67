// Beginners' mistakes in C and in sketches, each told in Spanish from start to end.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { word } from "../../sim/messages/message.js";
import { describeProblemsIn, wordProblem } from "../../sim/problem.js";
import { diagnosticText } from "../../sim/toolchain/c/diagnostic-text.js";
import { expectSpanish } from "../messages/english.js";
import { compileTexts } from "./support.js";

const linesOf = (name) =>
  readFileSync(new URL(`mistakes/${name}`, import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/);

const GLOBALS = "struct point { int x, y; } p; int n, a[3]; float f;";
const HEADERS = ["irqlab", "stdio", "stdlib", "string"].map((name) => `#include <${name}.h>\n`);
const FILES = {
  "main.c": (top, body) =>
    `${HEADERS.join("")}event_queue_t queue; enum { LIGHT };\n${GLOBALS}\n${top}\nint main(void) {\n  ${body}\n}\n`,
  "main.ino": (top, body) => `${GLOBALS}\n${top}\nvoid setup() {}\nvoid loop() {\n  ${body}\n}\n`,
};

/** The errors, or else the warnings. */
const problemsOf = (file, top, body) =>
  compileTexts({ [file]: FILES[file](top, body) }).then(
    ({ warnings }) => warnings,
    ({ problems }) => problems,
  );

function expectOnlySpanish(text) {
  expectSpanish(text);
  expect(text).not.toMatch(/El compilador dice|\b(aka|unnamed|vtable|remove|dereference)\b/);
}

const ERRORS = [
  [
    "event_post(queue,LIGHT,0);",
    "se pasa un valor de tipo 'event_queue_t' donde se espera 'event_queue_t *'",
    "Escribe &queue:",
  ],
  ["hal_delay(100ms);", "un número entero no puede terminar en 'ms'", "no llevan unidad"],
  ["n = p->x;", "'struct point' no es un puntero. ¿Querías escribir '.' en vez de '->'?"],
  [
    'char c="a";',
    "un puntero no sirve como entero: el valor inicial es 'char[2]', y se espera 'char'",
    "comillas simples",
  ],
  ['char s[5]; s="hola";', "no se puede asignar con '=' a un array, como este 'char[5]'", "strcpy"],
  ["switch (n) { case 1: case 1: break; }", "el switch ya tiene un case para '1'"],
  ["break;", "este 'break' no está dentro de un bucle ni de un switch", "usa return"],
  [
    "n = hal_millis;",
    "un puntero no sirve como entero: se asigna 'uint32_t (void)' (es decir, 'unsigned int (void)') donde se espera 'int'",
    "escribe ( ) tras su nombre",
  ],
  [
    "hal_delay(1,000);",
    "sobran argumentos en la llamada: se esperaba solo 'ms' y hay 2",
    "Escribe 1000, y no 1,000",
  ],
  ["struct { int x; } u; u.y = 1;", "no hay ningún miembro 'y' en 'struct {…}'"],
  ['hal_print("hola);', "a un texto le faltan las comillas de cierre"],
];

const WARNINGS = [
  ["hal_watchdog_feed;", "el resultado de esta expresión no se usa", "escribe hal_watchdog_feed()"],
  ["int z=5/0;", "se divide entre cero, y el resultado no está definido"],
  [
    "uint8_t k=300;",
    "al convertir de 'int' a 'uint8_t' (es decir, 'unsigned char'), el valor pasa de 300 a 44",
    "no cabe",
  ],
  ["if (f > 22,5) n = 1;", "el resultado de la comparación no se usa", "Escribe 22.5, y no 22,5"],
];

test.each([
  ["errors", ERRORS],
  ["warnings", WARNINGS],
])("the commonest %s in C have their line, cause and remedy", async (_, mistakes) => {
  const problems = await problemsOf("main.c", "", mistakes.map(([code]) => code).join("\n"));
  problems.sort((a, b) => a.line - b.line);
  expect(problems.map((problem) => wordProblem(problem, "es"))).toMatchObject(
    mistakes.map(([, cause, remedy], index) => ({
      line: 9 + index,
      cause,
      remedy: remedy && expect.stringContaining(remedy),
    })),
  );
});

// diagnostics.txt has what clang says of the mistakes in the other two files.
test("each recorded diagnostic is worded in Spanish", () => {
  for (const said of linesOf("diagnostics.txt"))
    expectOnlySpanish(word(diagnosticText(said), "es"));
});

test("an unknown ending leaves the whole message in English, and marked so", () => {
  const said = "passing 'int' to parameter of incompatible type 'pair'; try something else";
  expect(word(diagnosticText(said), "es")).toBe(`El compilador dice: ${said}`);
});

// One mistake on each line. It is outside any function if it starts with ^, and ⏎ is a line break.
describe.runIf(process.env.SLOW_TESTS).each([
  ["main.c", "c.txt"],
  ["main.ino", "sketch.txt"],
])("%s", (file, list) => {
  test.each(linesOf(list))("%s", async (line) => {
    const code = line.replaceAll("⏎", "\n  ");
    const [top, body] = code.startsWith("^") ? [code.slice(1), ""] : ["", code];
    expectOnlySpanish(describeProblemsIn("es", await problemsOf(file, top, body)));
  });
});
