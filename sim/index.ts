export * from "../firmware/index.js";
export { passed } from "./engine/expectations.js";
export type { Report } from "./engine/report.js";
export { type ScenarioObject, type SimulateOptions, simulate } from "./platform/node/simulate.js";
export { InputError, type Problem } from "./problem.js";
