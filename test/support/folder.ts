import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/**
 * A new folder with these files, which the hook `when` removes. A name may have folders in it, and
 * one that ends in a slash is an empty folder.
 */
export function temporaryFolder(files, when, prefix = "irqlab-") {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  when(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(path, content);
  }
  return folder;
}
