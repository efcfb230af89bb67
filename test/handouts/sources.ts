// Works out the value that a figure's comment stands for.

import { valueAt } from "../../sim/engine/expectations.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { runInProcess } from "../support/chip.js";

const OPERATORS = {
  "+": (a, b) => a + b,
  "×": (a, b) => a * b,
  "/": (a, b) => a / b,
};

/** Runs one of a lab's scenarios with `source` in place of its main file. */
export async function runLab(name, source, { file = "scenario.yaml", set = [] } = {}) {
  const { scenario, firmware } = loadScenario(packagePath(`firmware/labs/${name}/${file}`), {
    set,
  });
  const overlay = { [firmware]: source };
  const { program } = await compileFirmware({ main: firmware, timing: scenario.timing, overlay });
  return { ...runInProcess({ scenario, program }), scenario };
}

/** `outputs` holds what the handout's named commands printed. */
export function sourcesOf({ name, versions, runs }, outputs = {}) {
  const results = new Map();

  function resultOf(run) {
    if (!Object.hasOwn(runs, run)) throw new Error(`${name} has no run called ${run}`);
    if (!results.has(run)) results.set(run, runLab(name, versions[runs[run].version], runs[run]));
    return results.get(run);
  }

  async function term(text) {
    if (/^\d+$/.test(text)) return Number(text);
    if (/^[A-Z_]+$/.test(text)) {
      const { solution, ...shown } = versions;
      return numberAfter(
        new RegExp(`const ${text} =|#define ${text} `),
        Object.values(shown).join("\n"),
      );
    }
    const [, run = "starter", path] = /^(?:(\w+):)?(.*)$/.exec(text);
    if (path.startsWith('"')) return numberAfter(JSON.parse(path), outputs[run]);
    return valueAt(await resultOf(run), path) ?? Number.NaN;
  }

  /** Terms are combined from left to right. NaN if one of them names nothing. */
  async function evaluate(source) {
    const [first, ...rest] = source.split(/ ([+×/]) /);
    if (rest.length === 0 && /^\d+$/.test(first)) return Number.NaN;
    let value = await term(first);
    for (let at = 0; at < rest.length; at += 2) {
      value = OPERATORS[rest[at]](value, await term(rest[at + 1]));
    }
    return value;
  }

  /** A line for each figure that has no source, or is not its source's value, rounded as quoted. */
  async function untrue(figures) {
    const complaints = [];
    for (const { quoted, source } of figures) {
      if (source === "plan") continue;
      const value = source === undefined ? Number.NaN : Number(await evaluate(source));
      const decimals = quoted.split(".")[1]?.length ?? 0;
      if (value.toFixed(decimals) !== quoted) {
        complaints.push(`${quoted}: ${source ? `${source} is ${value}` : "no source"}`);
      }
    }
    return complaints;
  }

  return { resultOf, untrue };
}

function numberAfter(phrase, text = "") {
  return Number.parseFloat(text.split(phrase)[1]);
}
