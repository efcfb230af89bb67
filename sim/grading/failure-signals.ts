// The signals around the checks that cost a submission points. Grading keeps no facts, so each run
// with such a check is made once more, up to the last moment that is drawn.
import type { Failure } from "../engine/checks/failure.js";
import { isUntried } from "../engine/checks/verdict.js";
import type { Program } from "../engine/program.js";
import type { Scenario, Timing } from "../engine/scenario.js";
import { SignalRecorder, type Signals } from "../exports/signals.js";
import type { EngineHost } from "../host/engine-host.js";
import { runJob } from "../host/run.js";
import { groupBy } from "../lab/group-by.js";
import { countedFailures } from "./counted.js";
import { type Result, scenarioOf } from "./judge.js";
import { runKey } from "./shared-runs.js";

/** The earliest failures of an entry. Later ones often follow from those. */
const MOST_DRAWN = 2;

export async function signalsOf(
  results: readonly Result[],
  programs: Map<Timing, Program>,
  host: EngineHost,
): Promise<Map<Failure, Signals>> {
  const wanted = results.flatMap((result) => {
    if (!("report" in result)) return [];
    const scenario = scenarioOf(result);
    return countedFailures(result.report)
      .filter((failure) => !isUntried(failure))
      .sort((a, b) => Number(a.atMs) - Number(b.atMs))
      .slice(0, MOST_DRAWN)
      .map((failure) => ({ failure, scenario, recorder: recorderFor(failure, scenario) }));
  });

  const signals = new Map<Failure, Signals>();
  for (const group of groupBy(wanted, ({ scenario }) => runKey(scenario)).values()) {
    const { scenario } = group[0] as (typeof wanted)[number];
    const durationMs = Math.max(...group.map(({ recorder }) => recorder.window[1]));
    const job = {
      scenario: { ...scenario, durationMs, expect: {}, checks: {}, deadlines: {} },
      program: programs.get(scenario.timing) as Program,
    };
    try {
      await runJob(job, {
        host,
        onFact(fact) {
          for (const { recorder } of group) recorder.see(fact);
        },
      });
      for (const { failure, recorder } of group) signals.set(failure, recorder.finish());
    } catch {
      // A run with facts is slower, and may pass a limit. The grade stands, and so does the sentence.
    }
  }
  return signals;
}

function recorderFor(failure: Failure, { checks, durationMs }: Scenario): SignalRecorder {
  const [, check] =
    Object.entries(checks).find(([name]) => `checks.${name}` === failure.path) ?? [];
  return new SignalRecorder(failure, check, durationMs);
}
