// What `irqlab sweep` prints: a table, plots, and at the end the values at which problems start.

import { MEASURES, type Measure, OVER_TIME } from "../../sim/experiments/measures.js";
import { wordOnsets } from "../../sim/experiments/onsets.js";
import {
  type Sweep,
  type SweepPoint,
  seedsWith,
  tableMeasures,
} from "../../sim/experiments/sweep.js";
import { WORDS } from "../../sim/exports/html/words.js";
import { message } from "../../sim/messages/message.js";
import { chart } from "../output/chart.js";
import { counted, figure } from "../output/figures.js";
import { decimal, language, phrase, say } from "../output/language.js";
import { table } from "../output/table.js";
import { oneLine, print } from "../output/terminal.js";

const { response, unanswered, latency, lost, peakDepth, unfed, cpuAwake } = MEASURES;
/** So that the table fits a terminal. */
const SHORT_LABELS = new Map([
  [response, message("experiments.response")],
  [unanswered, message("experiments.unanswered")],
  [latency, message("experiments.latency")],
  [peakDepth, message("experiments.depth")],
  [lost, message("experiments.lost")],
  [unfed, message("experiments.unfed")],
  [cpuAwake, message("experiments.awake")],
  [OVER_TIME.violatedChecks, message("experiments.checks")],
  [OVER_TIME.missedDeadlines, message("experiments.deadlines")],
]);

export function printSweep(name: string, sweep: Sweep): void {
  const { path, seeds, points, onsets, asked, judged, flat } = sweep;
  const measures = tableMeasures(sweep);
  const size = `${counted(points.length, "value")}${seeds > 1 ? phrase("experiments.timesSeeds", { seeds }) : ""}`;
  print(`${oneLine(name)}: ${oneLine(path)}, ${size}`, "bold");
  const rows = points.map((point) => [
    decimal(point.value),
    ...measures.map(({ key, unit }) => figure(unit, point.figures[key])),
    ...(judged ? [failures(point)] : []),
  ]);
  const headings = measures.map((measure) =>
    say(SHORT_LABELS.get(measure) ?? measure.label[language()]),
  );
  print(
    `\n${table([[phrase("experiments.value"), ...headings, ...(judged ? [phrase("experiments.failed")] : [])], ...rows]).join("\n")}`,
  );
  print(seeds > 1 ? WORDS[language()].overSeeds : phrase("experiments.worstOfRun"), "dim");

  if (onsets.queue || onsets.watchdog) print(WORDS[language()].survivors, "dim");

  const has = ({ key }: Measure): boolean => points.some(({ figures }) => figures[key]);
  const times = [response, latency].filter(has);
  const usual = [...(times.length > 0 ? times : [cpuAwake]), lost, OVER_TIME.missedDeadlines];
  for (const measure of (asked.length > 0 ? asked : usual).filter(has)) printChart(sweep, measure);
  for (const { key } of asked) {
    if (points.every(({ figures }) => figures[key] === null)) {
      print(phrase("experiments.noNumber", { key: oneLine(key) }), "yellow");
    }
  }
  if (flat) print(`\n${WORDS[language()].flat}`, "yellow");
  print();
  for (const { trouble, text } of wordOnsets(sweep, language())) {
    print(oneLine(text), onsets[trouble] ? "yellow" : undefined);
  }
}

function failures(point: SweepPoint): string | number {
  return point.runs.some(({ error }) => error !== undefined) ? "-" : seedsWith("failure", point);
}

function printChart({ points, onsets }: Sweep, { key, label, unit }: Measure): void {
  const flagged = [
    { flag: "W", value: onsets.watchdog?.first, meaning: phrase("experiments.watchdogBites") },
    { flag: "Q", value: onsets.queue?.first, meaning: phrase("experiments.queueGivesWay") },
  ].filter(({ value }) => value !== undefined);
  const columns = points.map(({ value, figures }) => ({
    label: oneLine(decimal(value)),
    value: figures[key] ?? null,
    flags: flagged.flatMap((each) => (each.value === value ? each.flag : [])).join(""),
  }));
  const legend = flagged.map(({ flag, meaning }) => `${flag}: ${meaning}`).join(", ");
  print(`\n${oneLine(label[language()])}${legend && ` (${legend})`}`);
  print(chart(columns, (value) => figure(unit, value)).join("\n"));
}
