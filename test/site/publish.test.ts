// What `irqlab site` puts in a site, and what it leaves alone.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { checkSiteFolder, writeSiteFolder } from "../../dashboard/site/publish/site-folder.js";
import { loadSiteLabs } from "../../dashboard/site/publish/site-labs.js";
import { withMemoryLimit } from "../../dashboard/site/publish/wasm-memory.js";
import { copyLab } from "../../sim/platform/node/copy-lab.js";
import { irqlab, scratch } from "../cli/command.js";

const MAIN = "export default function main(hal) { hal.mark('STARTER'); }";
const SCENARIO = "firmware: main.ts\nduration: 1s\n";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();
const namesOf = ({ texts, attachments }) => [...texts.keys(), ...attachments.keys()].sort();
const asBytes = (files) =>
  new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));

test("with no lab named, it has every bundled one, and no solution, rubric or fix", async () => {
  const labs = await loadSiteLabs([]);
  expect(labs[0].name).toBe("boiler");
  expect(labs.map(({ name }) => name).sort()).toEqual(readdirSync("firmware/labs").sort());
  const published = labs.flatMap((lab) => namesOf(lab).map((name) => `${lab.name}/${name}`));
  const isSecret = (name) => /\/(teacher\/|fixed\.)/.test(name);
  expect(published.sort()).toEqual(filesIn("firmware/labs").filter((name) => !isSecret(name)));
  await expect(loadSiteLabs(["bug-lamp/fixed"])).rejects.toThrow("a bug lab's fix");
});

test("no byte of a site comes from teacher/ or a fix, and it is no part of its own lab", () => {
  const lab = join(
    scratch({
      "Práctica 1/scenario.yaml": `\uFEFFtopic: bug\r\n${SCENARIO}`,
      "Práctica 1/main.ts": MAIN,
      "Práctica 1/fixed.ts": MAIN.replace("STARTER", "SECRET-FIX"),
      "Práctica 1/fixed.yaml": "firmware: fixed.ts\nduration: 1s\n",
      "Práctica 1/peek.yaml": "firmware: peek.ts\nduration: 1s\n",
      "Práctica 1/peek.ts": 'export { default } from "./teacher/solution/main.js";',
      "Práctica 1/handout.md": "![](plan.svg) [a](teacher/notes.txt) [b](fixed.ts)",
      "Práctica 1/plan.svg": "<svg>PICTURE</svg>",
      "Práctica 1/marks.xlsx": "SECRET-MARKS",
      "Práctica 1/teacher/notes.txt": "SECRET-NOTES",
      "Práctica 1/teacher/solution/main.ts": MAIN.replace("STARTER", "SECRET-SOLUTION"),
    }),
    "Práctica 1",
  );
  const { status, stdout } = irqlab(["site", ".", "--out", "www"], lab);
  expect(status).toBe(0);
  expect(stdout).toContain("leads into teacher/");
  expect(stdout).toContain("?lab=Pr%C3%A1ctica-1");

  const out = join(lab, "www");
  const contents = new Map(
    filesIn(out).map((name) => {
      const bytes = readFileSync(join(out, name));
      return [name, name.endsWith(".bin") ? gunzipSync(bytes) : bytes];
    }),
  );
  const holding = (text) => [...contents].filter(([, bytes]) => bytes.includes(text));
  expect(holding("SECRET-").map(([name]) => name)).toEqual([]);
  expect(holding("<svg>PICTURE")).toHaveLength(1);
  const { programs } = JSON.parse(holding("STARTER")[0][1]);
  expect(Object.values(programs).map(({ paths }) => paths)).toEqual([["main.ts"]]);

  // Written again, it is the same version, so students download nothing.
  expect(irqlab(["site", ".", "--out", "www"], lab).status).toBe(0);
  expect(readFileSync(join(out, "index.html"))).toEqual(contents.get("index.html"));
});

test("a bug lab's fix stays out whichever scenario is named, and --bundled adds to one's own", async () => {
  const lab = scratch({
    "scenario.yaml": `topic: bug\n${SCENARIO}`,
    "extra.yaml": SCENARIO,
    "main.ts": MAIN,
    "Fixed.ts": MAIN.replace("STARTER", "FIX"),
    "solución.ts": MAIN.replace("STARTER", "SOLUTION"),
    "teacher/notes.txt": "",
  });
  const [own, ...others] = await loadSiteLabs([join(lab, "extra.yaml"), "boiler"], true);
  expect(namesOf(own)).toEqual(["extra.yaml", "main.ts", "scenario.yaml"]);
  expect(own).toMatchObject({
    keptBack: [],
    warnings: [{ file: expect.stringMatching(/ón.ts$/) }],
  });
  expect(others.map(({ name }) => name).sort()).toEqual(readdirSync("firmware/labs").sort());
});

test("nothing in a lab's teacher/ can be named, but a user may be called teacher", async () => {
  const home = scratch({
    "teacher/lab/scenario.yaml": SCENARIO,
    "teacher/lab/main.ts": MAIN,
    "teacher/lab/teacher/solution/scenario.yaml": SCENARIO,
    "teacher/lab/teacher/solution/main.ts": MAIN.replace("STARTER", "SOLUTION"),
  });
  const load = (name) => loadSiteLabs([join(home, "teacher", name)]);
  await expect(load("lab/teacher/solution")).rejects.toThrow("which a site leaves out");
  expect((await load("lab")).map(namesOf)).toEqual([["main.ts", "scenario.yaml"]]);

  copyLab(join(home, "teacher/lab"), join(home, "teacher/trial"), "solution");
  await expect(load("trial")).rejects.toThrow("holds an answer");
  rmSync(join(home, "teacher/trial/.irqlab/has-answer"));
  expect(await load("trial")).toHaveLength(1);
});

