import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// The tests start Node hundreds of times, and none of them uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;

const files = readdirSync(here("test"), { recursive: true })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `test/${name.replaceAll("\\", "/")}`);
const mocking = files.filter((file) => /\bvi\./.test(readFileSync(here(file), "utf8")));
const plain = files.filter((file) => !mocking.includes(file));

export default defineConfig({
  resolve: { alias: { irqlab: here("firmware/index.ts") } },
  test: {
    maxWorkers: availableParallelism(),
    // Limits for a hung test, far above what a slow machine needs. No test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading the source anew takes a second for each file, so only those that mock anything do.
    projects: [
      { extends: true, test: { name: "plain", include: plain, isolate: false } },
      { extends: true, test: { name: "mocking", include: mocking } },
    ],
  },
});
