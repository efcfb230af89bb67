// Builds dist/: the command, the library and its types, the engine, and the browser client.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildCLabs } from "./c-labs.mjs";
import { buildClient } from "./client.mjs";
import { licencesOf } from "./licences.mjs";
import { buildSite } from "./site.mjs";
import { buildTypeWorker } from "./type-worker.mjs";
import { buildTypes } from "./types.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

buildCLabs();

const common = { bundle: true, metafile: true, logLevel: "warning" };
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const buildForNode = (entryPoints) =>
  build({
    ...common,
    entryPoints,
    outdir: "dist",
    platform: "node",
    target: "node20.19",
    format: "esm",
    splitting: true,
    // Every command starts by parsing these. Node prints a whole line with an uncaught error.
    minifyWhitespace: true,
    lineLimit: 200,
    // The libraries that every command needs are devDependencies, and so are bundled: Node takes
    // about twice as long to load them from their own files. Those in CommonJS need a `require`.
    external: Object.keys(dependencies),
    banner: {
      js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
    },
  });

const builds = await Promise.all([
  buildClient("client"),
  buildClient("exam"),
  ...buildSite(),
  build({
    ...common,
    entryPoints: { engine: "sim/engine/entry.ts", board: "sim/engine/board/entry.ts" },
    outdir: "dist",
    target: "es2023",
    // Every run starts by parsing it.
    minifyWhitespace: true,
    // One expression, whose value is the entry's default export, and which leaves no global behind.
    format: "iife",
    globalName: "bundle",
    banner: { js: '(() => { "use strict";' },
    footer: { js: "return bundle.default; })()" },
  }),
  // Entries that are built together share their chunks. One that is built apart loads only what it uses.
  buildForNode({ cli: "cli/main.ts" }),
  buildForNode({ "run-program": "cli/run-program.ts" }),
  buildForNode({ child: "sim/platform/node/engine/child.ts" }),
  buildForNode({ worker: "sim/platform/node/engine/worker.ts" }),
  buildForNode({
    program: "cli/program.ts",
    index: "sim/index.ts",
    compiler: "sim/platform/node/toolchain/worker.ts",
    sandbox: "sim/platform/node/engine/sandbox/worker.ts",
  }),
]);
cpSync(
  fileURLToPath(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm")),
  "dist/quickjs.wasm",
);
buildTypes();
builds.push(await buildTypeWorker());

writeFileSync("dist/LICENCES.txt", licencesOf(builds));
writeFileSync("dist/.built", "");