test("a lone scenario or exercise is a lab with its file's name, and brings no neighbour", async () => {
  const folder = scratch({ "blink.yml": SCENARIO, "main.ts": MAIN, "answer.ts": "" });
  const typed = [join(folder, "blink.yml"), "test/examples/exercises/sensor.yaml", "boiler/busy"];
  const [blink, sensor, boiler] = await loadSiteLabs(typed);
  expect([blink.name, namesOf(blink)]).toEqual(["blink", ["main.ts", "scenario.yaml"]]);
  expect([sensor.name, namesOf(sensor)]).toEqual(["sensor", ["scenario.yaml"]]);
  expect(boiler).toMatchObject({ name: "boiler", opening: "boiler/busy" });
  await expect(loadSiteLabs(["boiler", "test/examples/exercises/boiler.yaml"])).rejects.toThrow(
    'Two labs would have the name "boiler"',
  );
});

test("--out replaces and removes only what irqlab wrote", () => {
  const out = scratch({ CNAME: "mine", "irqlab-assets/mine.txt": "mine" });
  const first = {
    "irqlab-assets/code-1/a.js": "a\n",
    "irqlab-assets/b.bin": "b",
    "index.html": "1\n",
  };
  writeSiteFolder(out, asBytes(first));
  writeFileSync(join(out, "irqlab-assets/b.bin"), "changed by hand");
  // As Git on Windows checks it out.
  writeFileSync(join(out, "index.html"), "1\r\n");
  writeSiteFolder(out, asBytes({ "index.html": "2" }));
  const kept = [
    "CNAME",
    "index.html",
    "irqlab-assets/b.bin",
    "irqlab-assets/mine.txt",
    "irqlab-site.json",
  ];
  expect(filesIn(out)).toEqual(kept);
  expect(existsSync(join(out, "irqlab-assets/code-1"))).toBe(false);

  writeFileSync(join(out, "index.html"), "2, with my own banner");
  const third = asBytes({ "irqlab-assets/c.bin": "c", "index.html": "3" });
  expect(() => writeSiteFolder(out, third)).toThrow(/index.html: irqlab site did not write/);
  expect(filesIn(out)).toEqual(kept);
  for (const name of ["index.html", "index.html/", "irqlab-site.json"]) {
    expect(() => writeSiteFolder(scratch({ [name]: "mine" }), third)).toThrow("did not write");
  }
  const large = new Map([["irqlab-assets/d.bin", new Uint8Array(50_000_001)]]);
  expect(() => writeSiteFolder(out, large)).toThrow("larger than 50 MB");
});

test("--out may not be a file, or hold a lab", async () => {
  const folder = scratch({ "lab/scenario.yaml": SCENARIO, "lab/main.ts": MAIN });
  const labs = await loadSiteLabs([join(folder, "lab")]);
  for (const out of [folder, join(folder, "lab")]) {
    expect(() => checkSiteFolder(out, labs)).toThrow("answers included");
  }
  for (const out of ["", join(folder, "lab/main.ts")]) {
    expect(() => checkSiteFolder(out, labs)).toThrow("not a folder");
  }
});

test("a WebAssembly module cannot grow past the limit that it is given", () => {
  // (module (memory (export "m") 1))
  const wasm = Buffer.from("0061736d010000000503010001070501016d0200", "hex");
  const { m } = new WebAssembly.Instance(new WebAssembly.Module(withMemoryLimit(wasm, 16))).exports;
  m.grow(255);
  expect(m.buffer.byteLength).toBe(16 << 20);
  expect(() => m.grow(1)).toThrow(RangeError);
});

test("a handout's link warns only if its lab is not in the site", async () => {
  const root = scratch({
    "one/scenario.yaml": SCENARIO,
    "one/main.ts": MAIN,
    "one/handout.md": "[a](<../Práctica 2/handout.md>)\n\n[b](../boiler/)",
    "Práctica 2/scenario.yaml": SCENARIO,
    "Práctica 2/main.ts": MAIN,
  });
  const [one] = await loadSiteLabs([join(root, "one"), join(root, "Práctica 2")]);
  expect(one.warnings.map(({ line }) => line)).toEqual([3]);
});

test("a model that fails with the starter is refused, but a starter that passes a limit is not", async () => {
  const scenario = `${SCENARIO}devices:\n  oven: { type: custom, model: provided/oven.ts }\n`;
  const model = (value) =>
    `export default (part) => {\n  part.after(500, () => part.show("celsius", ${value}));\n};`;
  const root = scratch({
    "bad/scenario.yaml": scenario,
    "bad/main.ts": MAIN,
    "bad/provided/oven.ts": model("NaN"),
    "greedy/scenario.yaml": scenario,
    "greedy/main.ts": "export default () => { new Uint8Array(2e9); };",
    "greedy/provided/oven.ts": model("20"),
  });
  await expect(loadSiteLabs([join(root, "bad")])).rejects.toMatchObject({
    problems: [{ model: "oven", line: 2 }],
  });
  expect(irqlab(["run", "greedy", "--sandbox"], root).stderr).toContain("out of memory");
  expect(await loadSiteLabs([join(root, "greedy")])).toMatchObject([{ name: "greedy" }]);
});
