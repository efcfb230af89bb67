import { expect, test } from "vitest";
import { cases } from "../cases/nvic.json";
import { asMain, jobFromSource, marksOf, runInProcess } from "../support/chip.js";

const INTERPRETER = asMain(`
  const play = (ops) => {
    for (const [op, argument] of ops) {
      if (op === "mark") hal.mark(argument);
      else hal.irq[op]("soft" + argument);
    }
  };
  params.lines.forEach(({ priority, enabled, body }, n) => {
    let entries = 0;
    const isr = () => {
      hal.mark("enter " + n);
      if (++entries <= 2) play(body);
      hal.mark("exit " + n);
    };
    hal.irq.attach("soft" + n, isr, { priority });
    if (!enabled) hal.irq.disable("soft" + n);
  });
  play(params.main);`);

test.each(["realistic", "ideal"])("all 72 orderings from QEMU hold, %s", async (timing) => {
  const { scenario, program } = await jobFromSource(INTERPRETER, { timing });
  expect(cases).toHaveLength(72);
  for (const { name, lines, main, log } of cases) {
    const report = runInProcess({ scenario: { ...scenario, params: { lines, main } }, program });
    expect(marksOf(report), name).toEqual(log);
  }
});
