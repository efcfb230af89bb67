import type { Command } from "commander";
import { print } from "../output/terminal.js";

export function addLabs(program: Command): void {
  program
    .command("labs")
    .description("list the bundled labs")
    .action(async () => {
      const { listLabs } = await import("../../sim/platform/node/load.js");
      const { table } = await import("../output/table.js");
      const rows = listLabs().map(({ name, topic, title, others }) => {
        const further = others.length > 0 ? ` (also ${others.join(", ")})` : "";
        return [name, topic, title.en + further];
      });
      print(table([["Lab", "Topic", "Title"], ...rows]).join("\n"));
      print();
      print("Open one:  irqlab <lab>");
      print("Run one:   irqlab run <lab>");
      print("Copy one:  irqlab new <folder> --from <lab>");
    });
}
