import { type Command, Option } from "commander";
import type { FirmwareLanguage } from "../../sim/engine/wasm/spelling.js";
import { whyWithheld } from "../../sim/lab/withheld.js";
import type { Copy } from "../../sim/platform/node/copy-lab.js";
import { languageFlag, phrase, say, language as spoken } from "../output/language.js";
import { asArgument, print } from "../output/terminal.js";
import { uninterrupted } from "../output/written.js";
import { choiceOption } from "./options.js";

interface NewOptions {
  from: string;
  lab?: boolean;
  answer?: string;
  language?: FirmwareLanguage;
}

export function addNew(program: Command): void {
  const lab = new Option("--lab", phrase("help.newLab"));
  const language = choiceOption("--language <name>", phrase("help.firmwareLanguage"), [
    "typescript",
    "c",
    "arduino",
  ] satisfies FirmwareLanguage[]);
  program
    .command("new")
    .description(phrase("help.new"))
    .argument("<folder>", phrase("help.newFolder"))
    .option("--from <lab>", phrase("help.from"), "hello")
    .option("--answer <name>", phrase("help.answer"))
    .addOption(lab.conflicts(["from", "answer"]))
    .addOption(language.conflicts(["from", "answer"]))
    .action(create);
}

async function create(folder: string, options: NewOptions): Promise<void> {
  const { from, lab, answer, language } = options;
  const { copyLab, copyTemplate } = await import("../../sim/platform/node/copy-lab.js");
  const copy = await uninterrupted(() =>
    lab || language
      ? copyTemplate(lab ? "lab" : "starter", language ?? "typescript", folder, spoken())
      : copyLab(from, folder, answer),
  );
  const starter = language
    ? phrase("commands.wroteStarter")
    : phrase("commands.copiedLab", { from });
  const what = lab ? phrase("commands.wroteLab") : starter;
  print(phrase("commands.madeIn", { what, folder, files: copy.files.join(", ") }));
  printNotes(copy);
  if (answer !== undefined) print(phrase("commands.hasAnswer", { answer }), "yellow");
  print();
  const argument = asArgument(copy.scenario) + languageFlag();
  print(phrase("commands.openIt", { argument }));
  if (lab) {
    print(phrase("commands.testIt", { argument }));
    print(phrase("commands.teachIt", { argument }));
  } else print(phrase("commands.runIt", { argument }));
}

function printNotes({ kept, withheld }: Copy): void {
  for (const each of withheld) {
    const { why, remedy } = whyWithheld(each);
    print(
      phrase("commands.leftOut", { name: each.name, why: say(why), remedy: say(remedy) }),
      "yellow",
    );
  }
  if (kept.includes("tsconfig.json")) {
    print(phrase("commands.keptTsconfig"));
  }
}
