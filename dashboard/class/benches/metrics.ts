import { isUntried } from "../../../sim/engine/checks/verdict.js";
import { coded, editCause, toProblem } from "../../../sim/problem.js";
import type {
  Problem,
  QueueReport,
  Scenario,
  Snapshot,
  StateMessage,
} from "../../../sim/session/protocol/messages.js";
import type { Fault, RunMetrics, WallMessage } from "../protocol/messages.js";

const MAX_TARGETS = 30;
const MAX_FAULTS = 20;
export const MAX_FAILURES = 5;
const MAX_CAUSE_LENGTH = 300;

export function shortened(problem: Problem): Problem {
  const clip = (text: string): string => text.slice(0, MAX_CAUSE_LENGTH);
  const { file, line, cause } = coded(editCause(problem, clip));
  return toProblem({ file, line, cause });
}

/** Each different fault once, the latest last. */
export function distinctFaults(faults: Fault[]): Fault[] {
  const byText = new Map<string, Fault>();
  for (const { where, message: whole } of faults) {
    const message = whole.slice(0, MAX_CAUSE_LENGTH);
    const text = `${where} ${message}`;
    byText.delete(text);
    byText.set(text, { where, message });
  }
  return [...byText.values()].slice(-MAX_FAULTS);
}

export function isHanging({ underWay }: Snapshot): boolean {
  return underWay.some(({ lane }) => lane === "hung");
}

/**
 * What the wall shows of a state. Its size is bounded, whatever the firmware does. A state has only
 * the latest faults, so it needs the run's `earlierFaults`.
 */
export function metricsOf(state: StateMessage, earlierFaults: Fault[]): RunMetrics {
  const { status, behind, actualSpeed } = state.playback;
  const fill = ({ peakDepth, capacity }: QueueReport) => peakDepth / Math.max(capacity, 1);
  const [queue] = Object.values(state.queues).sort((a, b) => fill(b) - fill(a));
  const latencies = Object.values(state.events).flatMap(({ latencyMs }) => latencyMs.max ?? []);
  // The last of each code is kept, so that an injected stall never hides the student's own mistake.
  const own = state.findings.filter(({ evidence }) => !evidence.injectedMs);
  const findings = new Map([...state.findings, ...own].map((finding) => [finding.code, finding]));
  return {
    status,
    behind,
    actualSpeed,
    queue: queue
      ? { depth: queue.depth, peakDepth: queue.peakDepth, capacity: queue.capacity }
      : null,
    worstLatencyMs: latencies.length > 0 ? Math.max(...latencies) : null,
    resets: state.resets.length + state.omitted.resets,
    lost: state.lost.total,
    hanging: isHanging(state),
    faultCount: state.faults.length + state.omitted.faults,
    faults: distinctFaults([...earlierFaults, ...state.faults]),
    violated: state.failures
      .flatMap((failure) => (isUntried(failure) ? [] : failure.path))
      .slice(0, MAX_FAILURES),
    findings: [...findings.values()].map(({ code, evidence }) => ({ code, evidence })),
  };
}

function commonestFirst(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
}

function busiestHandler({ events }: StateMessage): string {
  const [busiest] = Object.entries(events).sort((a, b) => b[1].handled - a[1].handled);
  return busiest?.[0] ?? "main";
}

/** What an injection into all benches can aim at. */
export function targetsOf({ devices }: Scenario, states: StateMessage[]): WallMessage["targets"] {
  const [usual = "main"] = commonestFirst(states.map(busiestHandler));
  const common = commonestFirst(states.flatMap(({ stallTargets }) => stallTargets));
  const stall = [...new Set([usual, "main", ...common.slice(0, MAX_TARGETS)])].sort();
  const taking = (step: "press" | "pulse", type: string) =>
    Object.keys(devices).filter((name) =>
      devices[name]?.type === "custom"
        ? states.some(
            ({ models }) => Object.hasOwn(models, name) && models[name]?.steps.includes(step),
          )
        : devices[name]?.type === type,
    );
  return { usual, stall, press: taking("press", "button"), pulse: taking("pulse", "pulse") };
}
