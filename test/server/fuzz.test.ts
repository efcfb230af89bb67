import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FIRMWARE, PANEL } from "../live/panel.js";
import { folderWith, startServer } from "../support/server.js";

const edit = { name: "extra.ts", text: "export {};", base: null };
const SOUND = [
  {
    type: "subscribe",
    topics: { series: 100, inside: true, histograms: true, log: true, files: true },
  },
  { type: "input", step: { press: "up", hold: "5ms", every: "20ms", count: 3 } },
  { type: "input", step: { set: "heat", to: 30, over: "1s" } },
  { type: "input", step: { stall: "reading", for: "30ms" } },
  { type: "pause" },
  { type: "resume" },
  { type: "step", to: "statement" },
  { type: "speed", speed: 0.5 },
  { type: "pauseOn", reset: true, drop: false },
  { type: "restart", replay: true },
  { type: "rewind", toMs: 10 },
  { type: "seek", toMs: 10 },
  { type: "params", params: { workMs: 2 }, replay: false },
  { type: "compare", variant: { params: { workMs: 3 }, firmware: "main.ts" } },
  { type: "timeline", fromMs: 0, toMs: 50, width: 100, side: "a" },
  { type: "follow", journey: 1 },
  { type: "worst", event: "reading" },
  { type: "report", side: "b" },
  { type: "record", name: "run.yaml" },
  { type: "open", file: "scenario.yaml" },
  { type: "open", lab: "none" },
  { type: "draft", ...edit },
  { type: "save", ...edit, overwrite: true },
  { type: "discard", name: "extra.ts" },
  { type: "original", name: "main.ts" },
  { type: "wire", devices: { extra: { type: "button", pin: "D5", bounce: 1 } }, prune: true },
];

const AWKWARD = [
  "__proto__",
  "constructor",
  "toString",
  "",
  ".",
  "../x.ts",
  "main.ts/x.ts",
  "\ud800",
  "x".repeat(300),
];
const awkward = fc.constantFrom(...AWKWARD);
const value = fc.oneof(
  awkward,
  fc.constantFrom(0, -1, 1e-320, 1e308, 2 ** 53, null),
  fc.jsonValue({ maxDepth: 2 }),
);

/** One key somewhere in it is removed, renamed or given another value. */
function mutated(sound) {
  if (typeof sound !== "object" || sound === null || Object.keys(sound).length === 0) return value;
  const entries = Object.entries(sound);
  return fc.nat(entries.length - 1).chain((index) => {
    const [key, old] = entries[index];
    return fc
      .oneof(
        fc.constant([]),
        awkward.map((name) => [[name, old]]),
        value.map((other) => [[key, other]]),
        { weight: 3, arbitrary: mutated(old).map((other) => [[key, other]]) },
      )
      .map((replacement) => Object.fromEntries(entries.toSpliced(index, 1, ...replacement)));
  });
}

test("every mutated message gets one answer, and the server runs on", async () => {
  const root = folderWith(
    Object.fromEntries(Object.entries(PANEL).map(([name, text]) => [`lab/${name}`, text])),
  );
  const server = await startServer(["scenario.yaml"], { cwd: join(root, "lab") });
  const client = await server.connect();
  const message = fc
    .constantFrom(...SOUND)
    .chain(({ type, ...fields }) =>
      mutated(fields).map((changed) => ({ type, ...Object(changed) })),
    );
  const messages = fc.sample(message, {
    seed: Number(process.env.SEED ?? 7),
    numRuns: Number(process.env.RUNS ?? 400),
  });
  const outcomes = new Set();
  for (let next = 0; next < messages.length; next += 40) {
    const burst = messages
      .slice(next, next + 40)
      .map(({ type, id: _, ...fields }) => client.ask(type, fields));
    for (const { status, reason } of await Promise.allSettled(burst))
      outcomes.add(reason ? reason.code : status);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["fulfilled", "invalid"]));
  expect(outcomes).not.toContain(undefined);
  const ids = client.messages.flatMap(({ id }) => id ?? []);
  expect(ids).toHaveLength(messages.length);

  const deep = `{"type":"params","params":{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}}`;
  const cut = SOUND.map((sound) => JSON.stringify(sound).slice(0, -2));
  for (const text of [
    ...cut,
    deep,
    "",
    "null",
    "[]",
    '{"type":{}}',
    '{"id":"1"}',
    Buffer.from([0xff, 0]),
  ]) {
    client.write(text);
    await client.next("error", ({ code }) => code === "invalid");
  }

  await client.ask("save", { name: "main.ts", text: FIRMWARE, base: null, overwrite: true });
  await client.ask("open", { file: "scenario.yaml" });
  await client.ask("resume");
  await client.next("state", ({ atMs }) => atMs > 0);
  expect(server.stderr).not.toMatch(/irqlab itself|\n\s+at /);
  expect(readdirSync(root)).toEqual(["lab"]);
});
