// What `irqlab explore` prints: exactly what it covered, the worst latencies, and what broke.

import { isJudged } from "../../sim/engine/checks/verdict.js";
import { type Program, whereIs } from "../../sim/engine/program.js";
import type { Report } from "../../sim/engine/report.js";
import type { Step } from "../../sim/engine/scenario.js";
import type { Job } from "../../sim/engine/simulation.js";
import type { Stretch } from "../../sim/experiments/explore/breaks.js";
import type { Aim } from "../../sim/experiments/explore/collision.js";
import type { Coverage, Exploration, Slide } from "../../sim/experiments/explore/explore.js";
import type { Margin } from "../../sim/experiments/explore/margins.js";
import {
  nearestBreak,
  newFindings,
  type TriedTiming,
  worstLatencies,
} from "../../sim/experiments/explore/results.js";
import type { Outcome } from "../../sim/host/pool.js";
import type { Replay } from "../../sim/platform/node/save-replay.js";
import { grouped } from "../../sim/scenario/limits.js";
import { formatDuration } from "../output/figures.js";
import { table } from "../output/table.js";
import { asArgument, oneLine, print } from "../output/terminal.js";
import { failedExpectation } from "./failed-expectation.js";

const MOST_BREAKS = 4;
const MOST_LATENCIES = 10;

const REASONS: Record<Margin["reason"], string> = {
  "start-up": "as firmware is still starting",
  neighbour: "being too close to the device's next or last stimulus",
  "run-end": "as a longer run passes",
  "last-output": "being too late for firmware's last output",
};

interface Summary {
  name: string;
  job: Job;
  exploration: Exploration;
  /** The run of the timing that broke something, if one did. */
  replayed: Outcome<Report> | undefined;
  saved: Replay | null;
}

/** To the cycle, and as a scenario would write it. */
const instant = (atMs: number): string => `${Number(atMs.toFixed(7))}ms`;

const timing = ({ stimulus, trial }: TriedTiming): string =>
  `step ${stimulus.step}${stimulus.repeat === null ? "" : ` (repeat ${stimulus.repeat})`} at ${instant(trial.atMs)}`;

export function printExploration({ name, job, exploration, replayed, saved }: Summary): void {
  const { slides, skipped, asWritten } = exploration;
  const runs = slides.reduce((sum, slide) => sum + slide.runs, 0);
  print(`${oneLine(name)}: ${grouped(runs)} timings tried, moving one stimulus at a time`, "bold");
  for (const slide of slides)
    print(
      `\n${covered(slide, job.program)
        .map((line) => oneLine(line))
        .join("\n")}`,
    );
  if (skipped.length > 0)
    print(`\nNot moved: steps ${oneLine(skipped.join(", "), 80)}. Choose one with --step.`);
  for (const { stimulus } of slides.filter(
    ({ stimulus }) => stimulus.repeat === stimulus.repeats,
  )) {
    const { step, repeats } = stimulus;
    const left = repeats - slides.filter((slide) => slide.stimulus.step === step).length;
    if (left > 0)
      print(`\nNot moved: ${grouped(left)} of step ${step}'s ${grouped(repeats)} repeats.`);
  }

  const rows = worstLatencies(exploration).map((worst) => [
    oneLine(worst.path, 50),
    formatDuration(asWritten.latenciesMs[worst.path] ?? null),
    formatDuration(worst.worstMs),
    worst.worstMs === asWritten.latenciesMs[worst.path] ? "" : timing(worst),
  ]);
  if (rows.length > 0) {
    print(
      `\n${table([["Latency", "As written", "Worst", "With"], ...rows.slice(0, MOST_LATENCIES)]).join("\n")}`,
    );
  }
  const notes = [
    ...newFindings(exploration).map(
      (finding) => `With ${timing(finding)}, there is a finding: ${finding.code}.`,
    ),
    job.scenario.timing === "ideal" &&
      "With ideal timing, no interrupt lands between two statements. Try --set timing=realistic.",
    !isJudged(job.scenario) &&
      'The scenario has no expectations, so only a fault can fail it. Say what must hold under "expect", "checks" or "deadlines".',
    asWritten.broken.length > 0 &&
      `As it is written, it already fails ${asWritten.broken.join(", ")}.`,
  ].filter((note) => note !== false);
  if (notes.length > 0) print(`\n${notes.map((note) => oneLine(note)).join("\n")}`, "yellow");

  const found = nearestBreak(exploration);
  if (found && replayed) {
    print(`\nFound: it fails with ${timing(found)}.`, "red");
    for (const line of failures(replayed)) print(`  ${oneLine(line, 400)}`);
  } else {
    const which = slides.some(({ margins }) => margins.length > 0)
      ? "the timings that count"
      : "these timings";
    print(
      `\nNone of ${which} breaks an expectation.`,
      asWritten.broken.length > 0 ? undefined : "green",
    );
  }
  if (saved !== null) {
    const root = saved.root === null ? "" : ` --root ${asArgument(saved.root)}`;
    const command = `irqlab run ${asArgument(saved.path)}${root}`;
    print(`Replay ${found ? "it" : "the slowest"} with: ${command}`);
  }
}

