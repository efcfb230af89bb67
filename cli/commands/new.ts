import type { Command } from "commander";
import { asArgument, print } from "../output/terminal.js";
import { uninterrupted } from "../output/written.js";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("start a folder of your own: firmware, scenario and editor support")
    .argument("<folder>", "where to put it; nothing there is overwritten")
    .option("--from <lab>", "the bundled lab to copy", "hello")
    .action(async (folder: string, { from }: { from: string }) => {
      const { copyLab } = await import("../../sim/platform/node/copy-lab.js");
      const { scenario, files, kept } = await uninterrupted(() => copyLab(from, folder));
      const argument = asArgument(scenario);
      print(`Copied the lab ${from} to ${folder}: ${files.join(", ")}`);
      if (kept.includes("tsconfig.json")) {
        print("Your tsconfig.json was left as it was. The HAL's types are in .irqlab/types.");
      }
      print();
      print(`Open it:  irqlab ${argument}`);
      print(`Run it:   irqlab run ${argument}`);
    });
}
