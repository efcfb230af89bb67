import type { Command } from "commander";
import { EXIT } from "../output/exit.js";
import { phrase, setLanguage } from "../output/language.js";
import { withProgress } from "../output/progress.js";
import { printJson } from "../output/terminal.js";

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description(phrase("help.verify"))
    .argument("<lab>", phrase("help.verifyLab"))
    .option("--json", phrase("help.json"))
    .action(run);
}

async function run(name: string, options: { json?: true }): Promise<void> {
  const { loadRubric } = await import("../../sim/grading/rubric.js");
  const { labToVerify, verify } = await import("../../sim/grading/verify.js");
  const { disk } = await import("../../sim/platform/node/disk.js");
  const { toolchain } = await import("../../sim/platform/node/toolchain/toolchain.js");
  const { NodeEngineHost, withPool } = await import(
    "../../sim/platform/node/engine/engine-host.js"
  );
  const { printVerification, verificationJson } = await import("../summaries/verify.js");

  const rubric = loadRubric(disk, name);
  const lab = labToVerify(rubric, name);
  const verification = await withProgress(phrase("commands.verifying"), (show) =>
    withPool(
      (pool) =>
        verify(rubric, lab, { files: disk, toolchain, pool }, (done, total) =>
          show(done / total, phrase("commands.doneOf", { done, total })),
        ),
      { makeHost: () => new NodeEngineHost({ seconds: rubric.seconds }) },
    ),
  );
  process.exitCode = verification.ok ? EXIT.ok : EXIT.failed;
  if (!options.json) return printVerification(rubric, verification);
  // JSON is for programs, so its sentences are always in English.
  setLanguage("en");
  printJson(verificationJson(rubric, verification));
}
