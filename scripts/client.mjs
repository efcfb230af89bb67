// Builds the pages into dist/, with the chunks that they load when those are first needed.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { outlineHal } from "./hal-outline.mjs";

const JOIN = ["icon.svg", "class/join.tsx", "class/join.html"];

/** By folder. An exam serves only its own, so that no student gets the code that runs an exercise. */
const ENTRIES = {
  client: [...JOIN, "main.tsx", "index.html", "class/wall.tsx", "class/wall.html"],
  exam: [...JOIN, "exam/sheet.tsx", "exam/sheet.html", "exam/wall.tsx", "exam/wall.html"],
};

/** What the client imports as "derived:NAME". Their types are in dashboard/client/modules.d.ts. */
const DERIVED = {
  "derived:hal": () =>
    outlineHal(["hal/hal.ts", "hal/trace.ts"].map((file) => readFileSync(file, "utf8")).join("")),
};

const derived = {
  name: "derived",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^derived:/ }, ({ path }) => ({ path, namespace: "derived" }));
    onLoad({ filter: /./, namespace: "derived" }, ({ path }) => ({
      contents: `export default ${JSON.stringify(DERIVED[path]())}`,
    }));
  },
};

export function buildClient(folder) {
  return build({
    entryPoints: ENTRIES[folder].map((name) => `dashboard/client/${name}`),
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: `dist/${folder}`,
    plugins: [derived],
    bundle: true,
    metafile: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["chrome123", "firefox125", "safari17.5"],
    logLevel: "warning",
  });
}
