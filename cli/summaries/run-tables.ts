// The tables of a run's summary.
import { isUntried } from "../../sim/engine/checks/verdict.js";
import type { Report, Statistic } from "../../sim/engine/report.js";
import type { Scenario } from "../../sim/engine/scenario.js";
import { formatDuration, formatTimestamp } from "../output/figures.js";
import { phrase } from "../output/language.js";
import { type Block, tableOf } from "./blocks.js";

/** The longest time. One that has not ended is a lower bound. */
function worst({ max }: Statistic, unfinishedMs: number | null): string {
  return unfinishedMs && unfinishedMs > (max ?? 0)
    ? phrase("summary.soFar", { unfinishedMs: formatDuration(unfinishedMs) })
    : formatDuration(max);
}

/** The columns between Posted and Peak add up to Posted. */
export function queues(report: Report): Block {
  return tableOf(phrase("summary.queue"), report.queues, [
    [phrase("summary.posted"), (queue) => queue.posted],
    [phrase("summary.taken"), (queue) => queue.taken],
    [phrase("summary.dropped"), (queue) => queue.dropped],
    [phrase("summary.rejected"), (queue) => queue.rejected],
    [phrase("summary.merged"), (queue) => queue.coalesced, "ifAny"],
    [phrase("summary.cancelled"), (queue) => queue.cancelled, "ifAny"],
    [phrase("summary.wiped"), (queue) => queue.lostOnReset, "ifAny"],
    [phrase("summary.waiting"), (queue) => queue.depth, "ifAny"],
    [phrase("summary.peak"), (queue) => queue.peakDepth],
    [phrase("summary.capacity"), (queue) => queue.capacity],
  ]);
}

export function events(report: Report): Block {
  return tableOf(phrase("summary.event"), report.events, [
    [phrase("summary.handled"), (event) => event.handled],
    [phrase("summary.overBudget"), (event) => event.overruns, "ifAny"],
    [phrase("summary.worstWait"), (event) => worst(event.waitMs, event.waitingMs)],
    [phrase("summary.worstLatency"), (event) => worst(event.latencyMs, event.waitingMs)],
    [phrase("summary.longestRun"), (event) => worst(event.durationMs, event.runningMs)],
  ]);
}

export function interrupts(report: Report): Block {
  return tableOf(phrase("summary.interrupt"), report.irqs, [
    [phrase("summary.raised"), (irq) => irq.raised],
    [phrase("summary.serviced"), (irq) => irq.serviced],
    [phrase("summary.lost"), (irq) => irq.lost],
    [phrase("summary.cleared"), (irq) => irq.cleared, "ifAny"],
    [phrase("summary.pending"), (irq) => irq.pending, "ifAny"],
    [phrase("summary.worstLatency"), (irq) => worst(irq.latencyMs, irq.waitingMs)],
    [phrase("summary.longestRun"), (irq) => worst(irq.durationMs, irq.runningMs)],
  ]);
}

export function probes(report: Report): Block {
  return tableOf(phrase("summary.probe"), report.probes, [
    [phrase("summary.answered"), (probe) => probe.responseMs.count],
    [phrase("summary.lateOrMissed"), (probe) => probe.missed],
    [phrase("summary.meanResponse"), (probe) => formatDuration(probe.responseMs.mean)],
    [phrase("summary.worstResponse"), (probe) => worst(probe.responseMs, probe.waitingMs)],
  ]);
}

function resultOf(path: string, { failures }: Report): string {
  const failure = failures.find((each) => each.path === path);
  if (!failure) return phrase("summary.held");
  return isUntried(failure) ? phrase("summary.neverTried") : phrase("summary.notHeld");
}

const firstAt = ({ firstAtMs }: { firstAtMs: number | null }): string =>
  firstAtMs === null ? "" : formatTimestamp(firstAtMs);

export function checks(report: Report): Block {
  return tableOf(phrase("summary.checkHeading"), report.checks, [
    [phrase("summary.result"), (_, name) => resultOf(`checks.${name}`, report)],
    [phrase("summary.violations"), (check) => check.violations],
    [phrase("summary.firstAt"), firstAt, "ifAny"],
  ]);
}

export function deadlines(report: Report, scenario: Scenario): Block {
  return tableOf(phrase("summary.deadlineHeading"), report.deadlines, [
    [phrase("summary.result"), (_, name) => resultOf(`deadlines.${name}`, report)],
    [phrase("summary.limit"), (_, name) => formatDuration(scenario.deadlines[name] ?? null)],
    [phrase("summary.worst"), (deadline) => formatDuration(deadline.worstMs)],
    [phrase("summary.missed"), (deadline) => deadline.missed],
    [phrase("summary.firstAt"), firstAt, "ifAny"],
  ]);
}
