import { expect, test } from "vitest";
import { csvFile, csvRows } from "../../sim/exports/csv.js";
import { exported, OVERLOADED, overloaded } from "./exported.js";

function rowsOf(text) {
  const [headings, ...rows] = text
    .slice(1)
    .trimEnd()
    .split("\r\n")
    .map((row) => row.split(","));
  return rows.map((row) => Object.fromEntries(row.map((cell, column) => [headings[column], cell])));
}

test("every event and every loss has one row, in order of time", async () => {
  const { report, text } = await exported("csv", OVERLOADED, overloaded());
  const rows = rowsOf(text);
  const { posted, rejected, depth } = report.queues.events;
  const counts = {
    handled: report.events.door.handled,
    rejected,
    waiting: depth,
    lostAtLatch: report.lost.latch,
    lostOnReset: report.lost.reset,
  };
  for (const [fate, count] of Object.entries(counts)) {
    expect(count, fate).toBeGreaterThan(0);
    expect(
      rows.filter((row) => row.fate === fate),
      fate,
    ).toHaveLength(count);
  }
  expect(new Set(rows.map(({ id }) => id).filter(Boolean)).size).toBe(posted);
  const causes = rows.map((row) => Number(row.cause_ms));
  expect(causes).toEqual(causes.toSorted((a, b) => a - b));

  const worst = (column) =>
    Math.max(...rows.filter(({ fate }) => fate === "handled").map((row) => Number(row[column])));
  expect(worst("wait_ms")).toBeCloseTo(report.events.door.waitMs.max, 7);
  expect(worst("latency_ms")).toBeCloseTo(report.events.door.latencyMs.max, 7);
  expect(worst("handler_ms")).toBeCloseTo(report.events.door.durationMs.max, 7);
});

test("events that are taken with no handler all get their rows, however many", async () => {
  const { text } = await exported(
    "csv",
    `const queue = new EventQueue(hal); for (let n = 0; n < 5000; n++) { queue.post("x", n); queue.take(); }`,
  );
  const rows = rowsOf(text);
  expect(rows).toHaveLength(5000);
  expect(rows.every(({ data, fate }, index) => fate === "taken" && Number(data) === index)).toBe(
    true,
  );
});

test("a name is never a formula, and a negative number stays one", async () => {
  const { text } = await exported("csv", OVERLOADED, overloaded("ideal", "=señal()"));
  expect(rowsOf(text)[0]).toMatchObject({ type: "'=señal()", data: "-2.5" });
});

test.each([
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["  =1", " ' =1"],
  ["a;=1", `"a;'=1"`],
  ["a\n=1", `"a\n'=1"`],
  ['a,"b"', '"a,""b"""'],
  ["a-b = c", "a-b = c"],
  [-1e-7, "-1e-7"],
])("%j is written as %j", (cell, written) => {
  expect(csvRows([[cell]])).toBe(`${written}\r\n`);
});

test("a file starts with the mark by which Excel knows UTF-8", () => {
  expect([...Buffer.from(csvFile([["ñ"]]))]).toEqual([0xef, 0xbb, 0xbf, 0xc3, 0xb1, 13, 10]);
});

test("data is a number or text, for a post, a rejected post and a direct call", async () => {
  const { text } = await exported(
    "csv",
    `const queue = new EventQueue(hal, { capacity: 4 });
     for (const data of ["señal", true, {}, "😀".repeat(5000), "=1+1"]) queue.post("x", data);
     const direct = new DirectCalls(hal, { y() {} });
     for (const data of [7, "seven", undefined]) direct.post("y", data);`,
  );
  const long = `${"😀".repeat(100)}…`;
  const data = rowsOf(text).map((row) => row.data);
  expect(data).toEqual(["señal", "true", "", long, "'=1+1", "7", "seven", ""]);
});

test("a coalesced row has the value that was replaced", async () => {
  const { text } = await exported(
    "csv",
    `const queue = new EventQueue(hal, { coalesce: ["move"] });
     for (const to of [1, 2, 3]) { queue.post("move", to); hal.busy(10); }
     runLoop(hal, queue, { move() {} });`,
    { timing: "ideal" },
  );
  expect(rowsOf(text).map(({ id, data, fate, wait_ms }) => [id, data, fate, wait_ms])).toEqual([
    ["1", "1", "coalesced", "10"],
    ["3", "3", "handled", "30"],
    ["2", "2", "coalesced", "10"],
  ]);
});
