import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { AREAS } from "../../sim/messages/areas.js";
import { faultMessage, wordFault } from "../../sim/messages/fault.js";
import { concat, grouped, message, word } from "../../sim/messages/message.js";
import { recognise } from "../../sim/messages/recognise.js";
import { PLACEHOLDER } from "../../sim/messages/template.js";
import { editCause, InputError, wordProblem } from "../../sim/problem.js";
import { englishWordIn } from "./english.js";

const templates = Object.entries(AREAS).flatMap(([area, messages]) =>
  Object.entries(messages).map(([key, texts]) => ({ area, code: `${area}.${key}`, ...texts })),
);

const sourceIn = (...folders) =>
  folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((path) => /\.(tsx?|c|cpp)$/.test(path) && !/labs[\\/].*[\\/]|lab-template/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");

const source = sourceIn("cli", "dashboard", "sim");

/** The areas whose English is written by other code. */
const RECOGNISED = source.match(/(?<=recognise\(\s*")\w+/g);

test("no Spanish template holds English", () => {
  const found = templates.filter(({ es }) => englishWordIn(es.replace(PLACEHOLDER, "")));
  expect(found.map(({ es }) => es)).toEqual([]);
  // The same test does find the English in most of the English ones.
  const sentences = templates.filter(({ en }) => en.length > 40);
  expect(sentences.filter(({ en }) => englishWordIn(en)).length / sentences.length).toBeGreaterThan(
    0.75,
  );
});

test("each code is used", () => {
  const used = new Set(source.match(/(?<=")\w+\.\w+(?=")/g));
  const computed = new Set(source.match(/(?<=`)\w+(?=\.\$\{)/g));
  const unused = templates.filter(
    ({ area, code }) => !used.has(code) && !computed.has(area) && !RECOGNISED.includes(area),
  );
  expect(unused.map(({ code }) => code)).toEqual([]);
});

test("each recognised text gives its own code, and its own English back", () => {
  for (const { area, code, en } of templates.filter(({ area }) => RECOGNISED.includes(area))) {
    const text = en.replace(PLACEHOLDER, "<$1>");
    const found = recognise(area, text);
    expect([found.code, word(found, "en")]).toEqual([code, text]);
  }
});

test("each fault that the chip and the library spell out has a code", () => {
  const engine = sourceIn("hal", "firmware", "sim/engine");
  const literals = (call) =>
    [...engine.matchAll(new RegExp(`${call}\\s*(["'\`])(.+?)\\1,?\\s*[,)]`, "g"))]
      .map(([, , text]) => text.replace(/\$\{.*?\}/g, "1"))
      // These are put together from others, which the real mistakes test.
      .filter((text) => !/^1 must be 1|^1: 1 must be 1|handler\.1/.test(text));
  const [faults, wanted] = [literals("[._]fault\\("), literals("refuse\\(\\s*cpu,\\s*[^,]+,")];
  expect(Math.min(faults.length, wanted.length)).toBeGreaterThan(10);
  expect(faults.filter((text) => !faultMessage(text).code.startsWith("faults."))).toEqual([]);
  expect(wanted.filter((text) => !recognise("faultParts", text))).toEqual([]);
});

test.each([
  "sensor roto",
  "the level must be low, not high",
  "{{text}} $& <b>",
  " must be ".repeat(20_000),
])("a fault of the firmware's own stays as it is: %#", (text) => {
  expect(wordFault(text, "es")).toBe(text);
});

test("numbers and articles follow the language, and the user's text does not", () => {
  const many = message("field.tooMany", {
    count: grouped(60_000),
    things: message("nouns.steps"),
    most: grouped(50_000),
  });
  expect(word(many, "en")).toBe("60,000 steps are over the limit of 50,000.");
  expect(word(many, "es")).toBe("Hay 60.000 pasos, y el límite es 50.000.");
  const keyOf = (what) => word(message("field.unknownKey", { typed: "x", what }), "es");
  expect(keyOf(message("scenario.theChip"))).toBe("x no es una clave del chip.");
  expect(keyOf("el mío")).toBe("x no es una clave de el mío.");
});

test("a problem keeps its English fields, and can be worded after it has crossed a socket", () => {
  const cause = concat("a: ", message("scenario.noFirmwareFile", { written: "/home/ana/x.ts" }));
  const [problem] = new InputError({ file: "s.yaml", cause }).problems;
  expect(problem).toMatchObject({ file: "s.yaml", cause: "a: There is no file /home/ana/x.ts." });
  const sent = JSON.stringify(editCause(problem, (text) => text.replace("/home/ana", "…")));
  expect(sent).not.toContain("/home/ana");
  expect(wordProblem(JSON.parse(sent), "es").cause).toBe("a: No existe el archivo …/x.ts.");
});
