import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// In Firefox, about one such call in 50 never returned. A browser test would seldom see that.
test("the session's worker starts no worker by itself", () => {
  const script = readFileSync("dist/site/workers/session-worker.js", "utf8");
  expect(script).toContain("workerError");
  expect(script).not.toMatch(/new Worker\(/);
});
