// Makes a checkout ready to run: installs what is missing, and builds what is out of date.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const SOURCES = ["hal", "firmware", "devices", "sim", "dashboard", "cli", "scripts", "docs"];
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((f) => join(folder, f));

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const needed = Object.keys({ ...dependencies, ...devDependencies });
const builtAt = changedAt("dist/.built");

if (needed.some((name) => !existsSync(join("node_modules", name)))) {
  console.error("Installing irqlab's dependencies. This happens once.");
  // Installing ends by building, through the prepare script.
  execSync("npm ci --include=dev --ignore-scripts=false", { stdio: ["ignore", 2, 2] });
} else if (SOURCES.flatMap(filesIn).some((file) => changedAt(file) > builtAt)) {
  await import("./build.mjs");
}
