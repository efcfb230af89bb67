import { expect, test } from "vitest";
import { marksOf, runScenario } from "../support/chip.js";

test("row 3: with direct calls the emergency is handled inside the reading", async () => {
  const report = await runScenario("boiler-trace/direct", [], { facts: true });
  expect(marksOf(report)).toEqual(["L21", "P:SUBIR", "E:t31", "L31", "P:MODO", "E:humo"]);
  const nested = report.facts.filter(({ lane, depth }) => lane === "handler" && depth > 0);
  expect(nested).toMatchObject([{ name: "E", depth: 1 }]);
});

test("row 4: the queue after every step, first in, first out", async () => {
  expect(marksOf(await runScenario("boiler-trace", ["params.order=fifo"]))).toEqual([
    "1 post L21 | queue: L21",
    "2 post P:SUBIR | queue: L21 P:SUBIR",
    "3 post L31 | queue: L21 P:SUBIR L31",
    "4 handle L21 | queue: P:SUBIR L31",
    "5 post P:MODO | queue: P:SUBIR L31 P:MODO",
    "6 post E:humo | queue: P:SUBIR L31 P:MODO E:humo",
    "7 handle P:SUBIR | queue: L31 P:MODO E:humo",
    "8 handle L31 | queue: P:MODO E:humo E:t31",
    "9 handle P:MODO | queue: E:humo E:t31",
    "10 handle E:humo | queue: E:t31",
    "11 handle E:t31 | queue:",
  ]);
});

test("row 4: the queue after every step, by priority", async () => {
  expect(marksOf(await runScenario("boiler-trace", ["params.order=priority"]))).toEqual([
    "1 post L21 | queue: L21",
    "2 post P:SUBIR | queue: P:SUBIR L21",
    "3 post L31 | queue: P:SUBIR L21 L31",
    "4 handle P:SUBIR | queue: L21 L31",
    "5 post P:MODO | queue: P:MODO L21 L31",
    "6 post E:humo | queue: E:humo P:MODO L21 L31",
    "7 handle E:humo | queue: P:MODO L21 L31",
    "8 handle P:MODO | queue: L21 L31",
    "9 handle L21 | queue: L31",
    "10 handle L31 | queue: E:t31",
    "11 handle E:t31 | queue:",
  ]);
});
