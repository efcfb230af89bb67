import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { irqlab: fileURLToPath(new URL("firmware/index.ts", import.meta.url)) } },
  test: {
    include: ["test/**/*.test.ts"],
    // Limits for a hung test, far above what a slow machine needs. No test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
