import { isUntried, pathsOverTime } from "../../../sim/engine/checks/verdict.js";
import { labelledPath } from "../../../sim/scenario/labeller.js";
import type { Failure, Results, Scenario } from "../../../sim/session/protocol/messages.js";
import { formatDuration, formatNumber } from "../i18n/format.js";
import { label } from "../i18n/labels.js";
import { tryRequest } from "../state/connection.js";
import { viewedSide } from "../state/side.js";
import { Icon } from "../ui/icon.js";
import { Badge } from "../ui/notice.js";
import { type Column, Table } from "../ui/table.js";
import { ShowFailure } from "../views/check-status/status.js";
import { violations } from "../views/checks/failures.js";
import { ruleOf, sentenceOf } from "../views/checks/sentences.js";
import { t } from "../views/checks/words.js";
import { showFailure } from "../views/timeline/selection.js";
import { t as lab } from "./words.js";

type Report = Results["check"]["report"];

export function ResultBadge({ ok }: { ok: boolean }) {
  return (
    <Badge tone={ok ? "ok" : "danger"}>
      <Icon name={ok ? "check" : "close"} />
      {ok ? lab().pass : lab().fail}
    </Badge>
  );
}

/** The timeline draws the live run, which may not have come that far, or may have had other inputs. */
async function replayTo(failure: Failure): Promise<void> {
  const { atMs, endMs } = failure;
  if (atMs === null || endMs === null) return;
  const toMs = endMs + Math.max(endMs - atMs, 1);
  if ((await tryRequest("seek", { toMs })) === undefined) return;
  viewedSide.value = "a";
  showFailure(failure);
}

function Happened({ failure }: { failure: Failure }) {
  if (isUntried(failure)) return <>{sentenceOf(failure)}</>;
  const isInLiveRun = violations.value.some(
    ({ path, atMs, endMs }) =>
      path === failure.path && atMs === failure.atMs && endMs === failure.endMs,
  );
  return (
    <>
      {sentenceOf(failure)}{" "}
      {isInLiveRun ? (
        <ShowFailure failure={failure} />
      ) : (
        <button
          type="button"
          class="link"
          title={t().aboutReplay}
          onClick={() => replayTo(failure)}
        >
          {t().replay}
        </button>
      )}
    </>
  );
}

/** What each check and deadline asks, and once the scenario has been run alone, what happened. */
export function ChecksOverTime({ scenario, report }: { scenario: Scenario; report?: Report }) {
  const paths = pathsOverTime(scenario);
  if (paths.length === 0) return null;
  const failureAt = (path: string) => report?.failures.find((each) => each.path === path);
  const rule = (path: string): string => {
    const [part, name] = partsOf(path);
    const check = part === "checks" ? scenario.checks[name] : undefined;
    const asked = check ?? { work: label().event(name), deadlineMs: scenario.deadlines[name] ?? 0 };
    return ruleOf(asked);
  };
  const happened = (path: string) => {
    const failure = failureAt(path);
    if (failure) return <Happened failure={failure} />;
    const [part, name] = partsOf(path);
    if (part === "checks") return t().noViolation;
    return t().worst(formatDuration(report?.deadlines[name]?.worstMs));
  };
  const columns: Column<string>[] = [
    {
      title: lab().check,
      cell: (path) => (
        <>
          <code title={path}>{labelledPath(path, label())}</code>
          <p>{rule(path)}</p>
        </>
      ),
    },
    {
      title: lab().result,
      cell: (path) =>
        report ? (
          <>
            <ResultBadge ok={!failureAt(path)} />
            <p>{happened(path)}</p>
          </>
        ) : (
          formatNumber(null)
        ),
    },
  ];
  return (
    <div class="checks-over-time">
      <Table label={t().overTime} columns={columns} rows={paths} />
    </div>
  );
}

function partsOf(path: string): [part: string, name: string] {
  const dot = path.indexOf(".");
  return [path.slice(0, dot), path.slice(dot + 1)];
}
