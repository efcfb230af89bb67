// Builds dist/client/: the page, and the chunks that it loads when they are first needed.
import { build } from "esbuild";

export function buildClient() {
  return build({
    entryPoints: ["main.tsx", "index.html", "icon.svg"].map((name) => `dashboard/client/${name}`),
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: "dist/client",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["chrome114", "firefox125", "safari17"],
    logLevel: "warning",
  });
}
