// What `irqlab run` prints: the report on about one screen, with what went wrong at the end.

import { isUntried, unexpectedFailures } from "../../sim/engine/checks/verdict.js";
import type { EventRows } from "../../sim/engine/event-table.js";
import { passed } from "../../sim/engine/expectations.js";
import type { Report, Statistic } from "../../sim/engine/report.js";
import type { Scenario } from "../../sim/engine/scenario.js";
import { counted, formatDuration, formatTimestamp, percent } from "../output/figures.js";
import { table } from "../output/table.js";
import { oneLine, print } from "../output/terminal.js";
import { eventTable } from "./event-table.js";
import { exerciseKey } from "./exercise.js";
import { failedExpectation } from "./failed-expectation.js";
import { timelineNotes } from "./timeline-notes.js";

/** Lines, or none for what the run did not have. */
type Block = string[];

const MOST_ENTRIES = 5;
/** Output of up to this many lines is shown whole, since in a short lab it is the result. */
const SHORT_OUTPUT = 40;
const MOST_ROWS = 16;
const LONGEST_TEXT = 100;
const LONGEST_MESSAGE = 400;

export function printSummary(
  name: string,
  scenario: Scenario,
  report: Report,
  rows?: EventRows,
): void {
  const { timing, seed } = scenario;
  print(`${name}: ${formatDuration(report.durationMs)}, ${timing} timing, seed ${seed}`, "bold");
  const eventRows = (): Block => (rows ? eventTable(rows) : []);
  const parts = [
    resets,
    lost,
    queues,
    events,
    eventRows,
    interrupts,
    probes,
    checks,
    deadlines,
    load,
    marks,
    displays,
    serial,
    faults,
    findings,
    failures,
    expectations,
  ];
  const key = scenario.exercise ? exerciseKey(scenario.exercise) : [];
  // An exercise's key says what its marks and output do, and its interrupts are not the point.
  const ofExercise: typeof parts = [
    () => key,
    queues,
    events,
    eventRows,
    checks,
    deadlines,
    faults,
    failures,
    expectations,
  ];
  for (const block of (key.length > 0 ? ofExercise : parts).map((part) => part(report, scenario))) {
    if (block.length > 0) print(`\n${block.join("\n")}`);
  }
  const notes = timelineNotes(scenario).slice(0, MOST_ENTRIES);
  if (notes.length > 0) print(`\n${notes.join("\n")}`, "yellow");
  print(`\n${verdict(report)}`, passed(report) ? "green" : "red");
}

function verdict(report: Report): string {
  const { expectations, faults, omitted } = report;
  const failures = unexpectedFailures(report);
  /** One that fails as an expectation says it will is neither passed nor failed. */
  const count = (noun: string, part: "checks" | "deadlines") => {
    const isOwn = ({ path }: { path: string }): boolean => path.startsWith(`${part}.`);
    const all = Object.keys(report[part]).length;
    const held = all - report.failures.filter(isOwn).length;
    return { noun, all, held, failed: failures.filter(isOwn).length };
  };
  const held = expectations.filter(({ ok }) => ok).length;
  const counts = [
    { noun: "expectation", all: expectations.length, held, failed: expectations.length - held },
    count("check", "checks"),
    count("deadline", "deadlines"),
  ];
  const bad = counts.flatMap(({ noun, all, failed }) =>
    failed > 0 ? `${failed} of ${counted(all, noun)}` : [],
  );
  const good = counts.flatMap(({ noun, held }) => (held > 0 ? counted(held, noun) : []));
  if (bad.length > 0) return `Failed: ${bad.join(", ")}.`;
  if (!passed(report)) return `Failed: ${counted(faults.length + omitted.faults, "fault")}.`;
  return good.length > 0
    ? `Passed: ${good.join(", ")}.`
    : "Done. The scenario has no expectations.";
}

const where = (place: string | null): string => (place ? ` (${oneLine(place)})` : "");

/** The longest time. One that has not ended is a lower bound. */
function worst({ max }: Statistic, unfinishedMs: number | null): string {
  return unfinishedMs && unfinishedMs > (max ?? 0)
    ? `${formatDuration(unfinishedMs)} so far`
    : formatDuration(max);
}

/** A heading with the count, the first few entries, and how many more there are. */
function firstOf<T>(
  title: string,
  entries: T[],
  omitted: number,
  show: (entry: T) => Block,
  most = MOST_ENTRIES,
): Block {
  const total = entries.length + omitted;
  if (total === 0) return [];
  const lines = entries.slice(0, most).flatMap(show);
  if (total > most) lines.push(`… and ${total - most} more`);
  return [`${title}: ${total}`, ...lines.map((line) => `  ${line}`)];
}

