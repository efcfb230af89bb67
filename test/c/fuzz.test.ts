// FUZZ_CASES=100 npx vitest run test/c/fuzz
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bothWays } from "../skipping/both-ways.js";
import { folderWith } from "../support/server.js";
import { randomArithmetic, randomPolling } from "./random-program.js";
import { compileTexts, runTexts, scenarioWith } from "./support.js";

const seeds = Array.from({ length: Number(process.env.FUZZ_CASES ?? 1) }, (_, seed) => seed);

/** The ISR uses the stack, so it would damage a frame that the meter had left unguarded. */
const INTERRUPTED = `
#include <irqlab.h>
static void on_tick(void) {
  volatile uint8_t scratch[24];
  for (int index = 0; index < 24; index += 3) scratch[index] = 0xaa;
}
int main(void) {
  hal_irq_attach(IRQ_TICK, on_tick, 1);
  hal_tick_start(0.0131);
  compute();
  hal_tick_stop();
}`;

// It needs gcc, so only a campaign runs it.
test.runIf(process.env.FUZZ_CASES).each(seeds)(
  "metered and interrupted, program %d prints what gcc's build does",
  async (seed) => {
    const source = randomArithmetic(seed);
    const folder = folderWith({ "main.c": `${source}\nint main(void) { compute(); }` });
    execFileSync("gcc", ["-w", "main.c", "-o", "main"], { cwd: folder });
    const expected = execFileSync(join(folder, "main"), { encoding: "utf8", timeout: 10_000 });
    const report = await runTexts({ "main.c": source + INTERRUPTED }, { duration: "20s" });
    expect([
      report.serial,
      report.faults,
      report.findings.filter(({ code }) => code !== "interrupt-storm"),
    ]).toEqual([expected, [], []]);
  },
);

test.each(seeds)("the loops of program %d run the same with and without skipping", async (seed) => {
  const source = randomPolling(seed);
  const { program } = await compileTexts({ "main.c": source });
  let mostSkipped = 0;
  for (let loop = 0; loop < 8; loop++) {
    const scenario = scenarioWith({
      duration: "50ms",
      params: { loop },
      devices: { button: { type: "button", pin: "D2" }, lamp: { type: "led", pin: "D9" } },
      timeline: [{ at: "7ms", press: "button", hold: "11ms" }],
    });
    const { report, skipped } = await bothWays(
      { scenario, program },
      { about: `loop ${loop} of\n${source}` },
    );
    expect(report.faults).toEqual([]);
    expect(report.findings.map(({ code }) => code)).not.toContain("missing-volatile");
    mostSkipped = Math.max(mostSkipped, skipped);
  }
  expect(mostSkipped).toBeGreaterThan(0.5);
});
