// Entries that differ only in what they judge share a run: it watches the checks and deadlines of
// them all, and each entry then sees only its own.
import { Expectations } from "../engine/expectations.js";
import type { Report } from "../engine/report.js";
import type { Scenario } from "../engine/scenario.js";

const PARTS = ["checks", "deadlines"] as const;

/** The same for scenarios whose runs are the same. */
export const runKey = (scenario: Scenario): string =>
  JSON.stringify({ ...scenario, expect: {}, checks: {}, deadlines: {} });

/** For each scenario, the one to run in its place, which has no expectations. */
export function sharedScenarios(scenarios: readonly Scenario[]): Scenario[] {
  const groups = new Map<string, Scenario[]>();
  return scenarios.map((own) => {
    const key = runKey(own);
    const same = groups.get(key) ?? [];
    groups.set(key, same);
    const shared = same.find((each) => agree(each, own)) ?? { ...own, expect: {} };
    if (!same.includes(shared)) same.push(shared);
    shared.checks = { ...shared.checks, ...own.checks };
    shared.deadlines = { ...shared.deadlines, ...own.deadlines };
    return shared;
  });
}

/** False if they give one name two meanings. */
function agree(a: Scenario, b: Scenario): boolean {
  return PARTS.every((part) =>
    Object.entries(a[part]).every(
      ([name, rule]) =>
        !Object.hasOwn(b[part], name) || JSON.stringify(rule) === JSON.stringify(b[part][name]),
    ),
  );
}

/** The report that `scenario` would have given by itself. */
export function ownReport(shared: Report, scenario: Scenario): Report {
  const only = <Entry>(entries: Record<string, Entry>, own: object): Record<string, Entry> =>
    Object.fromEntries(Object.keys(own).map((name) => [name, entries[name] as Entry]));
  const paths = PARTS.flatMap((part) =>
    Object.keys(scenario[part]).map((name) => `${part}.${name}`),
  );
  const report = {
    ...shared,
    checks: only(shared.checks, scenario.checks),
    deadlines: only(shared.deadlines, scenario.deadlines),
    failures: shared.failures.filter(({ path }) => paths.includes(path)),
    findings: shared.findings.filter(
      ({ code, evidence }) =>
        code !== "deadline-missed" || paths.includes(`deadlines.${evidence.work}`),
    ),
  };
  const expectations = new Expectations(scenario.expect);
  for (const { text, atMs } of report.marks) expectations.seeMark(text, atMs);
  // The expectations that a report already has are its stalls that found no target.
  return { ...report, expectations: [...expectations.check(report), ...shared.expectations] };
}
