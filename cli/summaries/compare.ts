// What `irqlab compare` prints: the scores, the figures behind them, and at the end the verdict.

import { passed } from "../../sim/engine/expectations.js";
import type { Report } from "../../sim/engine/report.js";
import type { Comparison } from "../../sim/experiments/compare.js";
import { MEASURES } from "../../sim/experiments/measures.js";
import { VERDICT_WORDS, wordScore, wordVerdict } from "../../sim/experiments/verdict-wording.js";
import { WORDS } from "../../sim/exports/html/words.js";
import { figure } from "../output/figures.js";
import { language, phrase } from "../output/language.js";
import { table } from "../output/table.js";
import { oneLine, print } from "../output/terminal.js";
import { sayFailure, sayFault, sayFinding } from "./report-texts.js";

const JSON_VERSION = 1;

export function comparisonJson({ columns, verdict, isFair, details }: Comparison): object {
  const { result, winners, scores, unequal } = verdict;
  const always = [MEASURES.latency, MEASURES.faults].map(({ key, of }) => [
    key,
    columns.map(({ outcome }) => (outcome.ok ? of(outcome.value) : null)),
  ]);
  const byScore = Object.fromEntries(scores.map((score) => [score.key, score.winners]));
  return {
    version: JSON_VERSION,
    verdict: isFair ? { result, winners, byScore, unequal } : null,
    measures: Object.fromEntries([
      ...scores.map(({ key, values }) => [key, values]),
      ...details.map(({ measure, values }) => [measure.key, values]),
      ...always,
    ]),
    variants: columns.map(({ set, outcome }) =>
      outcome.ok ? { set, report: outcome.value } : { set, error: outcome.error.message },
    ),
  };
}

export function printComparison(name: string, comparison: Comparison): void {
  const { columns, verdict, isFair, unprobed, alike } = comparison;
  const words = WORDS[language()];
  const names = columns.map(({ label }) => label);
  print(phrase("experiments.variants", { name: oneLine(name), count: columns.length }), "bold");
  print(`\n${scoreTable(comparison, names).join("\n")}`);
  print(`\n${detailTable(comparison, names).join("\n")}`);
  for (const { label, outcome } of columns) if (outcome.ok) printProblems(label, outcome.value);
  print(`\n${VERDICT_WORDS[language()].rule.replaceAll(". ", ".\n")}`, "dim");
  if (unprobed) print(`\n${words.unprobed}`, "yellow");
  if (alike) print(`\n${words.alike}`, "yellow");

  const { headline, details } = wordVerdict(
    verdict,
    columns.map(({ set }) => set.join(" ")),
    language(),
  );
  print(`\n${isFair ? oneLine(headline, 1000) : words.noVerdict}`, "bold");
  if (isFair) for (const line of details) print(oneLine(line, 1000));
}

function scoreTable({ paths, verdict, isFair }: Comparison, names: string[]): string[] {
  const rows = verdict.scores.map((score) => [
    score.label[language()],
    ...score.values.map((value) => figure(score.unit, value)),
    isFair ? wordScore(score, names, language()) : "",
  ]);
  return table([[paths.join(", "), ...names, isFair ? WORDS[language()].better : ""], ...rows]);
}

function detailTable({ columns, details }: Comparison, names: string[]): string[] {
  const row = (label: string, cell: (report: Report) => number): (string | number)[] => [
    label,
    ...columns.map(({ outcome }) => (outcome.ok ? cell(outcome.value) : "-")),
  ];
  return table([
    [WORDS[language()].unscored, ...names],
    ...details.map(({ measure, values }) => [
      measure.label[language()],
      ...values.map((value) => figure(measure.unit, value)),
    ]),
    row(phrase("experiments.findings"), ({ findings }) => findings.length),
    row(
      phrase("summary.failedExpectations"),
      ({ expectations }) => expectations.filter(({ ok }) => !ok).length,
    ),
  ]);
}

function printProblems(label: string, report: Report): void {
  const { findings, expectations, failures, faults } = report;
  if (findings.length + failures.length === 0 && passed(report)) return;
  print(`\n${oneLine(label)}`, "bold");
  for (const each of findings) print(`  ${each.code}: ${oneLine(sayFinding(each).message)}`);
  for (const { path, ok } of expectations)
    if (!ok) print(phrase("experiments.fails", { path: oneLine(path) }));
  for (const failure of failures) print(`  ${oneLine(sayFailure(failure), 400)}`);
  for (const { message } of faults.slice(0, 1))
    print(phrase("experiments.fault", { message: oneLine(sayFault(message)) }));
}
