import type { Command } from "commander";
import type { Language } from "../../sim/exports/html/words.js";
import { message } from "../../sim/messages/message.js";
import { InputError } from "../../sim/problem.js";
import { EXIT } from "../output/exit.js";
import { phrase, sayError } from "../output/language.js";
import { withProgress } from "../output/progress.js";
import { printError, printJson } from "../output/terminal.js";
import { printWritten, save } from "../output/written.js";
import {
  countFrom,
  languageOption,
  rootOption,
  sandboxOption,
  scenarioArgument,
  setOption,
  varyOption,
} from "./options.js";

const JSON_VERSION = 1;

interface Options {
  vary: string[];
  seeds: number;
  plot?: string[];
  set?: string[];
  json?: true;
  csv?: string;
  html?: string;
  lang: Language;
  sandbox?: true;
  root?: string;
}

export function addSweep(program: Command): void {
  program
    .command("sweep")
    .description(phrase("help.sweep"))
    .addArgument(scenarioArgument())
    .addOption(varyOption("from..to:step", phrase("help.sweepVary")))
    .option("--seeds <count>", phrase("help.seeds"), countFrom(1), 1)
    .option("--plot <path>", phrase("help.plot"), (path, earlier: string[] = []) => [
      ...earlier,
      path,
    ])
    .addOption(setOption())
    .option("--json", phrase("help.sweepJson"))
    .option("--csv <file>", phrase("help.sweepCsv"))
    .option("--html <file>", phrase("help.html"))
    .addOption(languageOption(phrase("help.htmlPage")))
    .addOption(sandboxOption())
    .addOption(rootOption())
    .action(run);
}

async function run(name: string, options: Options): Promise<void> {
  const { seeds, plot, set, json, csv, html, lang, sandbox, root } = options;
  const [vary = "", ...others] = options.vary;
  if (others.length > 0) {
    throw new InputError({
      cause: message("commands.oneVary"),
      remedy: message("commands.oneVaryRemedy"),
    });
  }
  const { variantsOf } = await import("../../sim/platform/node/variants.js");
  const { planSweep, sweep } = await import("../../sim/experiments/sweep.js");
  const { sweepCsv } = await import("../../sim/exports/sweep-csv.js");
  const { checkDestinations } = await import("../../sim/platform/node/destination.js");
  const { sweepPage } = await import("../../sim/exports/html/sweep-page.js");
  const { withPool } = await import("../../sim/platform/node/engine/engine-host.js");
  const { printSweep } = await import("../summaries/sweep.js");

  const plan = await planSweep(variantsOf(name, { set, sandbox, root }), vary, seeds, plot);
  checkDestinations({ csv, html }, [...new Set(plan.variants.flatMap(({ inputs }) => inputs))]);
  const result = await withProgress(phrase("commands.sweeping"), (show) =>
    withPool((pool) =>
      sweep(pool, plan, (done, total) =>
        show(done / total, phrase("commands.doneOf", { done, total })),
      ),
    ),
  );
  await save(csv, () => sweepCsv(result));
  await save(html, () => sweepPage(result, plan.variants, lang));
  const { path, onsets, failures, points } = result;
  if (json) {
    const plain = points.map((point) => ({
      ...point,
      runs: point.runs.map(({ problems: _, ...run }) => run),
    }));
    printJson({ version: JSON_VERSION, path, seeds, onsets, failures, points: plain });
  } else {
    printSweep(name, result);
    printWritten([csv, html]);
  }

  const stopped = points.flatMap(({ value, runs }) =>
    runs.flatMap(({ problems }) => (problems ? `${path}=${value}: ${sayError({ problems })}` : [])),
  );
  if (stopped.length === 0) return;
  printError(phrase("commands.runsStopped", { count: stopped.length, stopped: stopped[0] ?? "" }));
  process.exitCode = EXIT.error;
}
