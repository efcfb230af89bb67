import { join } from "node:path";
import type { Command } from "commander";
import type { Language } from "../../sim/exports/html/words.js";
import { message } from "../../sim/messages/message.js";
import { InputError } from "../../sim/problem.js";
import { phrase, say } from "../output/language.js";
import { print } from "../output/terminal.js";
import { printWritten, uninterrupted } from "../output/written.js";
import { countFrom, languageOption, setOption } from "./options.js";

interface Options {
  out: string;
  variants?: number;
  lang: Language;
  set?: string[];
}

export function addSheet(program: Command): void {
  program
    .command("sheet")
    .description(phrase("help.sheet"))
    .argument("<exercise>", phrase("help.exercise"))
    .requiredOption("--out <folder>", phrase("help.sheetOut"))
    .option("--variants <count>", phrase("help.variants"), countFrom(1))
    .addOption(languageOption(phrase("help.sheetPages")))
    .addOption(setOption())
    .action(run);
}

async function run(name: string, { out, variants: count, lang, set }: Options): Promise<void> {
  const { loadVariants } = await import("../../sim/sheet/variants.js");
  const { printout } = await import("../../sim/sheet/printout.js");
  const { sameAnswersWarning } = await import("../../sim/sheet/variety.js");
  const { disk } = await import("../../sim/platform/node/disk.js");
  const { writeTogether } = await import("../../sim/platform/node/atomic-write.js");
  const { mayReplace } = await import("../../sim/platform/node/signature.js");
  const { existsSync, statSync } = await import("node:fs");

  if (out.trim() === "" || (existsSync(out) && !statSync(out).isDirectory())) {
    throw new InputError({
      cause: message("commands.outNotFolder", { out }),
      remedy: message("commands.outNotFolderRemedy"),
    });
  }
  const { variants, ...words } = loadVariants(disk, name, count, set);
  const files = (["sheets", "keys"] as const).map(
    (kind) =>
      [join(out, `${kind}.html`), printout(kind, { ...words, language: lang, variants })] as const,
  );
  for (const [path] of files) {
    if (mayReplace(path, "sheet") && !statSync(path, { throwIfNoEntry: false })?.isDirectory())
      continue;
    throw new InputError({
      file: path,
      cause: message("commands.notASheet"),
      remedy: message("commands.notASheetRemedy"),
    });
  }
  await uninterrupted(() => writeTogether(files));
  printWritten(files.map(([path]) => path));
  const warning = sameAnswersWarning(variants);
  if (warning) print(say(warning), "yellow");
}
