import type { Command } from "commander";
import { language, phrase } from "../output/language.js";
import { print } from "../output/terminal.js";

export function addLabs(program: Command): void {
  program
    .command("labs")
    .description(phrase("help.labs"))
    .action(async () => {
      const { listLabs } = await import("../../sim/platform/node/load.js");
      const { table } = await import("../output/table.js");
      const rows = listLabs().map(({ name, topic, title, others }) => {
        const further =
          others.length > 0 ? phrase("commands.alsoLabs", { others: others.join(", ") }) : "";
        return [name, topic, (title[language()] ?? title.en) + further];
      });
      print(
        table([
          [phrase("commands.lab"), phrase("commands.topic"), phrase("commands.title")],
          ...rows,
        ]).join("\n"),
      );
      print();
      print(phrase("commands.openOne"));
      print(phrase("commands.runOne"));
      print(phrase("commands.copyOne"));
    });
}
