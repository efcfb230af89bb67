// A first word that is no command is a scenario for `serve`, which would then blame the wrong word.
import type { Command } from "commander";
import { InputError } from "../sim/problem.js";
import { quote } from "../sim/scenario/mistake.js";
import { nearMiss } from "../sim/scenario/spelling.js";

/** Throws an `InputError` for `irqlab rnu boiler`, and for `irqlab boiler --json`. */
export function checkCommand({ commands }: Command, [first, second]: string[]): void {
  const names = [...commands.map((command) => command.name()), "help"];
  if (!first || !second || first.startsWith("-") || names.includes(first)) return;
  if (!second.startsWith("-")) {
    const meant = names.includes(second) ? second : nearMiss(first, names);
    const suggestion = meant ? `Did you mean "irqlab ${meant} …"? ` : "";
    throw new InputError({
      cause: `There is no command ${quote(first)}.`,
      remedy: `${suggestion}"irqlab --help" lists the commands.`,
    });
  }
  const taker = commands.find(({ options }) => options.some(({ long }) => long === second));
  if (!taker || taker.name() === "serve") return;
  throw new InputError({
    cause: `${second} needs a command: with none, irqlab serves the dashboard.`,
    remedy: `Did you mean "irqlab ${taker.name()} ${first} ${second} …"?`,
  });
}
