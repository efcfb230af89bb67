import type { QueueReport, StateMessage } from "../messages.js";
import type { Vitals } from "./messages.js";

/** What the wall shows of a state. Its size is bounded, whatever the firmware does. */
export function vitalsOf(state: StateMessage): Vitals {
  const { status, behind, actualSpeed } = state.playback;
  const fill = ({ peakDepth, capacity }: QueueReport) => peakDepth / capacity;
  const [queue] = Object.values(state.queues).sort((a, b) => fill(b) - fill(a));
  const latencies = Object.values(state.events).flatMap(({ latencyMs }) => latencyMs.max ?? []);
  const findings = new Map(state.findings.map(({ code, evidence }) => [code, { code, evidence }]));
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
    findings: [...findings.values()],
  };
}
