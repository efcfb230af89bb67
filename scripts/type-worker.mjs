// Builds the worker in which the editor checks types. It needs dist/types/.
import { cpSync, existsSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { build, version as esbuildVersion } from "esbuild";
import { BROWSER_BUILD } from "./client.mjs";
import { derived, textsIn } from "./derived.mjs";

const require = createRequire(import.meta.url);
/** TypeScript 7 has no language service that runs in a browser. */
const TYPESCRIPT = "typescript-6";
/** More than the options ask for, but not the DOM's, nor what is far newer than the chip. */
const BUILT_INS = /^lib\.(es5|es20(1\d|2[0-4])|esnext\.disposable|decorators)\b(?!\.full)/;

/** `Declarations` of dashboard/client/code/typescript/host.ts. */
export const readDeclarations = () => ({
  builtIns: textsIn(dirname(require.resolve(TYPESCRIPT)), BUILT_INS),
  irqlab: textsIn("dist/types", /\.d\.ts$/),
});

/** Minifying TypeScript takes as long as the rest of the build, so the result is kept. */
async function buildTypeScript() {
  const { version } = require(`${TYPESCRIPT}/package.json`);
  const key = [version, esbuildVersion, ...BROWSER_BUILD.target].join("-");
  const cached = `node_modules/.cache/irqlab/typescript-${key}.js`;
  if (!existsSync(cached)) {
    const outfile = `${cached}.${process.pid}`;
    await build({ ...BROWSER_BUILD, entryPoints: [require.resolve(TYPESCRIPT)], outfile });
    renameSync(outfile, cached);
  }
  cpSync(cached, "dist/client/typescript.js");
}

const imports = {
  name: "type-worker",
  setup({ onResolve }) {
    onResolve({ filter: /^typescript-6$/ }, () => ({ path: "./typescript.js", external: true }));
  },
};

export async function buildTypeWorker() {
  await buildTypeScript();
  return build({
    ...BROWSER_BUILD,
    entryPoints: ["dashboard/client/code/typescript/worker.ts"],
    outfile: "dist/client/type-worker.js",
    plugins: [imports, derived("declarations", readDeclarations)],
  });
}