/** Gives a cell for each entry. One that is `ifAny` is left out while it would hold only zeros. */
type Column<T> = [
  heading: string,
  cell: (entry: T, name: string) => string | number,
  shown?: "ifAny",
];

function tableOf<T>(title: string, entries: Record<string, T>, all: Column<T>[]): Block {
  const named = Object.entries(entries);
  if (named.length === 0) return [];
  const columns = all.filter(
    ([, cell, shown]) => !shown || named.some(([name, entry]) => cell(entry, name)),
  );
  const rows = named
    .slice(0, MOST_ROWS)
    .map(([name, entry]) => [oneLine(name, 40), ...columns.map(([, cell]) => cell(entry, name))]);
  const more = named.length > MOST_ROWS ? [`… and ${named.length - MOST_ROWS} more`] : [];
  return [...table([[title, ...columns.map(([heading]) => heading)], ...rows]), ...more];
}

function resets({ resets, omitted }: Report): Block {
  if (resets.length === 0) return ["Resets: 0"];
  return firstOf("Resets", resets, omitted.resets, (reset) => [
    `${formatTimestamp(reset.atMs)}: ${reset.cause} reset in ${oneLine(reset.running, LONGEST_TEXT)}${where(reset.injected ? "injected stall" : reset.where)}`,
    `  ${oneLine(reset.explanation, LONGEST_MESSAGE)}`,
  ]);
}

function lost({ lost, irqs, queues }: Report): Block {
  const names = <T>(entries: Record<string, T>, loses: (entry: T) => number): string =>
    oneLine(
      Object.entries(entries)
        .flatMap(([name, entry]) => (loses(entry) > 0 ? [name] : []))
        .join(", "),
      LONGEST_TEXT,
    );
  const harmless = lost.harmless > 0 ? `, of which ${lost.harmless} cost nothing` : "";
  const places: [number, string][] = [
    [lost.latch, `at a latch that was already set (${names(irqs, (irq) => irq.lost)})${harmless}`],
    [lost.queue, `at a full queue (${names(queues, (queue) => queue.dropped + queue.rejected)})`],
    [lost.uart, "in the UART, overwritten before they were read"],
    [lost.reset, "wiped by a reset while waiting"],
  ];
  return [
    `Lost: ${lost.total}`,
    ...places.filter(([count]) => count > 0).map(([count, place]) => `  ${count} ${place}`),
  ];
}

/** The columns between Posted and Peak add up to Posted. */
function queues(report: Report): Block {
  return tableOf("Queue", report.queues, [
    ["Posted", (queue) => queue.posted],
    ["Taken", (queue) => queue.taken],
    ["Dropped", (queue) => queue.dropped],
    ["Rejected", (queue) => queue.rejected],
    ["Merged", (queue) => queue.coalesced, "ifAny"],
    ["Cancelled", (queue) => queue.cancelled, "ifAny"],
    ["Wiped", (queue) => queue.lostOnReset, "ifAny"],
    ["Waiting", (queue) => queue.depth, "ifAny"],
    ["Peak", (queue) => queue.peakDepth],
    ["Capacity", (queue) => queue.capacity],
  ]);
}

function events(report: Report): Block {
  return tableOf("Event", report.events, [
    ["Handled", (event) => event.handled],
    ["Over budget", (event) => event.overruns, "ifAny"],
    ["Worst wait", (event) => worst(event.waitMs, event.waitingMs)],
    ["Worst latency", (event) => worst(event.latencyMs, event.waitingMs)],
    ["Longest run", (event) => worst(event.durationMs, event.runningMs)],
  ]);
}

function interrupts(report: Report): Block {
  return tableOf("Interrupt", report.irqs, [
    ["Raised", (irq) => irq.raised],
    ["Serviced", (irq) => irq.serviced],
    ["Lost", (irq) => irq.lost],
    ["Cleared", (irq) => irq.cleared, "ifAny"],
    ["Pending", (irq) => irq.pending, "ifAny"],
    ["Worst latency", (irq) => worst(irq.latencyMs, irq.waitingMs)],
    ["Longest run", (irq) => worst(irq.durationMs, irq.runningMs)],
  ]);
}

function probes(report: Report): Block {
  return tableOf("Probe", report.probes, [
    ["Answered", (probe) => probe.responseMs.count],
    ["Late or missed", (probe) => probe.missed],
    ["Mean response", (probe) => formatDuration(probe.responseMs.mean)],
    ["Worst response", (probe) => worst(probe.responseMs, probe.waitingMs)],
  ]);
}

function resultOf(path: string, { failures }: Report): string {
  const failure = failures.find((each) => each.path === path);
  if (!failure) return "ok";
  return isUntried(failure) ? "never tried" : "failed";
}