function covered(slide: Slide, program: Program): string[] {
  const { stimulus, points, places, collisions, interrupts, breaks, margins } = slide;
  const step = stimulus.scenario.timeline[stimulus.index] as Step;
  const what = `${step.action} ${"device" in step ? step.device : ""}`.trim();
  const which =
    stimulus.repeat === null
      ? ""
      : `, repeat ${grouped(stimulus.repeat)} of ${grouped(stimulus.repeats)}`;
  const share = ({ tried, of }: Coverage): string =>
    `${tried === of ? "all" : `${grouped(tried)} of`} ${grouped(of)}`;
  const isPartial = [points, collisions, interrupts].some(({ tried, of }) => tried < of);
  const more = breaks.length - MOST_BREAKS;
  return [
    `Step ${stimulus.step} (${what} at ${instant(stimulus.writtenMs)}${which})`,
    ...[
      `Window: ${instant(slide.fromMs)} to ${instant(slide.toMs)}`,
      points.of === 0
        ? "Without it the CPU sleeps all through the window, so there is no code to interrupt"
        : `Landed at ${share(points)} preemption points, and ${share(places)} distinct places`,
      interrupts.of > 0 && `Aimed ${share(interrupts)} interrupts that it causes later`,
      collisions.of > 0 && `Tried ${share(collisions)} collisions of its aftermath with other code`,
      isPartial && "For the rest, raise --runs, or narrow the window with --from and --to",
      ...margins.map((margin) => {
        const flag = margin.side === "start" ? "--from" : "--to";
        return `Not counted, ${REASONS[margin.reason]} (${flag} counts it): ${stretch(margin)}`;
      }),
      ...breaks
        .slice(0, MOST_BREAKS)
        .map((each) => `Breaks: ${stretch(each)}${cause(each.example.aim, program)}`),
      more > 0 && `… and ${more} more`,
    ].flatMap((line) => (line ? `  ${line}` : [])),
  ];
}

function stretch({ fromMs, toMs, broken }: Stretch): string {
  const when = fromMs === toMs ? instant(fromMs) : `${instant(fromMs)} to ${instant(toMs)}`;
  return `${when} fails ${broken.join(", ")}`;
}

function cause(aim: Aim, program: Program): string {
  const where = aim.kind === "spread" ? null : whereIs(program, aim.point);
  if (aim.kind === "spread" || where === null) return "";
  if (aim.kind === "lands") return `, landing at ${where}`;
  return `, ${aim.kind === "follows" ? "its later " : ""}${aim.line} interrupt landing at ${where}`;
}

function failures(replayed: Outcome<Report>): string[] {
  if (!replayed.ok) return replayed.error.message.split("\n");
  const report = replayed.value;
  return [
    ...report.expectations
      .filter(({ ok }) => !ok)
      .flatMap((each) => failedExpectation(each, report)),
    ...report.failures.map(({ path, message }) => `${path}: ${message}`),
    ...report.faults
      .slice(0, 1)
      .map(({ message, where }) => `fault${where ? ` at ${where}` : ""}: ${message}`),
  ];
}
