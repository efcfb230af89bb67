import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../sim/platform/node/package-path.js";

const ENGINE = ["hal/", "devices/", "firmware/", "sim/engine/"];

/** The first folder that a file lies in decides. "npm" stands for packages and Node's modules. */
const MAY_IMPORT = [
  ["hal/", ["hal/"]],
  ["firmware/labs/", ["firmware/labs/", "irqlab"]],
  ["firmware/solutions/", ["firmware/solutions/", "irqlab"]],
  ["firmware/", ["firmware/", "hal/hal.js"]],
  [
    "devices/",
    ["devices/", "hal/hal.js", "hal/mcu/pins.js", "hal/mcu/clock.js", "hal/mcu/random.js"],
  ],
  ["sim/engine/", ENGINE],
  ["sim/", [...ENGINE, "sim/", "npm"]],
  ["dashboard/", ["dashboard/", "sim/", "npm"]],
  ["cli/", ["cli/", "dashboard/", "sim/", "npm"]],
];

// tsconfig.engine.json keeps Node's and the browser's APIs out. These are the language's own.
const UNREPEATABLE = /(?<![.\w#"'`])(?:Date|Atomics)[.(]\w*|Math\.(?:log|exp|pow|sin|cos)\w*\(/g;

const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, "");

function trespasses(file, text) {
  const [, allowed] = MAY_IMPORT.find(([folder]) => file.startsWith(folder));
  const imports = /^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"([^"]+)";|\bimport\("([^"]+)"\)/gm;
  return [...withoutComments(text).matchAll(imports)]
    .map((match) => match[1] ?? match[2])
    .map((name) => {
      if (name.startsWith(".")) return posix.join(posix.dirname(file), name);
      return name === "irqlab" ? name : "npm";
    })
    .filter((target) => !allowed.some((prefix) => target.startsWith(prefix)))
    .map((target) => `${file} imports ${target}`);
}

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
    "devices/x.ts imports npm",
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
