// A probe takes the place of the engine's thread, in a copy of the package, and says what it may do.
import { spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { scratch } from "../cli/command.js";

const home = scratch({
  "work/secret.txt": "SECRET",
  "work/main.ts": "export default function main() {}",
  "work/scenario.yaml": "firmware: main.ts",
});
const work = join(home, "work");
const installed = join(home, "año, 2");

const PROBE = `
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
const outcome = (attempt) => { try { attempt(); return "allowed"; } catch ({ code }) { return code; } };
throw new Error([
  "read=" + outcome(() => readFileSync(${JSON.stringify(join(work, "secret.txt"))})),
  "write=" + outcome(() => writeFileSync(new URL("written.txt", import.meta.url), "")),
  "spawn=" + outcome(() => execFileSync(process.execPath, ["--version"])),
  "env=" + process.report.getReport().environmentVariables.SECRET,
].join(" "));`;

test("the V8 engine has no files, child processes or environment", async () => {
  for (const part of ["dist", "package.json"]) {
    await cp(packagePath(part), join(installed, part), { recursive: true });
  }
  symlinkSync(packagePath("node_modules"), join(installed, "node_modules"), "junction");
  const run = () =>
    spawnSync(process.execPath, [join(installed, "dist", "cli.js"), "run", "."], {
      cwd: work,
      env: { ...process.env, SECRET: "shown" },
      encoding: "utf8",
      timeout: 60_000,
    });
  expect(run()).toMatchObject({ status: 0, stderr: "" });

  writeFileSync(join(installed, "dist", "worker.js"), PROBE);
  expect(run().stderr).toContain(
    "read=ERR_ACCESS_DENIED write=ERR_ACCESS_DENIED spawn=ERR_ACCESS_DENIED env=undefined",
  );
});