const firstAt = ({ firstAtMs }: { firstAtMs: number | null }): string =>
  firstAtMs === null ? "" : formatTimestamp(firstAtMs);

function checks(report: Report): Block {
  return tableOf("Check", report.checks, [
    ["Result", (_, name) => resultOf(`checks.${name}`, report)],
    ["Violations", (check) => check.violations],
    ["First at", firstAt, "ifAny"],
  ]);
}

function deadlines(report: Report, scenario: Scenario): Block {
  return tableOf("Deadline", report.deadlines, [
    ["Result", (_, name) => resultOf(`deadlines.${name}`, report)],
    ["Limit", (_, name) => formatDuration(scenario.deadlines[name] ?? null)],
    ["Worst", (deadline) => formatDuration(deadline.worstMs)],
    ["Missed", (deadline) => deadline.missed],
    ["First at", firstAt, "ifAny"],
  ]);
}

function load({ cpu, watchdog, frames }: Report): Block {
  const { timeoutMs, maxGapMs, armedFraction, feedsFromIsr } = watchdog;
  const fed = [
    `timeout ${formatDuration(timeoutMs)}`,
    `unfed for ${formatDuration(maxGapMs)} at most`,
    `running ${percent(armedFraction)} of the time`,
    ...(feedsFromIsr > 0 ? [`${counted(feedsFromIsr, "feed")} from an ISR`] : []),
  ];
  const lines = [
    `CPU: ${percent(cpu.isr)} in ISRs, ${percent(cpu.main)} in main, ${percent(cpu.sleep)} asleep`,
    `Watchdog: ${timeoutMs === null ? "never started" : fed.join(", ")}`,
  ];
  const { drawn, missed, notResponding } = frames;
  if (drawn + missed + notResponding > 0) {
    const hung = notResponding > 0 ? `, not responding ${counted(notResponding, "time")}` : "";
    lines.push(`Frames: ${drawn} drawn, ${missed} missed${hung}`);
  }
  return lines;
}

const outputShown = (lines: number): number => (lines <= SHORT_OUTPUT ? lines : MOST_ENTRIES);

function marks({ marks, omitted }: Report): Block {
  const show = ({ atMs, text }: Report["marks"][number]): Block => [
    `${formatTimestamp(atMs)}: ${oneLine(text, LONGEST_TEXT)}`,
  ];
  return firstOf("Marks", marks, omitted.marks, show, outputShown(marks.length));
}

function displays({ devices }: Report): Block {
  return Object.entries(devices).flatMap(([name, { text }]) =>
    text === undefined
      ? []
      : [
          `${oneLine(name)} shows`,
          ...text.split("\n", MOST_ROWS).map((row) => `  ${oneLine(row, LONGEST_TEXT)}`),
        ],
  );
}

function serial({ serial, omitted }: Report): Block {
  if (serial === "") return [];
  const lines = serial.replace(/\r?\n$/, "").split(/\r?\n/);
  const most = outputShown(lines.length);
  const more = lines.length > most || omitted.serial > 0 ? ["  …"] : [];
  return [
    `Serial output: ${counted([...serial].length + omitted.serial, "character")}`,
    ...lines.slice(0, most).map((line) => `  ${oneLine(line, LONGEST_TEXT)}`),
    ...more,
  ];
}

function faults({ faults, omitted }: Report): Block {
  return firstOf("Faults", faults, omitted.faults, (fault) => [
    `${formatTimestamp(fault.atMs)}: ${oneLine(fault.message, LONGEST_MESSAGE)}${where(fault.where)}`,
  ]);
}

function findings({ findings }: Report): Block {
  if (findings.length === 0) return [];
  return [
    `Findings: ${findings.length}`,
    ...findings.flatMap((finding) => [
      `  ${finding.code} at ${formatTimestamp(finding.atMs)}${where(finding.where)}`,
      `    ${oneLine(finding.message, LONGEST_MESSAGE)}`,
      `    Remedy: ${oneLine(finding.remedy, LONGEST_MESSAGE)}`,
    ]),
  ];
}

function failures({ failures }: Report): Block {
  if (failures.length === 0) return [];
  const lines = failures.slice(0, MOST_ROWS).map(({ path, message }) => `${path}: ${message}`);
  if (failures.length > MOST_ROWS) lines.push(`… and ${failures.length - MOST_ROWS} more`);
  return ["Failed over time", ...lines.map((line) => `  ${oneLine(line, LONGEST_MESSAGE)}`)];
}

function expectations(report: Report): Block {
  const failed = report.expectations.filter(({ ok }) => !ok);
  if (failed.length === 0) return [];
  const lines = failed.flatMap((each) => failedExpectation(each, report));
  return ["Failed expectations", ...lines.map((line) => `  ${oneLine(line, LONGEST_MESSAGE)}`)];
}
