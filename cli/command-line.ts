import { parseArgs } from "node:util";
import { Command } from "commander";
import type { Language } from "../sim/messages/message.js";
import { recognise } from "../sim/messages/recognise.js";
import { LANGUAGES } from "../sim/messages/template.js";
import { nearMiss } from "../sim/spelling.js";
import { languageOption } from "./commands/options.js";
import { checkCommand } from "./default-command.js";
import { exitStatusOf, guardProcess } from "./output/exit.js";
import { HELP } from "./output/help.js";
import { phrase, say, setLanguage } from "./output/language.js";
import { printable, write } from "./output/terminal.js";

export async function runCommandLine(
  version: string,
  commands: ((program: Command) => void)[],
): Promise<void> {
  const args = process.argv.slice(2);
  setLanguage(languageIn(args));
  guardProcess();
  const program = new Command("irqlab")
    .description(phrase("help.program"))
    .version(version, undefined, phrase("help.version"))
    .helpOption("-h, --help", phrase("help.help"))
    .helpCommand("help [command]", phrase("help.help"))
    .configureHelp(HELP)
    .showSuggestionAfterError(false)
    .showHelpAfterError(phrase("commands.addHelp"))
    .exitOverride();
  for (const add of commands) add(program);
  for (const command of program.commands) {
    if (!command.options.some(({ long }) => long === "--lang")) command.addOption(languageOption());
  }
  for (const command of [program, ...program.commands]) {
    command.configureOutput({
      writeOut: write,
      outputError: (error, writeError) =>
        writeError(printable(`${sayUsageError(error)}\n${meantFlag(command, error)}`)),
    });
  }

  try {
    checkCommand(program, args);
    await program.parseAsync();
  } catch (error) {
    process.exitCode = exitStatusOf(error);
  }
}

/** Read before the rest, so that a mistake in the arguments is told in that language too. */
function languageIn(args: string[]): Language {
  const { lang } = parseArgs({ args, options: { lang: { type: "string" } }, strict: false }).values;
  return LANGUAGES.find((each) => each === String(lang).toLowerCase()) ?? "en";
}

function sayUsageError(error: string): string {
  const text = error.trimEnd();
  return say(recognise("commander", text) ?? text);
}

/** In place of commander's own suggestions, which offer --set for --seed and --reset. */
function meantFlag(command: Command, message: string): string {
  const typed = /unknown option '--([^'=]+)/.exec(message)?.[1];
  const flags = [...command.options.flatMap(({ long }) => long?.slice(2) ?? []), "help", "version"];
  const meant = typed && nearMiss(typed, flags);
  return meant ? phrase("commands.meantFlag", { meant }) : "";
}
