// Builds dist/site/: what `irqlab site` adds to the dashboard to run it with no server.
import { build } from "esbuild";
import { BROWSER_BUILD } from "./client.mjs";

const common = { ...BROWSER_BUILD, outdir: "dist/site" };

export function buildSite() {
  return [
    build({
      ...common,
      // Each is one file, so that a worker starts after one request.
      entryPoints: {
        "workers/session-worker": "dashboard/site/session-worker.ts",
        "workers/engine-worker": "sim/platform/browser/engine/worker.ts",
        "workers/compiler-worker": "sim/platform/browser/toolchain/worker.ts",
      },
    }),
    build({
      ...common,
      entryPoints: {
        boot: "dashboard/site/boot/main.ts",
        "service-worker": "dashboard/site/service-worker.ts",
      },
      format: "iife",
      // A browser that is too old for the rest must still be able to say so.
      target: "es2017",
    }),
  ];
}
