import type { Finding, Report } from "../report.js";

/** Says what is wrong with the firmware, from the evidence of its run. */
export function diagnose(report: Pick<Report, "resets">): Finding[] {
  const reset = report.resets.find(
    ({ tripped, running }) => tripped === "timeout" && running === "sleep",
  );
  if (!reset) return [];
  const { atMs, where, explanation } = reset;
  const remedy = "Start a tick shorter than the timeout, so that the loop wakes to feed it.";
  return [
    { code: "asleep-past-watchdog", message: explanation, remedy, evidence: {}, atMs, where },
  ];
}
