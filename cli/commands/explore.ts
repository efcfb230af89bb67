import type { Command } from "commander";
import { concat } from "../../sim/messages/message.js";
import { EXIT } from "../output/exit.js";
import { phrase } from "../output/language.js";
import { withProgress } from "../output/progress.js";
import { printJson } from "../output/terminal.js";
import { countFrom, rootOption, sandboxOption, scenarioArgument, setOption } from "./options.js";

interface Options {
  step?: number[];
  from?: string;
  to?: string;
  runs?: number;
  out?: string;
  set?: string[];
  json?: true;
  sandbox?: true;
  root?: string;
}

export function addExplore(program: Command): void {
  program
    .command("explore")
    .description(phrase("help.explore"))
    .addArgument(scenarioArgument())
    .option("--step <number>", phrase("help.step"), (typed, earlier: number[] = []) => [
      ...earlier,
      countFrom(0)(typed),
    ])
    .option("--from <time>", phrase("help.earliest"))
    .option("--to <time>", phrase("help.latest"))
    .option("--runs <count>", phrase("help.runs"), countFrom(1))
    .option("--out <file>", phrase("help.exploreOut"))
    .addOption(setOption())
    .option("--json", phrase("help.json"))
    .addOption(sandboxOption())
    .addOption(rootOption())
    .action(run);
}

async function run(name: string, options: Options): Promise<void> {
  const { variantsOf } = await import("../../sim/platform/node/variants.js");
  const { explore } = await import("../../sim/experiments/explore/explore.js");
  const { movedTo } = await import("../../sim/experiments/explore/stimulus.js");
  const { replayPath, saveReplay } = await import("../../sim/platform/node/save-replay.js");
  const results = await import("../../sim/experiments/explore/results.js");
  const { withPool } = await import("../../sim/platform/node/engine/engine-host.js");
  const { explained } = await import("../../sim/scenario/mistake.js");
  const { duration } = await import("../../sim/scenario/quantity.js");
  const { printExploration } = await import("../summaries/explore.js");

  const timeOf = (flag: "from" | "to"): number | undefined =>
    options[flag] === undefined
      ? undefined
      : explained(
          () => duration().read(options[flag]),
          ({ cause, remedy }) => ({ cause: concat(`--${flag}: `, cause), remedy }),
        );
  const asked = {
    steps: options.step,
    fromMs: timeOf("from"),
    toMs: timeOf("to"),
    runs: options.runs,
  };
  const { set, sandbox, root, out } = options;
  const { job, loaded } = await variantsOf(name, { set, sandbox, root }).load();
  // A file that cannot be written is refused now, and not after the runs.
  replayPath(loaded, out);

  await withPool(async (pool) => {
    const exploration = await withProgress(phrase("commands.exploring"), (show) =>
      explore(pool, job, { ...asked, onProgress: (done, total) => show(done / total) }),
    );
    const found = results.nearestBreak(exploration);
    const [slowest] = results.worstLatencies(exploration);
    const kept = found ?? (out === undefined ? undefined : slowest);
    const saved = kept ? saveReplay(loaded, kept, out) : null;
    const fails = found !== undefined || exploration.asWritten.broken.length > 0;
    process.exitCode = fails ? EXIT.failed : EXIT.ok;
    if (options.json) return printJson(results.explorationJson(exploration, saved));

    const replays = found ? [{ ...job, scenario: movedTo(found.stimulus, found.trial.atMs) }] : [];
    const [replayed] = await pool.run(replays);
    printExploration({ name, job, exploration, replayed, saved });
  });
}
