import { expect, test } from "vitest";
import { wordFault } from "../../sim/messages/fault.js";
import { marksOf } from "../support/chip.js";
import { lineOf, runC } from "./support.js";

const run = (name, n, timing = "realistic") =>
  runC("faults.c", { timing, params: { case: name, n } });

test.each([
  ["recursion", 100_000, "stack overflow: the stack has 16 kB"],
  ["big frame", 0, "stack overflow"],
  ["null write", 0, "null pointer: a write to address 0."],
  ["null read", 0, "null pointer: a read of address 6."],
  ["known null", 0, "null pointer: a write to address 0."],
  ["null in libc", 0, "null pointer: a read"],
  ["null in the HAL", 0, "null pointer: a read"],
  ["null call", 0, "null pointer: a call through"],
  ["wrong call", 0, "bad function pointer"],
  ["address", 0x4002_0014, "a write to address 0x40020014, where this chip has no memory"],
  // The meter's own words lie on both sides of the RAM.
  ["address", 0xfffd, "null pointer: a write to address 65533"],
  ["address", 0x4fffd, "bad pointer"],
  ["address", -2, "a write to address 0xfffffffe"],
  ["wide address", 0x4fffc, "bad pointer"],
  ["fill", 0x4ff00, "a write to address 0x00050000"],
  ["index", 4, "in table[n], index 4 is outside the array, whose indexes are 0 to 3."],
  ["index", -1, "index -1 is outside"],
  ["in an ISR", 0, "in ring.bytes[ring.head++], index 8 is outside the array"],
  ["pointer", 4, "buffer overrun: this pointer or index has left the array"],
  ["strcpy", 0, "strcpy writes 20 bytes to a buffer of 8."],
  ["memcpy", 9, "memcpy writes 9 bytes to a buffer of 8."],
  ["sprintf", 12_345_678, "sprintf writes 9 bytes to a buffer of 8."],
  ["divide", 0, "division by zero"],
  ["remainder", 0, "division by zero"],
  ["divide in libc", 0, "division by zero"],
  ["assert", 0, "assertion failed: n > 0"],
  ["abort", 0, "abort() was called"],
  ["priority", 9, "hal_irq_attach: priority must be a whole number from 1 to 8, not 9"],
  ["pin", 16, "hal_gpio_write: pin must be D0 to D15, not 16"],
  ["no param", 0, 'params have no "speed"'],
  ["window", 20, "hal_watchdog_start_window: window_ms must be less than timeout_ms, not 20"],
  ["budget", -1, "budget_ms must be a finite number"],
  ["unsent", -1, "hal_trace_unsent: bytes must be"],
  ["capacity", 0, ".capacity is 0 or missing. To let no event wait, give it 1"],
  ["capacity", -1, ".capacity must be from 1 to 65535"],
  ["no handler", 0, "no handler has started"],
])("%s with %d is a fault at its line", async (name, n, message) => {
  for (const timing of ["realistic", "ideal"]) {
    const { faults, marks } = await run(name, n, timing);
    expect(faults).toMatchObject([
      { message: expect.stringContaining(message), where: lineOf("faults.c", name) },
    ]);
    expect(marks).toEqual([]);
    expect(wordFault(faults[0].message, "es")).not.toMatch(/hal\.|[a-z]Ms\b|must be/);
  }
});

test.each([
  ["recursion", 400, "400"],
  ["address", 0x4fffc, "0"],
  ["index", 3, "0"],
  ["pointer", 3, "0"],
  ["memcpy", 8, "0"],
  ["sprintf", 1_234_567, "0"],
  ["divide", -7, "-14"],
  ["least", -1, "-2147483648"],
])("%s with %d is no fault", async (name, n, result) => {
  const report = await run(name, n);
  expect([report.faults, marksOf(report)]).toEqual([[], [result]]);
});

test("malloc gives NULL once the RAM is full", async () => {
  const [kilobytes] = marksOf(await run("heap", 0)).map(Number);
  expect(kilobytes).toBeGreaterThan(220);
  expect(kilobytes).toBeLessThan(240);
});
