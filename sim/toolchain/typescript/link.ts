import type { BuildFailure, Plugin } from "esbuild";
import { InputError } from "../../problem.js";
import type { Esbuild } from "./esbuild.js";
import { LIBRARY, LIBRARY_NAMES } from "./imports.js";
import type { Module } from "./module.js";
import { syntaxError } from "./syntax-error.js";

const START = "start";

/**
 * Joins the metered files into statements that run their top levels and then set the variable
 * `main`. They are metered first so that what esbuild adds here costs nothing.
 */
export async function link(
  esbuild: Esbuild,
  entry: Module,
  metered: Map<Module, string>,
  names: { library: string; main: string },
): Promise<string> {
  const modules = new Map([...metered.keys()].map((module) => [`./${module.name}`, module]));
  const texts = new Map([
    [START, `import main from "main"; ${names.main} = main;`],
    [
      LIBRARY,
      LIBRARY_NAMES.map((name) => `export const ${name} = ${names.library}.${name};`).join(""),
    ],
    // The empty clause keeps a file with no exports from being taken for CommonJS.
    ...[...metered].map(([{ name }, code]) => [`./${name}`, `${code};export {};`] as const),
  ]);

  const inMemory: Plugin = {
    name: "firmware",
    setup(bundler) {
      bundler.onResolve({ filter: /^/ }, ({ importer, path }) => {
        const file = importer === START ? entry : modules.get(importer)?.imports.get(path);
        return { namespace: "firmware", path: file ? `./${file.name}` : path };
      });
      bundler.onLoad({ filter: /^/ }, ({ path }) => ({ contents: texts.get(path) ?? "" }));
    },
  };

  try {
    const { outputFiles } = await esbuild.build({
      entryPoints: [START],
      plugins: [inMemory],
      bundle: true,
      write: false,
      format: "esm",
      platform: "neutral",
      tsconfigRaw: {},
      treeShaking: false,
      ignoreAnnotations: true,
      minifyWhitespace: true,
      // Without this, `a / /b/` loses its space and becomes a comment.
      supported: { "inline-script": true },
      logLevel: "silent",
    });
    return outputFiles.map(({ text }) => text).join("");
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors?.[0]) throw error;
    const { text, location } = errors[0];
    const file = location?.file.replace("firmware:./", "") ?? entry.name;
    throw new InputError({ file, cause: syntaxError(text.replaceAll("firmware:./", "")) });
  }
}
