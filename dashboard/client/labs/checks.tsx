import { signal } from "@preact/signals";
import { isJudged, scoreOf } from "../../../sim/engine/checks/verdict.js";
import { wordDifference } from "../../../sim/engine/output-difference.js";
import { labelledPath } from "../../../sim/scenario/labeller.js";
import type { Expected, Results } from "../../../sim/session/protocol/messages.js";
import { faultText } from "../i18n/faults.js";
import { formatNumber } from "../i18n/format.js";
import { label } from "../i18n/labels.js";
import { language } from "../i18n/language.js";
import { connectionStatus } from "../state/connection.js";
import { editorFiles } from "../state/edits.js";
import { progress, withProgress } from "../state/progress.js";
import { bench, problems } from "../state/store.js";
import { Button } from "../ui/button.js";
import { SourceLink } from "../ui/links.js";
import { Empty, Notice } from "../ui/notice.js";
import { Progress } from "../ui/progress.js";
import { type Column, Table } from "../ui/table.js";
import { t as overTime } from "../views/checks/words.js";
import { ChecksOverTime, ResultBadge } from "./checks-over-time.js";
import { requestChecks } from "./run-checks.js";
import { t } from "./words.js";

const MOST_SHOWN = 24;

interface Row {
  path: string;
  expected: Expected;
  actual?: unknown;
  unfinished?: boolean;
  ok?: boolean;
  difference?: ReturnType<typeof wordDifference>;
}

/** The last result. It is shown only with its own run, since a new run may have other firmware. */
const verdict = signal<Results["check"] | "awaited" | "broken" | null>(null);

// A server that is started again counts its runs from 1.
connectionStatus.subscribe(() => {
  verdict.value = null;
});

async function runChecks(): Promise<void> {
  verdict.value = "awaited";
  verdict.value = await withProgress("check", requestChecks());
}

function describeValue(value: unknown): string {
  if (value == null || typeof value === "number") return formatNumber(value, 4);
  if (!Array.isArray(value))
    return typeof value === "object" ? JSON.stringify(value) : label().output(String(value));
  const shown = value.slice(0, MOST_SHOWN).map((item) => describeValue(item?.text ?? item));
  return [...shown, ...(value.length > MOST_SHOWN ? ["…"] : [])].join(" · ");
}

function describeExpected(expected: Expected): string {
  if (typeof expected !== "object") return describeValue(expected);
  if ("contains" in expected) return t().inOrder(describeValue(expected.contains));
  if ("lines" in expected) {
    return overTime()[expected.only ? "onlyLines" : "wholeLines"](describeValue(expected.lines));
  }
  const [min, max] = [describeValue(expected.min), describeValue(expected.max)];
  if (expected.min === undefined) return `≤ ${max}`;
  return expected.max === undefined ? `≥ ${min}` : t().between(min, max);
}

function Summary({ result: { report, passed } }: { result: Results["check"] }) {
  const score = scoreOf(report);
  const [count, failed] = [score.all.length, score.failed.length];
  if (passed) return <Notice tone="ok">{t().passed(count)}</Notice>;
  const [fault] = report.faults;
  return (
    <Notice tone="danger">
      {failed > 0 && <p>{t().failed(failed, count)}</p>}
      {fault && (
        <p>
          {t().faulted} {fault.where && <SourceLink where={fault.where} />}{" "}
          {faultText(fault.message)}
        </p>
      )}
    </Notice>
  );
}

export function Checks() {
  const scenario = bench.value?.scenario;
  if (!scenario || !isJudged(scenario)) return <Empty icon="check">{t().noChecks}</Empty>;
  const expected = Object.entries(scenario.expect);
  const last = verdict.value;
  const result = typeof last !== "string" && last?.run === bench.value?.run ? last : null;
  const rows: Row[] =
    result?.report.expectations.map((each) => ({
      ...each,
      difference: wordDifference(each, result.report, language.value),
    })) ?? expected.map(([path, expected]) => ({ path, expected }));
  const columns: Column<Row>[] = [
    {
      title: t().check,
      cell: ({ path }) => <code title={path}>{labelledPath(path, label())}</code>,
    },
    {
      title: t().expected,
      cell: ({ expected, difference }) =>
        difference ? `${difference.line}: ${difference.expected}` : describeExpected(expected),
    },
    {
      title: t().actual,
      cell: ({ actual, unfinished, difference }) => {
        if (difference) return `${difference.line}: ${difference.actual}`;
        return unfinished ? t().unfinished(describeValue(actual)) : describeValue(actual);
      },
    },
    { title: t().result, cell: ({ ok }) => ok !== undefined && <ResultBadge ok={ok} /> },
  ];
  return (
    <>
      <div class="intro-row">
        <p class="muted">{t().checksAbout}</p>
        {progress.check.value !== null && (
          <Progress label={t().checking} fraction={progress.check.value} />
        )}
        <Button kind="primary" icon="check" onClick={runChecks}>
          {last === "awaited" ? t().checking : t().runChecks}
        </Button>
      </div>
      {editorFiles.value.some(({ saveState }) => saveState !== "saved") && (
        <Notice tone="warning">{t().unsaved}</Notice>
      )}
      {last === "broken" && problems.value.length > 0 && (
        <Notice tone="warning">{t().broken}</Notice>
      )}
      {result && <Summary result={result} />}
      <ChecksOverTime scenario={scenario} report={result?.report} />
      {rows.length > 0 && <Table label={t().checks} columns={columns} rows={rows} />}
    </>
  );
}
