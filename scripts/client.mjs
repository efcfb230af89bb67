// Builds dist/client/: the page, and the chunks that it loads when they are first needed.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { outlineHal } from "./hal-outline.mjs";

const ENTRIES = [
  "main.tsx",
  "index.html",
  "icon.svg",
  "class/join.tsx",
  "class/join.html",
  "class/wall.tsx",
  "class/wall.html",
];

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

export function buildClient() {
  return build({
    entryPoints: ENTRIES.map((name) => `dashboard/client/${name}`),
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: "dist/client",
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
