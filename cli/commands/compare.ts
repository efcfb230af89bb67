import type { Command } from "commander";
import type { Language } from "../../sim/exports/html/words.js";
import { EXIT } from "../output/exit.js";
import { phrase, sayError } from "../output/language.js";
import { withProgress } from "../output/progress.js";
import { oneLine, printError, printJson } from "../output/terminal.js";
import { printWritten, save } from "../output/written.js";
import {
  languageOption,
  rootOption,
  sandboxOption,
  scenarioArgument,
  setOption,
  varyOption,
} from "./options.js";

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
    .description(phrase("help.compare"))
    .addArgument(scenarioArgument())
    .addOption(varyOption("a,b", phrase("help.compareVary")))
    .addOption(setOption())
    .option("--json", phrase("help.compareJson"))
    .option("--html <file>", phrase("help.html"))
    .addOption(languageOption(phrase("help.htmlPage")))
    .addOption(sandboxOption())
    .addOption(rootOption())
    .action(run);
}

async function run(name: string, options: Options): Promise<void> {
  const { vary, set, json, html, lang, sandbox, root } = options;
  const { variantsOf } = await import("../../sim/platform/node/variants.js");
  const { compare, loadCompared } = await import("../../sim/experiments/compare.js");
  const { checkDestinations } = await import("../../sim/platform/node/destination.js");
  const { History } = await import("../../sim/engine/history.js");
  const { comparePage } = await import("../../sim/exports/html/compare-page.js");
  const { withPool } = await import("../../sim/platform/node/engine/engine-host.js");
  const { comparisonJson, printComparison } = await import("../summaries/compare.js");

  const plan = await loadCompared(variantsOf(name, { set, sandbox, root }), vary);
  checkDestinations(
    { html },
    plan.compared.flatMap(({ inputs }) => inputs),
  );
  const histories = plan.compared.map(({ job }) => new History(job.scenario.durationMs));
  const comparison = await withProgress(phrase("commands.comparing"), (show) =>
    withPool((pool) =>
      compare(pool, plan, {
        onProgress: (done, total) => show(done / total, phrase("commands.doneOf", { done, total })),
        onFact: html === undefined ? undefined : (column, fact) => histories[column]?.see(fact),
      }),
    ),
  );
  await save(html, () => comparePage(comparison, histories, lang));
  if (json) printJson(comparisonJson(comparison));
  else {
    printComparison(name, comparison);
    printWritten([html]);
  }
  for (const { label, outcome } of comparison.columns) {
    if (outcome.ok) continue;
    printError(`${oneLine(label)}: ${sayError(outcome.error)}`);
    process.exitCode = EXIT.error;
  }
}
