import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This file and the bundles that include it both lie one folder below the package's root.
const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The absolute path of a file that ships with irqlab. */
export function packagePath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}
