// What to tell of an entry's run, so that each thing that cost points is said once.
import type { Failure } from "../engine/checks/failure.js";
import { namesOwner } from "../engine/checks/verdict.js";
import { failedPaths } from "../engine/expectations.js";
import type { ExpectationReport, Report } from "../engine/report.js";

/** Without those that an expectation allows, as `deadlines.NAME.missed: { max: 2 }` may. */
export function countedFailures(report: Report): Failure[] {
  const failed = failedPaths(report);
  return report.failures.filter(({ path: owner }) =>
    failed.some((path) => path === owner || namesOwner(path, owner)),
  );
}

/** Without those that only ask for a check or a deadline to hold, which its own sentence tells. */
export function plainExpectations({ expectations }: Report): ExpectationReport[] {
  return expectations.filter(({ path, expected }) => {
    if (/^checks\..+\.ok$/s.test(path)) return expected !== true;
    return !/^deadlines\..+\.missed$/s.test(path) || expected !== 0;
  });
}
