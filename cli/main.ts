#!/usr/bin/env node
// The irqlab command. An old Node cannot even load the rest, so its version is checked first.
import { readFileSync } from "node:fs";
import { packagePath } from "../sim/platform/node/package-path.js";

const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const needed: string = manifest.engines.node.replace(">=", "");
const { node } = process.versions;

if (node.localeCompare(needed, "en", { numeric: true }) < 0) {
  console.error(`irqlab needs Node.js ${needed} or later, and this is ${node}.`);
  console.error("  Install a current one from https://nodejs.org.");
  process.exitCode = 2;
} else {
  const { runProgram } = await import("./program.js");
  await runProgram(manifest);
}
