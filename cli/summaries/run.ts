// What `irqlab run` prints: the report on about one screen, with what went wrong at the end.

import { unexpectedFailures } from "../../sim/engine/checks/verdict.js";
import type { EventRows } from "../../sim/engine/event-table.js";
import { passed } from "../../sim/engine/expectations.js";
import type { Report } from "../../sim/engine/report.js";
import type { Scenario } from "../../sim/engine/scenario.js";
import { counted, formatDuration, formatTimestamp, type Noun, percent } from "../output/figures.js";
import { phrase } from "../output/language.js";
import { oneLine, print } from "../output/terminal.js";
import { type Block, firstOf, MOST_ENTRIES, MOST_ROWS } from "./blocks.js";
import { eventTable } from "./event-table.js";
import { exerciseKey } from "./exercise.js";
import { failedExpectation } from "./failed-expectation.js";
import { sayFailure, sayFault, sayFinding, sayReset } from "./report-texts.js";
import { checks, deadlines, events, interrupts, probes, queues } from "./run-tables.js";
import { timelineNotes } from "./timeline-notes.js";

/** Output of up to this many lines is shown whole, since in a short lab it is the result. */
const SHORT_OUTPUT = 40;
const LONGEST_TEXT = 100;
const LONGEST_MESSAGE = 400;

const RESET_CAUSES = {
  "power-on": "summary.powerOnReset",
  watchdog: "summary.watchdogReset",
  external: "summary.externalReset",
  software: "summary.softwareReset",
} as const;

export function printSummary(
  name: string,
  scenario: Scenario,
  report: Report,
  rows?: EventRows,
): void {
  const { timing, seed } = scenario;
  print(
    phrase("summary.heading", {
      name,
      duration: formatDuration(report.durationMs),
      timing: phrase(timing === "ideal" ? "summary.ideal" : "summary.realistic"),
      seed,
    }),
    "bold",
  );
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
  const count = (noun: Noun, part: "checks" | "deadlines") => {
    const isOwn = ({ path }: { path: string }): boolean => path.startsWith(`${part}.`);
    const all = Object.keys(report[part]).length;
    const held = all - report.failures.filter(isOwn).length;
    return { noun, all, held, failed: failures.filter(isOwn).length };
  };
  const held = expectations.filter(({ ok }) => ok).length;
  const counts = [
    {
      noun: "expectation" as const,
      all: expectations.length,
      held,
      failed: expectations.length - held,
    },
    count("check", "checks"),
    count("deadline", "deadlines"),
  ];
  const bad = counts.flatMap(({ noun, all, failed }) =>
    failed > 0 ? phrase("commands.doneOf", { done: failed, total: counted(all, noun) }) : [],
  );
  const good = counts.flatMap(({ noun, held }) => (held > 0 ? counted(held, noun) : []));
  if (bad.length > 0) return phrase("summary.failed", { bad: bad.join(", ") });
  if (!passed(report))
    return phrase("summary.failed", { bad: counted(faults.length + omitted.faults, "fault") });
  return good.length > 0
    ? phrase("summary.passed", { good: good.join(", ") })
    : phrase("summary.done");
}

const where = (place: string | null): string => (place ? ` (${oneLine(place)})` : "");

