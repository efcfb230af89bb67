// Builds dist/: the command, the library and its types, the engine, and the browser client.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildClient } from "./client.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

const common = { bundle: true, logLevel: "warning" };

await Promise.all([
  buildClient(),
  build({
    ...common,
    entryPoints: ["sim/engine/entry.ts"],
    outfile: "dist/engine.js",
    target: "es2023",
    // One expression, whose value is the engine, and which leaves no global behind.
    format: "iife",
    globalName: "bundle",
    banner: { js: '(() => { "use strict";' },
    footer: { js: "return bundle.engine; })()" },
  }),
  build({
    ...common,
    entryPoints: {
      cli: "cli/main.ts",
      index: "sim/index.ts",
      child: "sim/host/child.ts",
      worker: "sim/host/worker.ts",
      compiler: "sim/compiler/worker.ts",
      sandbox: "sim/host/sandbox/worker.ts",
    },
    outdir: "dist",
    platform: "node",
    target: "node20.19",
    format: "esm",
    splitting: true,
    packages: "external",
  }),
]);

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
execFileSync(process.execPath, [join(typescript, "bin", "tsc"), "-p", "tsconfig.types.json"], {
  stdio: "inherit",
});
writeFileSync("dist/.built", "");
