import { afterEach, expect, test, vi } from "vitest";
import { formatDuration, percent } from "../../cli/output/figures.js";
import { withProgress } from "../../cli/output/progress.js";
import { table } from "../../cli/output/table.js";

afterEach(() => vi.useRealTimers());

test("a table aligns words on the left and figures on the right", () => {
  expect(
    table([
      ["Event", "Handled", "Wait"],
      ["a\nb", 5, "62.5 µs"],
      ["reading", 1200, "-"],
    ]),
  ).toEqual([
    "Event    Handled     Wait",
    "a\\nb           5  62.5 µs",
    "reading     1200        -",
  ]);
});

test("a wide character takes two columns of a table, and a combining accent none", () => {
  const rows = ["李雷", "Jose\u0301", "Ana"].map((student) => [student, 4]);
  expect(table([["Name", "Of 4"], ...rows])).toEqual([
    "Name  Of 4",
    "李雷     4",
    "Jose\u0301     4",
    "Ana      4",
  ]);
});

test("figures are short, and rounding never makes a little into none", () => {
  expect([null, 0, 0.00075, 60, 12_345, 86_400_000].map(formatDuration)).toEqual([
    "-",
    "0 ms",
    "0.75 µs",
    "60 ms",
    "12.35 s",
    "24 h",
  ]);
  expect([0, 1e-6, 0.256, 0.99999, 1].map(percent)).toEqual([
    "0%",
    "<0.1%",
    "25.6%",
    ">99.9%",
    "100%",
  ]);
});

/** What is written while work that is half done after `ms` goes on to fail. */
async function progressOn(isTTY, ms) {
  vi.useFakeTimers();
  const written = [];
  const work = async (show) => {
    show(0, "0 of 4");
    vi.advanceTimersByTime(ms - 100);
    show(0.25, "overtaken before it is drawn");
    show(0.5, "2 of 4");
    vi.advanceTimersByTime(100);
    throw new Error("stopped");
  };
  const stream = { isTTY, columns: 80, write: (text) => written.push(text) };
  await expect(withProgress("Running", work, stream)).rejects.toThrow("stopped");
  return written;
}

test("progress shows for long work on a terminal, and is wiped however it ends", async () => {
  expect(await progressOn(true, 3000)).toEqual([
    "\r\x1b[KRunning [--------------------] 0%  0 of 4",
    "\r\x1b[KRunning [##########----------] 50%  2 of 4, 3 s left",
    "\r\x1b[K",
  ]);
  expect(await progressOn(true, 100)).toEqual([]);
  expect(await progressOn(false, 3000)).toEqual([]);
});
