import type { Command } from "commander";
import { passed } from "../../sim/engine/expectations.js";
import type { Report } from "../../sim/engine/report.js";
import type { Comparison } from "../../sim/experiments/compare.js";
import { type Language, WORDS } from "../../sim/exports/html/words.js";
import { EXIT } from "../exit.js";
import { figure } from "../figures.js";
import {
  languageOption,
  rootOption,
  sandboxOption,
  scenarioArgument,
  setOption,
  varyOption,
} from "../options.js";
import { withProgress } from "../progress.js";
import { table } from "../table.js";
import { oneLine, print, printError, printJson } from "../terminal.js";
import { printWritten, save } from "../written.js";

const JSON_VERSION = 1;

interface Options {
  vary: string[];
  set?: string[];
  json?: true;
  html?: string;
  lang: Language;
  sandbox?: true;
  root?: string;
}

export function addCompare(program: Command): void {
  program
    .command("compare")
    .description("run variants of a scenario on the same stimuli, and print one table")
    .addArgument(scenarioArgument())
    .addOption(varyOption("a,b", "what differs, as in params.isr=enqueue,heavy; may be repeated"))
    .addOption(setOption())
    .option("--json", "print the table and each variant's report as JSON")
    .option("--html <file>", "write a report to hand in")
    .addOption(languageOption())
    .addOption(sandboxOption())
    .addOption(rootOption())
    .action(run);
}

async function run(name: string, options: Options): Promise<void> {
  const { vary, set, json, html, lang, sandbox, root } = options;
  const { Variants } = await import("../../sim/experiments/variant.js");
  const { compare, loadContenders } = await import("../../sim/experiments/compare.js");
  const { checkDestinations } = await import("../../sim/exports/destination.js");
  const { History } = await import("../../sim/engine/history.js");
  const { comparePage } = await import("../../sim/exports/html/compare-page.js");
  const { withPool } = await import("../../sim/host/pool.js");

  const field = await loadContenders(new Variants(name, set, sandbox, root), vary);
  checkDestinations(
    { html },
    field.contenders.flatMap(({ inputs }) => inputs),
  );
  const histories = field.contenders.map(({ job }) => new History(job.scenario.durationMs));
  const comparison = await withProgress("Comparing", (show) =>
    withPool((pool) =>
      compare(pool, field, {
        onProgress: (done, total) => show(done / total, `${done} of ${total}`),
        onFact: html === undefined ? undefined : (column, fact) => histories[column]?.see(fact),
      }),
    ),
  );
  await save(html, () => comparePage(comparison, histories, lang));
  if (json) printJson(asJson(comparison));
  else {
    printComparison(name, comparison);
    printWritten([html]);
  }
  for (const { label, outcome } of comparison.columns) {
    if (outcome.ok) continue;
    printError(`${oneLine(label)}: ${outcome.error.message}`);
    process.exitCode = EXIT.refused;
  }
}

function asJson({ columns, rows }: Comparison): object {
  return {
    version: JSON_VERSION,
    measures: Object.fromEntries(rows.map(({ measure, values }) => [measure.key, values])),
    variants: columns.map(({ set, outcome }) =>
      outcome.ok ? { set, report: outcome.value } : { set, error: outcome.error.message },
    ),
  };
}

function printComparison(
  name: string,
  { paths, columns, rows, unprobed, late, alike }: Comparison,
): void {
  const row = (label: string, cell: (report: Report) => string | number) => [
    label,
    ...columns.map(({ outcome }) => (outcome.ok ? cell(outcome.value) : "-")),
  ];
  const lines = table([
    [paths.join(", "), ...columns.map(({ label }) => label)],
    ...rows.map(({ measure, values }) => [
      measure.label.en,
      ...values.map((value) => figure(measure.unit, value)),
    ]),
    row("Findings", ({ findings }) => findings.length),
    row("Failed expectations", ({ expectations }) => expectations.filter(({ ok }) => !ok).length),
  ]);
  print(`${oneLine(name)}: ${columns.length} variants`, "bold");
  print(`\n${lines.join("\n")}`);
  for (const { label, outcome } of columns) {
    if (!outcome.ok || (outcome.value.findings.length === 0 && passed(outcome.value))) continue;
    const { findings, expectations } = outcome.value;
    print(`\n${oneLine(label)}`, "bold");
    for (const { code, message } of findings) print(`  ${code}: ${oneLine(message)}`);
    for (const { path, ok } of expectations) if (!ok) print(`  Fails ${oneLine(path)}`);
    for (const { message } of outcome.value.faults.slice(0, 1))
      print(`  Fault: ${oneLine(message)}`);
  }
  print(`\n${WORDS.en.fairness.replace(". ", ".\n")}`, "dim");
  if (unprobed) print(`\n${WORDS.en.unprobed}`, "yellow");
  if (late) print(`\n${WORDS.en.late.replace(". ", ".\n")}`, "yellow");
  if (alike) print(`\n${WORDS.en.alike}`, "yellow");
}
