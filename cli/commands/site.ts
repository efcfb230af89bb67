import type { Command } from "commander";
import type { SiteLab } from "../../dashboard/site/publish/site-labs.js";
import { describeProblem } from "../../sim/problem.js";
import { asArgument, oneLine, print } from "../output/terminal.js";
import { uninterrupted } from "../output/written.js";

export function addSite(program: Command): void {
  program
    .command("site")
    .description("write a website that runs labs in the browser, with no server, also offline")
    .argument("[labs...]", "lab folders, scenario files or labs' names (default: the bundled labs)")
    .requiredOption("--out <folder>", "where to write the site")
    .action(run);
}

async function run(names: string[], { out }: { out: string }): Promise<void> {
  const { loadSiteLabs } = await import("../../dashboard/site/publish/site-labs.js");
  const { siteFiles } = await import("../../dashboard/site/publish/site-files.js");
  const { checkSiteFolder, writeSiteFolder } = await import(
    "../../dashboard/site/publish/site-folder.js"
  );
  const labs = await loadSiteLabs(names);
  checkSiteFolder(out, labs);
  const files = await siteFiles(labs);
  await uninterrupted(() => writeSiteFolder(out, files));

  for (const lab of labs) printWarnings(lab);
  const megabytes = [...files.values()].reduce((sum, { length }) => sum + length, 0) / 1e6;
  const count = labs.length === 1 ? "1 lab" : `${labs.length} labs`;
  print(`Wrote a site with ${count} to ${oneLine(out)} (${megabytes.toFixed(1)} MB).`, "bold");
  print("Upload that folder to any host with HTTPS. To open one lab, add this to its address:");
  for (const { opening } of names.length > 0 ? labs : labs.slice(0, 1)) {
    print(`  ?lab=${opening.split("/").map(encodeURIComponent).join("/")}`);
  }
  print("To try it on this computer, run this and open http://localhost:8000/");
  print(`  python3 -m http.server --bind 127.0.0.1 --directory ${asArgument(out)}`);
}

function printWarnings({ name, warnings, keptBack, isExercise, bundled }: SiteLab): void {
  for (const warning of warnings) print(`${describeProblem(warning)}\n`, "yellow");
  if (keptBack.length > 0) {
    print(`${name}: Students do not get ${keptBack.join(", ")}.`, "yellow");
    print("In a lab with a teacher/ folder, they get every source and scenario outside it.\n");
  }
  if (isExercise && !bundled) {
    print(`${name}: Students can play this exercise and see its answers.`, "yellow");
    print("For an exam, use irqlab class --exam, and keep the file out of the site.\n");
  }
}
