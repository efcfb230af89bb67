// Builds dist/client/: the page, and the chunks that it loads when they are first needed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { marked } from "marked";
import { outlineHal } from "./hal-outline.mjs";

const HANDOUTS = "docs/labs";
const ENTRIES = [
  "main.tsx",
  "index.html",
  "icon.svg",
  "class/join.tsx",
  "class/join.html",
  "class/wall.tsx",
  "class/wall.html",
];

/** By name and then by language, each handout's title and HTML. */
function renderHandouts() {
  const handouts = {};
  for (const file of existsSync(HANDOUTS) ? readdirSync(HANDOUTS).sort() : []) {
    const [, name, language] = /^(.+)\.(en|es)\.md$/.exec(file) ?? [];
    if (!name) continue;
    const tokens = marked.lexer(readFileSync(`${HANDOUTS}/${file}`, "utf8"));
    const title = tokens.find(({ type }) => type === "heading")?.text ?? name;
    handouts[name] = { ...handouts[name], [language]: { title, html: marked.parser(tokens) } };
  }
  return handouts;
}

/** What the client imports as "derived:NAME". Their types are in dashboard/client/modules.d.ts. */
const DERIVED = {
  "derived:hal": () =>
    outlineHal(["hal/hal.ts", "hal/trace.ts"].map((file) => readFileSync(file, "utf8")).join("")),
  "derived:handouts": renderHandouts,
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