function resets({ resets, omitted }: Report): Block {
  if (resets.length === 0) return [phrase("summary.noResets")];
  return firstOf(phrase("summary.resets"), resets, omitted.resets, (reset) => [
    phrase("summary.reset", {
      at: formatTimestamp(reset.atMs),
      cause: phrase(RESET_CAUSES[reset.cause]),
      running: oneLine(reset.running, LONGEST_TEXT),
      where: where(reset.injected ? phrase("summary.injectedStall") : reset.where),
    }),
    `  ${oneLine(sayReset(reset), LONGEST_MESSAGE)}`,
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
  const harmless = lost.harmless > 0 ? phrase("summary.harmless", { harmless: lost.harmless }) : "";
  const places: [number, string][] = [
    [lost.latch, phrase("summary.lostAtLatch", { irqs: names(irqs, (irq) => irq.lost), harmless })],
    [
      lost.queue,
      phrase("summary.lostAtQueue", {
        queues: names(queues, (queue) => queue.dropped + queue.rejected),
      }),
    ],
    [lost.uart, phrase("summary.lostInUart")],
    [lost.reset, phrase("summary.lostOnReset")],
  ];
  return [
    phrase("summary.lostTotal", { total: lost.total }),
    ...places.filter(([count]) => count > 0).map(([count, place]) => `  ${count} ${place}`),
  ];
}

function load({ cpu, watchdog, frames }: Report): Block {
  const { timeoutMs, maxGapMs, armedFraction, feedsFromIsr } = watchdog;
  const fed = [
    phrase("summary.timeout", { timeoutMs: formatDuration(timeoutMs) }),
    phrase("summary.unfed", { maxGapMs: formatDuration(maxGapMs) }),
    phrase("summary.armed", { armedFraction: percent(armedFraction) }),
    ...(feedsFromIsr > 0
      ? [phrase("summary.fedFromIsr", { feedsFromIsr: counted(feedsFromIsr, "feed") })]
      : []),
  ];
  const lines = [
    phrase("summary.cpu", {
      isr: percent(cpu.isr),
      main: percent(cpu.main),
      sleep: percent(cpu.sleep),
    }),
    `Watchdog: ${timeoutMs === null ? phrase("summary.neverStarted") : fed.join(", ")}`,
  ];
  const { drawn, missed, notResponding } = frames;
  if (drawn + missed + notResponding > 0) {
    const hung =
      notResponding > 0
        ? phrase("summary.notResponding", { notResponding: counted(notResponding, "time") })
        : "";
    lines.push(phrase("summary.frames", { drawn, missed, hung }));
  }
  return lines;
}

const outputShown = (lines: number): number => (lines <= SHORT_OUTPUT ? lines : MOST_ENTRIES);

function marks({ marks, omitted }: Report): Block {
  const show = ({ atMs, text }: Report["marks"][number]): Block => [
    `${formatTimestamp(atMs)}: ${oneLine(text, LONGEST_TEXT)}`,
  ];
  return firstOf(phrase("summary.marks"), marks, omitted.marks, show, outputShown(marks.length));
}

function displays({ devices }: Report): Block {
  return Object.entries(devices).flatMap(([name, { text }]) =>
    text === undefined
      ? []
      : [
          phrase("summary.shows", { name: oneLine(name) }),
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
    phrase("summary.serial", {
      characters: counted([...serial].length + omitted.serial, "character"),
    }),
    ...lines.slice(0, most).map((line) => `  ${oneLine(line, LONGEST_TEXT)}`),
    ...more,
  ];
}

function faults({ faults, omitted }: Report): Block {
  return firstOf(phrase("summary.faultsHeading"), faults, omitted.faults, (fault) => [
    `${formatTimestamp(fault.atMs)}: ${oneLine(sayFault(fault.message), LONGEST_MESSAGE)}${where(fault.where)}`,
  ]);
}

function findings({ findings }: Report): Block {
  if (findings.length === 0) return [];
  return [
    phrase("summary.findings", { count: findings.length }),
    ...findings.flatMap((finding) => {
      const { title, message, remedy } = sayFinding(finding);
      const at = formatTimestamp(finding.atMs);
      return [
        phrase("summary.finding", { title, code: finding.code, at, where: where(finding.where) }),
        `    ${oneLine(message, LONGEST_MESSAGE)}`,
        phrase("summary.remedy", { remedy: oneLine(remedy, LONGEST_MESSAGE) }),
      ];
    }),
  ];
}

function failures({ failures }: Report): Block {
  if (failures.length === 0) return [];
  const lines = failures.slice(0, MOST_ROWS).map(sayFailure);
  if (failures.length > MOST_ROWS)
    lines.push(phrase("summary.andMore", { count: failures.length - MOST_ROWS }));
  return [
    phrase("summary.failedOverTime"),
    ...lines.map((line) => `  ${oneLine(line, LONGEST_MESSAGE)}`),
  ];
}

function expectations(report: Report): Block {
  const failed = report.expectations.filter(({ ok }) => !ok);
  if (failed.length === 0) return [];
  const lines = failed.flatMap((each) => failedExpectation(each, report));
  return [
    phrase("summary.failedExpectations"),
    ...lines.map((line) => `  ${oneLine(line, LONGEST_MESSAGE)}`),
  ];
}
