import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../sim/platform/node/package-path.js";

const ENGINE = ["hal/", "devices/", "firmware/", "sim/engine/"];
const SIM_FOLDERS =
  "engine experiments exports files grading host lab messages scenario session sheet toolchain";
/** What runs under Node and in a browser alike. */
const PORTABLE_SIM = [
  ...SIM_FOLDERS.split(" ").map((name) => `sim/${name}/`),
  "sim/problem.js",
  "sim/spelling.js",
  "npm",
];
const PORTABLE = [...ENGINE, ...PORTABLE_SIM];

/** The first folder that a file lies in decides. "npm" stands for packages, "node" for Node's modules. */
const MAY_IMPORT = [
  ["hal/", ["hal/"]],
  ["firmware/labs/", ["firmware/labs/", "irqlab"]],
  ["firmware/lab-template/", ["firmware/lab-template/", "irqlab"]],
  ["firmware/", ["firmware/", "hal/hal.js"]],
  [
    "devices/",
    ["devices/", "hal/hal.js", "hal/mcu/pins.js", "hal/mcu/clock.js", "hal/mcu/random.js"],
  ],
  ["sim/engine/", ENGINE],
  ["sim/platform/node/", [...PORTABLE, "sim/platform/node/", "node"]],
  ["sim/platform/browser/", [...PORTABLE, "sim/platform/browser/"]],
  ["sim/index.ts", [...PORTABLE, "sim/platform/node/"]],
  ["sim/", PORTABLE],
  ["dashboard/client/", [...PORTABLE_SIM, "dashboard/client/", "dashboard/class/protocol/"]],
  ["dashboard/", ["dashboard/", "sim/", "npm", "node"]],
  ["cli/", ["cli/", "dashboard/", "sim/", "npm", "node"]],
];

// tsconfig.engine.json keeps Node's and the browser's APIs out. These are the language's own.
const UNREPEATABLE = /(?<![.\w#"'`])(?:Date|Atomics)[.(]\w*|Math\.(?:log|exp|pow|sin|cos)\w*\(/g;

const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, "");

/** What a file imports, types included. */
function importsOf(file, text) {
  const imports = /^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"([^"]+)";|\bimport\("([^"]+)"\)/gm;
  return [...withoutComments(text).matchAll(imports)]
    .map((match) => match[1] ?? match[2])
    .map((name) => {
      if (name.startsWith(".")) return posix.join(posix.dirname(file), name);
      if (isBuiltin(name)) return "node";
      return name === "irqlab" ? name : "npm";
    });
}

function trespasses(file, text) {
  const [, allowed] = MAY_IMPORT.find(([folder]) => file.startsWith(folder));
  return importsOf(file, text)
    .filter((target) => !allowed.some((prefix) => target.startsWith(prefix)))
    .map((target) => `${file} imports ${target}`);
}

/** One circle for each edge that closes one. `graph` has, for each node, those that it leads to. */
function circles(graph) {
  const found = [];
  const done = new Set();
  const visit = (node, path) => {
    if (path.includes(node)) found.push([...path.slice(path.indexOf(node)), node].join(" > "));
    else if (!done.has(node)) {
      for (const next of new Set(graph.get(node))) visit(next, [...path, node]);
      done.add(node);
    }
  };
  for (const node of graph.keys()) visit(node, []);
  return found;
}

/** The graph of imports between groups of files. `groupOf` gives undefined to leave a file out. */
function graphOf(groupOf) {
  const graph = new Map();
  for (const [file, text] of sources) {
    const group = groupOf(file);
    const targets = importsOf(file, text)
      .map(groupOf)
      .filter((each) => each && each !== group);
    if (group) graph.set(group, [...(graph.get(group) ?? []), ...targets]);
  }
  return graph;
}

const NODE_GLOBALS = /(?<![.\w$#])(?:Buffer|process|NodeJS|setImmediate|__dirname)\b(?!:)/g;
const LITERALS = /"(?:[^"\\\n]|\\.)*"|`[^`$]*`|\/\^.*\/|\s\/\/ .*$/gm;
const nodeGlobalsIn = (text) =>
  withoutComments(text).replace(LITERALS, "").match(NODE_GLOBALS) ?? [];

const sources = ["hal", "firmware", "devices", "sim", "dashboard", "cli"].flatMap((folder) =>
  readdirSync(packagePath(folder), { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => [file, readFileSync(packagePath(file), "utf8")]),
);

test("each layer imports only what it may", () => {
  expect(sources.flatMap(([file, text]) => trespasses(file, text))).toEqual([]);
});

test("the check sees an import in the wrong direction", () => {
  const text = 'import {\n  a,\n} from "../sim/paths.js";\nawait import("node:fs");';
  expect(trespasses("devices/x.ts", text)).toEqual([
    "devices/x.ts imports sim/paths.js",
    "devices/x.ts imports node",
  ]);
});

test("the engine uses no wall clock or engine-dependent arithmetic", () => {
  const engine = sources.filter(([file]) => ENGINE.some((folder) => file.startsWith(folder)));
  const uses = engine.flatMap(([file, text]) =>
    (withoutComments(text).match(UNREPEATABLE) ?? []).map((use) => `${file}: ${use}`),
  );
  expect(engine.length).toBeGreaterThan(40);
  expect(uses).toEqual([]);
});

test("only sim/platform/node uses Node's globals", () => {
  const portable = sources.filter(([file]) => /^sim\/(?!platform\/node\/)/.test(file));
  const uses = portable.flatMap(([file, text]) =>
    nodeGlobalsIn(text).map((use) => `${file}: ${use}`),
  );
  expect(uses).toEqual([]);
  expect(nodeGlobalsIn('const a: Buffer = f(process.pid, "process", ArrayBuffer);')).toEqual([
    "Buffer",
    "process",
  ]);
});

test("no files import each other in a circle", () => {
  expect(circles(graphOf((file) => file.replace(/\.(tsx?|js)$/, "")))).toEqual([]);
  expect(circles(new Map(Object.entries({ a: ["b"], b: ["c"], c: ["a"] })))).toEqual([
    "a > b > c > a",
  ]);
});

test.each([
  ["sim", (file) => /^sim\/\w+\//.exec(file)?.[0]],
  ["dashboard", (file) => (file.startsWith("dashboard/") ? posix.dirname(file) : undefined)],
])("nor do the folders of %s", (_, folderOf) => {
  const graph = graphOf(folderOf);
  expect(graph.size).toBeGreaterThan(8);
  expect(circles(graph)).toEqual([]);
});
