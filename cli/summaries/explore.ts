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
import { grouped, type Message, message } from "../../sim/messages/message.js";
import type { Replay } from "../../sim/platform/node/save-replay.js";
import { formatDuration } from "../output/figures.js";
import { languageFlag, phrase, sayError } from "../output/language.js";
import { table } from "../output/table.js";
import { asArgument, oneLine, print } from "../output/terminal.js";
import { failedExpectation } from "./failed-expectation.js";
import { sayFailure, sayFault } from "./report-texts.js";

const MOST_BREAKS = 4;
const MOST_LATENCIES = 10;

const REASONS: Record<Margin["reason"], Message> = {
  "start-up": message("experiments.startUp"),
  neighbour: message("experiments.neighbour"),
  "run-end": message("experiments.runEnd"),
  "last-output": message("experiments.lastOutput"),
};

interface Summary {
  name: string;
  job: Job;
  exploration: Exploration;
  /** The run of the timing that broke something, if one did. */
  replayed: Outcome<Report> | undefined;
  saved: Replay | null;
}

/** To the cycle, and as `--from` and `--to` take it. With a comma, they would refuse "1,125ms". */
const instant = (atMs: number): string => `${Number(atMs.toFixed(7))}ms`;

const timing = ({ stimulus, trial }: TriedTiming): string =>
  phrase("experiments.timing", {
    step: stimulus.step,
    repeat:
      stimulus.repeat === null ? "" : phrase("experiments.repeat", { repeat: stimulus.repeat }),
    atMs: instant(trial.atMs),
  });

export function printExploration({ name, job, exploration, replayed, saved }: Summary): void {
  const { slides, skipped, asWritten } = exploration;
  const runs = slides.reduce((sum, slide) => sum + slide.runs, 0);
  print(phrase("experiments.tried", { name: oneLine(name), runs: grouped(runs) }), "bold");
  for (const slide of slides)
    print(
      `\n${covered(slide, job.program)
        .map((line) => oneLine(line))
        .join("\n")}`,
    );
  if (skipped.length > 0)
    print(phrase("experiments.stepsNotMoved", { skipped: oneLine(skipped.join(", "), 80) }));
  for (const { stimulus } of slides.filter(
    ({ stimulus }) => stimulus.repeat === stimulus.repeats,
  )) {
    const { step, repeats } = stimulus;
    const left = repeats - slides.filter((slide) => slide.stimulus.step === step).length;
    if (left > 0)
      print(
        phrase("experiments.repeatsNotMoved", {
          left: grouped(left),
          step,
          repeats: grouped(repeats),
        }),
      );
  }

  const rows = worstLatencies(exploration).map((worst) => [
    oneLine(worst.path, 50),
    formatDuration(asWritten.latenciesMs[worst.path] ?? null),
    formatDuration(worst.worstMs),
    worst.worstMs === asWritten.latenciesMs[worst.path] ? "" : timing(worst),
  ]);
  if (rows.length > 0) {
    print(
      `\n${table([[phrase("experiments.latency"), phrase("experiments.asWritten"), phrase("summary.worst"), phrase("experiments.with")], ...rows.slice(0, MOST_LATENCIES)]).join("\n")}`,
    );
  }
  const notes = [
    ...newFindings(exploration).map((finding) =>
      phrase("experiments.newFinding", { finding: timing(finding), code: finding.code }),
    ),
    job.scenario.timing === "ideal" && phrase("experiments.idealTiming"),
    !isJudged(job.scenario) && phrase("experiments.noExpectations"),
    asWritten.broken.length > 0 &&
      phrase("experiments.alreadyFails", { broken: asWritten.broken.join(", ") }),
  ].filter((note) => note !== false);
  if (notes.length > 0) print(`\n${notes.map((note) => oneLine(note)).join("\n")}`, "yellow");

  const found = nearestBreak(exploration);
  if (found && replayed) {
    print(phrase("experiments.found", { found: timing(found) }), "red");
    for (const line of failures(replayed)) print(`  ${oneLine(line, 400)}`);
  } else {
    const which = slides.some(({ margins }) => margins.length > 0)
      ? phrase("experiments.timingsThatCount")
      : phrase("experiments.theseTimings");
    print(
      phrase("experiments.noneBreaks", { which }),
      asWritten.broken.length > 0 ? undefined : "green",
    );
  }
  if (saved !== null) {
    const root = saved.root === null ? "" : ` --root ${asArgument(saved.root)}`;
    const command = `irqlab run ${asArgument(saved.path)}${root}${languageFlag()}`;
    print(phrase(found ? "experiments.replay" : "experiments.replaySlowest", { command }));
  }
}

