import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { temporaryFolder } from "../support/folder.js";
import { compile, problemsOf } from "./fake-meter.js";

const MAIN = "export default function main() {}\n";

/** Writes `files` to a new folder, whose main file is lab/main.ts. */
function onDisk(files) {
  const root = temporaryFolder(files, onTestFinished, "irqlab ñ ");
  const main = join(root, "lab", "main.ts");
  const build = (options = {}) => compileFirmware({ main, timing: "realistic", ...options });
  return { root, main, build };
}

it("gives the same program in any folder, whatever lies around", async () => {
  const main = `import { n } from "./parts"; class A { x; } export default () => n;`;
  const parts = "export const n = 1;";
  const { build, root } = onDisk({
    "lab/main.ts": main,
    "lab/parts/index.ts": parts,
    "lab/parts/package.json": '{ "main": "../../other.ts", "sideEffects": false }',
    "lab/tsconfig.json": '{ "compilerOptions": { "useDefineForClassFields": false } }',
    "package.json": "{ broken",
  });
  const { program, sources, paths } = await build();
  expect(sources).toEqual({ "main.ts": main, "parts/index.ts": parts });
  expect(paths).toEqual([join(root, "lab/main.ts"), join(root, "lab/parts/index.ts")]);
  expect(program).toEqual((await compile(sources)).program);
});

it("finds a file whose accents the disk has decomposed", async () => {
  const name = "cálculo.ts".normalize("NFD");
  const { build } = onDisk({ "lab/main.ts": `import "./cálculo.js";${MAIN}`, [`lab/${name}`]: "" });
  expect(Object.keys((await build()).sources)).toContain(name);
});

it("loads a file once, though two names lead to it", async () => {
  const main = `import "./pins.js"; import "./other/pins.js";${MAIN}`;
  const { build, root } = onDisk({ "lab/main.ts": main, "lab/pins.ts": "" });
  symlinkSync(join(root, "lab"), join(root, "lab", "other"), "junction");
  expect(Object.keys((await build()).sources)).toEqual(["main.ts", "pins.ts"]);
});

it("prefers the overlay to the disk", async () => {
  const { build, main } = onDisk({ "lab/main.ts": "broken (" });
  expect((await build({ overlay: { [main]: MAIN } })).sources).toEqual({ "main.ts": MAIN });
});

it("says when the main file is missing", async () => {
  const { build, main } = onDisk({});
  expect(await problemsOf(build())).toMatchObject([
    { file: main, cause: expect.stringContaining("no such") },
  ]);
});

describe("a file that is not UTF-8", () => {
  it("differs from one that holds the replacement character", async () => {
    const main = `${MAIN}const unknown = "\uFFFD";`;
    expect((await onDisk({ "lab/main.ts": main }).build()).sources).toEqual({ "main.ts": main });
  });

  it.each([
    [Buffer.from(`${MAIN}// año`, "latin1"), 2],
    [Buffer.from(`${MAIN}const a = "año";`, "latin1"), 2],
    [Buffer.from(`${MAIN}const año = 1;`, "latin1"), 2],
    [Buffer.from(`\uFEFF${MAIN}`, "utf16le"), 1],
  ])("is refused as such (%#)", async (bytes, line) => {
    const [problem] = await problemsOf(onDisk({ "lab/main.ts": bytes }).build());
    expect(problem).toMatchObject({ line, cause: expect.stringContaining("UTF-8") });
  });
});

describe("firmware's imports", () => {
  const OUTSIDE = {
    "answers.ts": "export default 'SECRET';",
    "answers.json": "SECRET",
    "lab-2/answers.ts": "SECRET (",
  };

  it.each([
    `import "../answers.ts";`,
    `import "../lab-2/answers";`,
    `import "./linked/answers";`,
    `import a from "../answers.json" with { type: "json" }; a;`,
    `import a from "../answers.ts" with { type: "text" }; a;`,
    `export * from "./sub/../../answers.js";`,
  ])("cannot tell whether %s is there", async (statement) => {
    const [present, absent] = await Promise.all(
      [OUTSIDE, {}].map((outside) => {
        const { build, root } = onDisk({ ...outside, "lab/main.ts": MAIN + statement });
        symlinkSync(root, join(root, "lab", "linked"), "junction");
        return problemsOf(build());
      }),
    );
    expect(present).toMatchObject([
      { file: "main.ts", line: 2, remedy: expect.stringContaining("--root") },
    ]);
    expect(present).toEqual(absent);
  });

  it("cannot import by an absolute path", async () => {
    const { build, root, main } = onDisk(OUTSIDE);
    const overlay = { [main]: `${MAIN}import ${JSON.stringify(join(root, "answers.ts"))};` };
    const [problem] = await problemsOf(build({ untrusted: true, overlay }));
    expect(problem.cause).toContain("cannot import");
  });

  it("may import from its own folder, also when that is reached by a link", async () => {
    const { root } = onDisk({ "lab/main.ts": `${MAIN}import "./a/b";`, "lab/a/b.ts": "1;" });
    symlinkSync(join(root, "lab"), join(root, "shortcut"), "junction");
    const main = join(root, "shortcut", "main.ts");
    const { sources } = await compileFirmware({ main, timing: "ideal", untrusted: true });
    expect(Object.keys(sources)).toEqual(["main.ts", "a/b.ts"]);
  });

  it("may come from above, within wider roots", async () => {
    const { build, root } = onDisk({ ...OUTSIDE, "lab/main.ts": `${MAIN}import "../answers";` });
    expect(Object.keys((await build({ roots: [root] })).sources)).toEqual([
      "main.ts",
      "../answers.ts",
    ]);
  });

  it("gets nothing from a source map comment", async () => {
    const map = JSON.stringify({ version: 3, sources: ["SECRET"], names: [], mappings: "AAyBA" });
    const plain = (await compile(MAIN)).program;
    for (const url of ["../a.map", `data:application/json;base64,${btoa(map)}`]) {
      const text = `${MAIN}//# sourceMappingURL=${url}`;
      const { build } = onDisk({ "a.map": map, "lab/main.ts": text });
      expect((await build({ untrusted: true })).program).toEqual({ ...plain, untrusted: true });
    }
  });
});
