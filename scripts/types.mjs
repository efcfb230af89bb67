// Builds dist/types/: the declarations that `import … from "irqlab"` leads to, and no others.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";

/** The `outDir` of tsconfig.types.json. */
const ALL = "dist/all-types";

export function buildTypes() {
  const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  execFileSync(process.execPath, [join(typescript, "bin", "tsc"), "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
  // A set that grows while it is walked: each declaration file, then those that it imports.
  const reached = new Set(["sim/index.d.ts"]);
  for (const name of reached) {
    cpSync(join(ALL, name), join("dist/types", name));
    const text = readFileSync(join(ALL, name), "utf8");
    for (const [, path] of text.matchAll(/(?:from |import\()"(\.[^"]+)\.js"/g)) {
      reached.add(posix.join(posix.dirname(name), `${path}.d.ts`));
    }
  }
  rmSync(ALL, { recursive: true });
}
