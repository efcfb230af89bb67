import { join } from "node:path";
import { fileURLToPath } from "node:url";

// Tests run this file from its own folder. Everything else runs it from a bundle in dist/.
const UP = import.meta.url.endsWith(".ts") ? "../../.." : "..";
const PACKAGE_ROOT = fileURLToPath(new URL(UP, import.meta.url));

/** The absolute path of a file that ships with irqlab. */
export function packagePath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}
