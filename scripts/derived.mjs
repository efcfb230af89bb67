// Data that a bundle imports, and that is read from other files as it is built.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function textsIn(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  return Object.fromEntries(
    names.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name), "utf8")]),
  );
}

/** An esbuild plugin. `import … from "derived:NAME"` gives what `read` returns. */
export const derived = (name, read) => ({
  name,
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^derived:${name}$`) }, () => ({ path: name, namespace: name }));
    onLoad({ filter: /./, namespace: name }, () => ({
      contents: JSON.stringify(read()),
      loader: "json",
    }));
  },
});
