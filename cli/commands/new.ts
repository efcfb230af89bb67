import { type Command, Option } from "commander";
import { whyWithheld } from "../../sim/lab/withheld.js";
import type { Copy } from "../../sim/platform/node/copy-lab.js";
import { say } from "../output/language.js";
import { asArgument, print } from "../output/terminal.js";
import { uninterrupted } from "../output/written.js";

interface NewOptions {
  from: string;
  lab?: boolean;
  answer?: string;
}

export function addNew(program: Command): void {
  const lab = new Option("--lab", "write a small complete lab to teach, with its teacher/ folder");
  program
    .command("new")
    .description("start a folder of your own: firmware, scenario and editor support")
    .argument("<folder>", "where to put it; nothing there is overwritten")
    .option("--from <lab>", "the lab to copy, without its teacher/: a name or a folder", "hello")
    .option("--answer <name>", "lay the solution, or that wrong answer, over the copy")
    .addOption(lab.conflicts(["from", "answer"]))
    .action(create);
}

async function create(folder: string, { from, lab, answer }: NewOptions): Promise<void> {
  const { copyLab, copyLabTemplate } = await import("../../sim/platform/node/copy-lab.js");
  const copy = await uninterrupted(() =>
    lab ? copyLabTemplate(folder) : copyLab(from, folder, answer),
  );
  const what = lab ? "Wrote a lab" : `Copied the lab ${from}`;
  print(`${what} to ${folder}: ${copy.files.join(", ")}`);
  printNotes(copy);
  if (answer !== undefined)
    print(`It has the answer ${answer}, so keep it from students.`, "yellow");
  print();
  const argument = asArgument(copy.scenario);
  print(`Open it:  irqlab ${argument}`);
  if (lab) {
    print(`Test it:  irqlab verify ${argument}`);
    print(`Teach it: irqlab class ${argument}`);
  } else print(`Run it:   irqlab run ${argument}`);
}

function printNotes({ kept, withheld }: Copy): void {
  for (const each of withheld) {
    const { why, remedy } = whyWithheld(each);
    print(`${each.name} was left out: ${say(why)}.\n  ${say(remedy)}`, "yellow");
  }
  if (kept.includes("tsconfig.json")) {
    print("Your tsconfig.json was left as it was. The HAL's types are in .irqlab/types.");
  }
}
