import type { Sweep } from "../experiments/sweep.js";
import { type Cell, csvFile } from "./csv.js";

/** A row a run. A value with a unit goes in as a number, and its unit in the next column. */
export function sweepCsv({ path, measures, points }: Sweep): string {
  const keys = measures.map(({ key }) => key);
  const rows = points.flatMap(({ value, runs }) => {
    const [, number, unit] = /^(-?\d+(?:\.\d+)?)([^\d.]*)$/.exec(value) ?? [];
    return runs.map(({ seed, figures, troubles, findings, error }): Cell[] => [
      number === undefined ? value : Number(number),
      unit,
      seed,
      ...keys.map((key) => figures[key]),
      error === undefined ? Number(!troubles.includes("failure")) : null,
      findings.join(" "),
      error,
    ]);
  });
  return csvFile([[path, "unit", "seed", ...keys, "passed", "findings", "error"], ...rows]);
}
