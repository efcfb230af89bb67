// Builds the pages into dist/, with the chunks that they load when those are first needed.
import { build } from "esbuild";
import { derived, textsIn } from "./derived.mjs";

export const BROWSERS = ["chrome123", "firefox125", "safari17.5"];

const JOIN = ["icon.svg", "class/join.tsx", "class/join.html"];

/** By folder. An exam serves only its own, so that no student gets the code that runs an exercise. */
const ENTRIES = {
  client: [...JOIN, "main.tsx", "index.html", "class/wall.tsx", "class/wall.html"],
  exam: [...JOIN, "exam/sheet.tsx", "exam/sheet.html", "exam/wall.tsx", "exam/wall.html"],
};

export const BROWSER_BUILD = {
  bundle: true,
  metafile: true,
  minify: true,
  format: "esm",
  target: BROWSERS,
  logLevel: "warning",
};

/** `Headers` of dashboard/client/code/c/names.ts. */
export const readHeaders = () => ({
  c: textsIn("firmware/c/include", /\.h$/),
  arduino: textsIn("firmware/c/arduino/include", /\.h$/),
});

export function buildClient(folder) {
  return build({
    ...BROWSER_BUILD,
    entryPoints: ENTRIES[folder].map((name) => `dashboard/client/${name}`),
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: `dist/${folder}`,
    splitting: true,
    plugins: [derived("c-headers", readHeaders)],
  });
}
