import { expect } from "vitest";
import { runMain } from "../support/chip.js";

export const codesOf = (report) => report.findings.map(({ code }) => code);

/** The findings of a `main` with that body. Timing is ideal, so that a boundary can be hit exactly. */
export async function findingsOf(body, settings = {}) {
  const report = await runMain(body, { timing: "ideal", ...settings });
  expect(report.faults).toEqual([]);
  return report.findings;
}

/** Asserts that there are just these findings, each with at least the fields given. */
export async function expectFindings(body, settings, ...findings) {
  expect(await findingsOf(body, settings)).toMatchObject(findings);
}

export const IDLE = "while (true) hal.sleep();";

/** A scenario's devices and timeline for pulses on D3. */
export const pulses = (...steps) => ({
  devices: { door: { type: "pulse", pin: "D3" } },
  timeline: steps.map((step) => ({ pulse: "door", ...step })),
});
