import type { Scenario } from "../scenario.js";
import type { Failure } from "./failure.js";

interface Judged {
  failures: readonly Failure[];
  expectations: readonly { path: string; ok: boolean }[];
  checks: object;
  deadlines: object;
}

/** Whether anything but a fault can fail the scenario. */
export function isJudged({ expect, checks, deadlines }: Scenario): boolean {
  return [expect, checks, deadlines].some((entries) => Object.keys(entries).length > 0);
}

/** Whether it failed only because nothing has put it to the test. A live run may yet do so. */
export function isUntried({ atMs }: Pick<Failure, "atMs">): boolean {
  return atMs === null;
}

/** The paths of a run's checks and then its deadlines, as its failures give them. */
export function pathsOverTime(run: Pick<Judged, "checks" | "deadlines">): string[] {
  return (["checks", "deadlines"] as const).flatMap((part) =>
    Object.keys(run[part]).map((name) => `${part}.${name}`),
  );
}

/** Whether an expectation's path, such as "checks.safe.ok", is about "checks.safe". */
export function namesOwner(path: string, owner: string): boolean {
  return path.slice(0, path.lastIndexOf(".")) === owner;
}

/**
 * The failures that fail a run. One that an expectation names is left to that expectation. The
 * exception is a deadline that had no work, since firmware that does nothing has `missed: 0`.
 */
export function unexpectedFailures({ failures, expectations }: Judged): Failure[] {
  return failures.filter(
    ({ path: owner, evidence }) =>
      evidence.kind === "no-work" || !expectations.some(({ path }) => namesOwner(path, owner)),
  );
}

/** The paths of all the expectations, checks and deadlines that a run had, and of those it failed. */
export function scoreOf(report: Judged): { all: string[]; failed: string[] } {
  const { expectations } = report;
  const failed = [...expectations.filter(({ ok }) => !ok), ...unexpectedFailures(report)].map(
    ({ path }) => path,
  );
  // One that an expectation names counts once, as that expectation.
  const unnamed = pathsOverTime(report).filter(
    (owner) => failed.includes(owner) || !expectations.some(({ path }) => namesOwner(path, owner)),
  );
  return { all: [...expectations.map(({ path }) => path), ...unnamed], failed };
}
