import { join } from "node:path";
import { scenarioFromObject } from "../../sim/platform/node/load.js";
import { toolchain } from "../../sim/platform/node/toolchain/toolchain.js";
import { compileWithModels } from "../../sim/toolchain/models.js";
import { asMain, runInProcess } from "../support/chip.js";

const FOLDER = import.meta.dirname;

export const PART = {
  type: "custom",
  model: "part.ts",
  pins: { in: "D9", out: "D2", volts: "A0" },
};

/** Makes `body` the body of a model, starting on line 1. */
export const asModel = (body) => `export default function model(part, config) { ${body}\n}`;

/** A job of 100 ms with one device, `part`. `files` are further sources, or replace those two. */
export async function jobWith(
  model,
  firmware = "",
  { files = {}, untrusted = false, ...settings } = {},
) {
  const written = { firmware: "main.ts", duration: "100ms", devices: { part: PART }, ...settings };
  const { scenario, firmware: main, models } = scenarioFromObject(written, FOLDER);
  const texts = Object.entries({
    "main.ts": asMain(firmware),
    "part.ts": asModel(model),
    ...files,
  });
  const overlay = Object.fromEntries(texts.map(([name, text]) => [join(FOLDER, name), text]));
  const options = { main, timing: scenario.timing, overlay };
  const { program } = await compileWithModels(toolchain, options, models);
  return { scenario, program: { ...program, untrusted } };
}

export const runWith = async (...given) => runInProcess(await jobWith(...given));
