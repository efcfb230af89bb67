import { Command } from "commander";
import { expect, test } from "vitest";
import { checkCommand } from "../../cli/default-command.js";

test("a command is suggested only for a likely typo", () => {
  const program = new Command();
  for (const name of ["serve", "class", "sweep"]) program.command(name);
  const check = (word) => () => checkCommand(program, [word, "boiler"]);
  expect(check("swep")).toThrow('Did you mean "irqlab sweep');
  expect(check("flash")).toThrow(/no command "flash"\.\s+"irqlab --help"/);
});
