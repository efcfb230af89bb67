import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The package's own name leads to its root, from this file and from a bundle in dist/ alike.
const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("irqlab/package.json"));

/** The absolute path of a file that ships with irqlab. */
export function packagePath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}