function covered(slide: Slide, program: Program): string[] {
  const { stimulus, points, places, collisions, interrupts, breaks, margins } = slide;
  const step = stimulus.scenario.timeline[stimulus.index] as Step;
  const what = `${step.action} ${"device" in step ? step.device : ""}`.trim();
  const which =
    stimulus.repeat === null
      ? ""
      : phrase("experiments.repeatOf", {
          repeat: grouped(stimulus.repeat),
          repeats: grouped(stimulus.repeats),
        });
  const share = ({ tried, of }: Coverage): string =>
    tried === of
      ? phrase("experiments.all", { of: grouped(of) })
      : phrase("commands.doneOf", { done: grouped(tried), total: grouped(of) });
  const isPartial = [points, collisions, interrupts].some(({ tried, of }) => tried < of);
  const more = breaks.length - MOST_BREAKS;
  return [
    phrase("experiments.step", {
      step: stimulus.step,
      what,
      writtenMs: instant(stimulus.writtenMs),
      which,
    }),
    ...[
      phrase("experiments.window", { fromMs: instant(slide.fromMs), toMs: instant(slide.toMs) }),
      points.of === 0
        ? phrase("experiments.asleep")
        : phrase("experiments.landed", { points: share(points), places: share(places) }),
      interrupts.of > 0 && phrase("experiments.aimed", { interrupts: share(interrupts) }),
      collisions.of > 0 && phrase("experiments.collisions", { collisions: share(collisions) }),
      isPartial && phrase("experiments.forTheRest"),
      ...margins.map((margin) => {
        const flag = margin.side === "start" ? "--from" : "--to";
        return phrase("experiments.notCounted", {
          reasons: REASONS[margin.reason],
          flag,
          margin: stretch(margin),
        });
      }),
      ...breaks.slice(0, MOST_BREAKS).map((each) =>
        phrase("experiments.breaks", {
          stretch: stretch(each),
          where: cause(each.example.aim, program),
        }),
      ),
      more > 0 && phrase("summary.andMore", { count: more }),
    ].flatMap((line) => (line ? `  ${line}` : [])),
  ];
}

function stretch({ fromMs, toMs, broken }: Stretch): string {
  const when =
    fromMs === toMs
      ? instant(fromMs)
      : phrase("devices.fromTo", { min: instant(fromMs), max: instant(toMs) });
  return phrase("experiments.stretchFails", { when, broken: broken.join(", ") });
}

function cause(aim: Aim, program: Program): string {
  const where = aim.kind === "spread" ? null : whereIs(program, aim.point);
  if (aim.kind === "spread" || where === null) return "";
  if (aim.kind === "lands") return phrase("experiments.landing", { where });
  return phrase(
    aim.kind === "follows" ? "experiments.laterInterruptLanding" : "experiments.interruptLanding",
    { line: aim.line, where },
  );
}

function failures(replayed: Outcome<Report>): string[] {
  if (!replayed.ok) return sayError(replayed.error).split("\n");
  const report = replayed.value;
  return [
    ...report.expectations
      .filter(({ ok }) => !ok)
      .flatMap((each) => failedExpectation(each, report)),
    ...report.failures.map(sayFailure),
    ...report.faults
      .slice(0, 1)
      .map(({ message: text, where }) =>
        where
          ? phrase("experiments.faultAt", { where, text: sayFault(text) })
          : phrase("grading.fault", { message: sayFault(text) }),
      ),
  ];
}
