import type { Command } from "commander";
import type { SiteLab } from "../../dashboard/site/publish/site-labs.js";
import { grouped, message } from "../../sim/messages/message.js";
import { phrase, say, sayProblem } from "../output/language.js";
import { asArgument, oneLine, print } from "../output/terminal.js";
import { uninterrupted } from "../output/written.js";

interface Options {
  out: string;
  bundled?: boolean;
}

export function addSite(program: Command): void {
  program
    .command("site")
    .description(phrase("help.site"))
    .argument("[labs...]", phrase("help.siteLabs"))
    .requiredOption("--out <folder>", phrase("help.siteOut"))
    .option("--bundled", phrase("help.bundled"))
    .action(run);
}

async function run(names: string[], { out, bundled }: Options): Promise<void> {
  const { loadSiteLabs } = await import("../../dashboard/site/publish/site-labs.js");
  const { siteFiles } = await import("../../dashboard/site/publish/site-files.js");
  const { checkSiteFolder, writeSiteFolder } = await import(
    "../../dashboard/site/publish/site-folder.js"
  );
  const labs = await loadSiteLabs(names, bundled);
  checkSiteFolder(out, labs);
  const files = await siteFiles(labs);
  await uninterrupted(() => writeSiteFolder(out, files));

  for (const lab of labs) printWarnings(lab);
  const megabytes = [...files.values()].reduce((sum, { length }) => sum + length, 0) / 1e6;
  const [folder, size] = [oneLine(out), grouped(Number(megabytes.toFixed(1)))];
  print(say(message("site.written", { folder, labs: labs.length, megabytes: size })), "bold");
  print(say(message("site.upload")));
  for (const { opening } of labs.slice(0, Math.max(1, names.length))) {
    print(`  ?lab=${opening.split("/").map(encodeURIComponent).join("/")}`);
  }
  print(say(message("site.tryHere")));
  print(`  python3 -m http.server --bind 127.0.0.1 --directory ${asArgument(out)}`);
}

function printWarnings({ name, warnings, keptBack, isExercise, bundled }: SiteLab): void {
  for (const warning of warnings) print(`${sayProblem(warning)}\n`, "yellow");
  if (keptBack.length > 0) {
    print(`${say(message("site.keptBack", { name, files: keptBack.join(", ") }))}\n`, "yellow");
  }
  if (isExercise && !bundled) print(`${say(message("site.exercise", { name }))}\n`, "yellow");
}
