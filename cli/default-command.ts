// A first word that is no command is a scenario for `serve`, whose error would mislead.

import type { Command } from "commander";
import { message } from "../sim/messages/message.js";
import { InputError } from "../sim/problem.js";
import { quote } from "../sim/scenario/mistake.js";
import { nearMiss } from "../sim/spelling.js";

/** Throws an `InputError` for `irqlab rnu boiler`, and for `irqlab boiler --json`. */
export function checkCommand({ commands }: Command, [first, second]: string[]): void {
  const names = [...commands.map((command) => command.name()), "help"];
  if (!first || !second || first.startsWith("-") || names.includes(first)) return;
  if (!second.startsWith("-")) {
    const meant = names.includes(second) ? second : nearMiss(first, names);
    const suggestion = meant ? message("commands.meantCommand", { meant }) : "";
    throw new InputError({
      cause: message("commands.unknownCommand", { first: quote(first) }),
      remedy: message("commands.unknownCommandRemedy", { suggestion }),
    });
  }
  const owner = commands.find(({ options }) => options.some(({ long }) => long === second));
  if (!owner || owner.name() === "serve") return;
  throw new InputError({
    cause: message("commands.needsCommand", { second }),
    remedy: message("commands.needsCommandRemedy", { owner: owner.name(), first, second }),
  });
}
