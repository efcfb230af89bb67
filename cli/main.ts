#!/usr/bin/env node
// The irqlab command. An old Node cannot even load the rest, so its version is checked first.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { packagePath } from "../sim/platform/node/package-path.js";

const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const needed: string = manifest.engines.node.replace(">=", "");
const { node } = process.versions;

if (node.localeCompare(needed, "en", { numeric: true }) < 0) {
  console.error(`irqlab needs Node.js ${needed} or later, and this is ${node}.`);
  console.error("  Install a current one from https://nodejs.org.");
  process.exitCode = 2;
} else {
  const bundle = packagePath("dist", process.argv[2] === "run" ? "run-program.js" : "program.js");
  const { runProgram }: typeof import("./program.js") = await import(pathToFileURL(bundle).href);
  await runProgram(manifest.version);
}
