import type { Command } from "commander";
import { EventTable } from "../../sim/engine/event-table.js";
import { passed } from "../../sim/engine/expectations.js";
import type { Report } from "../../sim/engine/report.js";
import type { Variant } from "../../sim/experiments/variant.js";
import type { Format } from "../../sim/exports/formats.js";
import type { Language } from "../../sim/exports/html/words.js";
import type { RunOptions } from "../../sim/host/run.js";
import { EXIT } from "../output/exit.js";
import { formatDuration } from "../output/figures.js";
import { phrase, sayProblem } from "../output/language.js";
import { withProgress } from "../output/progress.js";
import { printError, printJson } from "../output/terminal.js";
import { printWritten, save } from "../output/written.js";
import {
  languageOption,
  rootOption,
  sandboxOption,
  scenarioArgument,
  setOption,
} from "./options.js";

/** More than anybody reads in a terminal. `--csv` has no limit. */
const MOST_EVENTS = 1000;

type Paths = Partial<Record<Format, string>>;

interface Options extends Paths {
  json?: true;
  events?: true;
  set?: string[];
  lang: Language;
  sandbox?: true;
  root?: string;
}

export function addRun(program: Command): void {
  program
    .command("run")
    .description(phrase("help.run"))
    .addArgument(scenarioArgument())
    .option("--json", phrase("help.runJson"))
    .option("--events", phrase("help.events"))
    .addOption(setOption())
    .option("--vcd <file>", phrase("help.vcd"))
    .option("--trace <file>", phrase("help.trace"))
    .option("--csv <file>", phrase("help.runCsv"))
    .option("--html <file>", phrase("help.html"))
    .addOption(languageOption(phrase("help.htmlPage")))
    .addOption(sandboxOption())
    .addOption(rootOption())
    .action(run);
}

async function run(name: string, options: Options): Promise<void> {
  const { json, set, lang, vcd, trace, csv, html, sandbox, root } = options;
  const paths = { vcd, trace, csv, html };
  const { NodeEngineHost } = await import("../../sim/platform/node/engine/engine-host.js");
  const host = new NodeEngineHost();
  // The engine's process starts while this one is still loading and compiling.
  host.warmUp(sandbox);
  try {
    const [{ variantsOf }, { replayWarning }] = await Promise.all([
      import("../../sim/platform/node/variants.js"),
      import("../../sim/session/run/recording.js"),
    ]);
    const variant = await variantsOf(name, { set, sandbox, root }).load();
    const { scenario } = variant.job;
    const warning = replayWarning(variant.loaded, variant.sources);
    if (warning) printError(phrase("commands.warning", { warning }));
    for (const each of variant.warnings ?? [])
      printError(phrase("commands.warning", { warning: sayProblem(each) }));
    const events = options.events && new EventTable(MOST_EVENTS, "first");
    const running = withProgress(phrase("commands.running"), (show) => {
      const onProgress = (atMs: number) =>
        show(
          atMs / scenario.durationMs,
          phrase("commands.progressAt", { atMs: formatDuration(atMs) }),
        );
      return runWriting(paths, lang, variant, {
        host,
        onProgress,
        onFact: events && ((fact) => events.see(fact)),
      });
    });
    const [report, summary] = await Promise.all([running, !json && import("../summaries/run.js")]);
    process.exitCode = passed(report) ? EXIT.ok : EXIT.failed;
    if (!summary) return printJson({ ...report, eventTable: events?.list() });
    summary.printSummary(name, scenario, report, events?.list());
    printWritten(Object.values(paths));
  } finally {
    host.close();
  }
}

async function runWriting(
  paths: Paths,
  language: Language,
  variant: Variant,
  running: RunOptions,
): Promise<Report> {
  const { job, inputs } = variant;
  const formats = (Object.keys(paths) as Format[]).filter((format) => paths[format] !== undefined);
  if (formats.length === 0) return (await import("../../sim/host/run.js")).runJob(job, running);
  const { checkDestinations } = await import("../../sim/platform/node/destination.js");
  checkDestinations(paths, inputs);
  const { runAndExport } = await import("../../sim/exports/formats.js");
  const { openSpool } = (await import("../../sim/platform/node/disk.js")).disk;
  const subject = (await import("../../sim/exports/exporter.js")).subjectOf(variant);
  const deliver = (format: Format, content: Iterable<Uint8Array>) =>
    save(paths[format], () => content);
  return runAndExport(job, { ...running, subject, language, formats, paths, openSpool, deliver });
}
