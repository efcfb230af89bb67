// What `npm pack` makes is enough to run, serve and type-check, away from the repository.
import { execFileSync, execSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { cp } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { packedCode } from "../../dashboard/site/manifest.js";
import { scratch } from "../cli/command.js";
import { startServer } from "../support/server.js";

const project = scratch({ "package.json": '{ "type": "module" }' });
const installed = join(project, "node_modules/irqlab");
const cli = join(installed, "dist/cli.js");
const node = (...args) =>
  execFileSync(process.execPath, args, { cwd: project, encoding: "utf8", timeout: 100_000 });

// Installs by hand, so as to need no network: the packed files, and the declared dependencies alone.
beforeAll(async () => {
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  // npm would rebuild dist/ under the other tests' feet, so it is asked about a copy with no scripts.
  const copy = join(project, "copy");
  await cp(".", copy, { recursive: true, filter: (path) => !/^(node_modules|\.git)$/.test(path) });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ files }] = JSON.parse(execSync("npm pack --dry-run --json", { cwd: copy }));
  await Promise.all(files.map(({ path }) => cp(path, join(installed, path))));
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link, "junction");
  }
});

test.each([[[]], [["--sandbox"]]])("it runs the boiler, with flags %j", (flags) => {
  const report = JSON.parse(node(cli, "run", "boiler", "--json", ...flags));
  expect(report.events.reading.handled).toBe(249);
});

test("it runs C, and has the parts of a lab in C that the build writes", () => {
  const report = JSON.parse(node(cli, "run", "bug-missing-volatile/fixed", "--json"));
  expect(report.devices.gate.activations).toBe(2);
  for (const file of ["handout.es.md", "scenario.yaml", "teacher/rubric.yaml"]) {
    expect(existsSync(join(installed, "firmware/labs/lab1-wiring-c", file)), file).toBe(true);
  }
});

// After `npm i --omit=optional`, esbuild's installer keeps the program in its own lib/ folder.
test.skipIf(process.platform === "win32")(
  "it runs without esbuild's optional package",
  async () => {
    const modules = join(project, "omitted/node_modules");
    await cp(installed, join(modules, "irqlab"), { recursive: true });
    const esbuild = join(modules, "esbuild");
    await cp(realpathSync("node_modules/esbuild"), esbuild, { recursive: true });
    const downloaded = `downloaded-@esbuild-${process.platform}-${process.arch}-esbuild`;
    const program = `node_modules/@esbuild/${process.platform}-${process.arch}/bin/esbuild`;
    await cp(program, join(esbuild, "lib", downloaded));
    const report = JSON.parse(node(join(modules, "irqlab/dist/cli.js"), "run", "hello", "--json"));
    expect(report.events.press.handled).toBeGreaterThan(0);
  },
);

test("CommonJS can require it", () => {
  expect(node("--input-type=commonjs", "-p", 'typeof require("irqlab").simulate')).toBe(
    "function\n",
  );
});

test("it serves the boiler", async () => {
  const server = await startServer([], { cli });
  expect(await (await fetch(server.url)).text()).toContain("irqlab");
  const client = await server.connect();
  const state = await client.until("state", ({ events }) => events.reading?.handled > 0);
  expect(state.queues.events.capacity).toBe(8);
});

test("it writes a site", () => {
  node(cli, "site", "hello", "--out", "site");
  const page = readFileSync(join(project, "site/index.html"), "utf8");
  const paths = page.match(/irqlab-assets\/[^"]+\.\w+/g);
  expect(paths.join()).toMatch(/esbuild-.*quickjs-/);
  const isThere = (path) => existsSync(join(project, "site", packedCode(path)?.path ?? path));
  expect(paths.filter((path) => !isThere(path))).toEqual([]);
});

test("its types catch a wrong name, wrong data and a missing handler", () => {
  writeFileSync(
    join(project, "main.ts"),
    `import { EventQueue, type Hal, runLoop, runOnce, simulate } from "irqlab";
    export default function main(hal: Hal): void {
      const queue = new EventQueue<{ reading: number; alarm: undefined }>(hal, { priorities: { alarm: 1 } });
      queue.post("alarm");
      queue.post("reading", 21);
      // @ts-expect-error
      queue.post("raeding", 21);
      // @ts-expect-error
      queue.post("reading", "hot");
      // @ts-expect-error
      queue.post("reading");
      // @ts-expect-error
      new EventQueue<{ a: number }>(hal, { coalesce: ["b"] });
      // @ts-expect-error
      runOnce(hal, queue, { reading() {} });
      // @ts-expect-error
      hal.gpio.read("D16");
      const loose = new EventQueue(hal, { priorities: { a: 1 } });
      loose.post("anything", [1]);
      runOnce(hal, loose, { anything(data: number[]) { data.pop(); } });
      runLoop(hal, queue, { reading: (celsius) => celsius.toFixed(1), alarm() {} });
    }
    export const resets: number = (await simulate("boiler")).resets.length;`,
  );
  const examples = ["panel-load", "race", "sensor", "watchdog"].map((name) => {
    writeFileSync(join(project, `${name}.ts`), readFileSync(`test/examples/${name}.ts`));
    return `${name}.ts`;
  });
  const tsc = resolve("node_modules/typescript/bin/tsc");
  const flags = "--strict --noEmit --module nodenext --target es2022 --lib es2023".split(" ");
  expect(node(tsc, ...flags, "main.ts", ...examples)).toBe("");
});
