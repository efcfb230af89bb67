import type { Command } from "commander";
import { passed } from "../../sim/engine/expectations.js";
import { EXIT } from "../exit.js";
import { span } from "../figures.js";
import { scenarioArgument, setOption } from "../options.js";
import { withProgress } from "../progress.js";
import { printSummary } from "../summary.js";
import { printJson } from "../terminal.js";

interface RunOptions {
  json?: true;
  set?: string[];
}

export function addRun(program: Command): void {
  program
    .command("run")
    .description("run a scenario flat out, and print what happened")
    .addArgument(scenarioArgument())
    .option("--json", "print the whole report as JSON")
    .addOption(setOption())
    .action(run);
}

async function run(name: string, { json, set }: RunOptions): Promise<void> {
  const { EngineHost } = await import("../../sim/host/engine-host.js");
  const host = new EngineHost();
  // The engine's process starts while this one is still loading and compiling.
  host.warmUp();
  try {
    const { loadScenario } = await import("../../sim/scenario/load.js");
    const { scenario, firmware } = loadScenario(name, { set });
    const { compileFirmware } = await import("../../sim/compiler/compile.js");
    const { program } = await compileFirmware({ main: firmware, timing: scenario.timing });
    const { runJob } = await import("../../sim/host/run.js");
    const report = await withProgress("Running", (show) => {
      const onProgress = (atMs: number) => show(atMs / scenario.durationMs, `at ${span(atMs)}`);
      return runJob({ scenario, program }, { host, onProgress });
    });
    process.exitCode = passed(report) ? EXIT.fine : EXIT.failed;
    if (json) printJson(report);
    else printSummary(name, scenario, report);
  } finally {
    host.close();
  }
}
