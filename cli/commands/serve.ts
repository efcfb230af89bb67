import { type Command, InvalidArgumentError, Option } from "commander";
import { ENDING_SIGNALS } from "../output/exit.js";
import { phrase, sayError, sayProblem } from "../output/language.js";
import { print, printError } from "../output/terminal.js";
import { rootOption, sandboxOption, scenarioArgument } from "./options.js";

const DEFAULT_PORT = 3000;

interface ServeOptions {
  port: number;
  dir?: string;
  root?: string;
  sandbox?: true;
}

export function addServe(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description(phrase("help.serve"))
    .addArgument(scenarioArgument())
    .addOption(portOption())
    .option("--dir <folder>", phrase("help.serveDir"))
    .addOption(rootOption())
    .addOption(sandboxOption())
    .action(serve);
}

/** Gives `port: number`. */
export function portOption(): Option {
  return new Option("--port <number>", phrase("help.port"))
    .argParser(parsePort)
    .default(DEFAULT_PORT);
}

/** Resolves when the user asks a server to stop. */
export function interrupted(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ENDING_SIGNALS) process.once(signal, resolve);
  });
}

function parsePort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError(phrase("commands.badPort"));
}

async function serve(scenario: string, options: ServeOptions, command: Command): Promise<void> {
  const { port, dir, root, sandbox } = options;
  const { Session } = await import("../../sim/session/session.js");
  const { nodePlatform } = await import("../../sim/platform/node/platform.js");
  const { openSite } = await import("../../dashboard/server/site.js");
  const { UserSettings } = await import("../../dashboard/server/user-settings.js");
  const settings = new UserSettings((problem) => printError(sayProblem(problem)));
  // With no scenario named, the user goes on where they were.
  const resumes = command.args.length === 0;
  const here = dir ?? ".";
  const session = new Session({
    ...nodePlatform({ keepSpare: true }),
    scenario,
    reopen: resumes ? settings.lastOpened(here) : [],
    onOpen: resumes ? (opened) => settings.rememberOpened(here, opened) : undefined,
    exclusively: (write) => settings.exclusively(write),
    dir,
    root,
    untrusted: sandbox,
    onProblems(problems) {
      if (problems.length > 0) printError(sayError({ problems }));
      else print(phrase("commands.runningAgain"), "green");
    },
  });
  try {
    const site = await openSite(session, port, settings.token);
    const { folder, lab, scenarioFile } = session.project;
    print(
      phrase("commands.serving", {
        name: resumes ? (lab ?? scenarioFile) : scenario,
        url: site.url,
      }),
      "bold",
    );
    const edits = folder.bundled
      ? phrase("commands.firstEditCopies")
      : phrase("commands.filesAreIn");
    print(phrase("commands.howToStop", { edits, path: folder.path }));
    await interrupted();
    await site.close();
  } finally {
    session.close();
  }
}
