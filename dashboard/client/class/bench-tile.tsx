import { wordFinding } from "../../../sim/engine/findings/wording.js";
import type { BenchSummary, Fault, RunMetrics, Verdict } from "../../class/protocol/messages.js";
import { formatDuration, formatNumber } from "../i18n/format.js";
import { language } from "../i18n/language.js";
import { Icon } from "../ui/icon.js";
import { Badge } from "../ui/notice.js";
import { sentenceOf } from "../views/checks/sentences.js";
import { problemText } from "./notices.js";
import { TileHeader } from "./roster.js";
import { t } from "./words.js";

export const findingTitles = (vitals: RunMetrics | null): string[] =>
  (vitals?.findings ?? []).map((finding) => {
    const { title } = wordFinding(finding, language.value, formatNumber);
    return finding.evidence.injectedMs ? t().injected(title) : title;
  });

export const faultText = ({ where, message }: Fault): string =>
  where ? `${where}: ${message}` : message;

/** The one error that a tile has room for, with its line. What happens on the bench comes first. */
function errorOf({ problem, vitals, verdict }: BenchSummary): string | undefined {
  if (problem) return problemText(problem);
  const checked = verdict.kind === "judged" && !verdict.passed ? verdict.faults : [];
  const fault = vitals?.faults.at(-1) ?? checked.at(-1);
  if (fault) return faultText(fault);
  const [failure] = verdict.kind === "judged" ? verdict.failures : [];
  if (failure) return sentenceOf(failure);
  return verdict.kind === "unrunnable" ? problemText(verdict.problem) : undefined;
}

export function FaultBadge({ vitals }: { vitals: RunMetrics | null }) {
  if (!vitals?.faultCount) return null;
  const count = formatNumber(vitals.faultCount);
  return <Badge tone="danger">{vitals.hanging ? t().hanging : t().faultCount(count)}</Badge>;
}

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  if (verdict.kind === "pending") return <Badge>{t().checking}</Badge>;
  if (verdict.kind === "unrunnable") return <Badge tone="danger">{t().unrunnable}</Badge>;
  if (verdict.kind === "sheet") {
    const { earned, answered, rows } = verdict;
    return (
      <Badge tone={earned === rows ? "ok" : undefined}>{t().rows(earned, rows, answered)}</Badge>
    );
  }
  const { passed, failed, total } = verdict;
  return (
    <Badge tone={passed ? "ok" : "warning"}>
      <Icon name={passed ? "check" : "close"} />
      {!passed && failed.length === 0 ? t().faults : t().checks(total - failed.length, total)}
    </Badge>
  );
}

/** No badge for a bench that is running normally. */
function StatusBadge({ bench: { present, vitals, problem, verdict } }: { bench: BenchSummary }) {
  if (!present) return <Badge>{t().away}</Badge>;
  if (vitals?.status === "stopped") return <Badge tone="danger">{t().stopped}</Badge>;
  if (problem) return <Badge tone="danger">{t().broken}</Badge>;
  if (verdict.kind === "sheet") return null;
  if (vitals?.status === "paused") return <Badge tone="info">{t().paused}</Badge>;
  if (vitals?.status === "seeking") return <Badge tone="info">{t().seeking}</Badge>;
  if (!vitals?.behind) return null;
  return <Badge tone="warning">{t().behind(formatNumber(vitals.actualSpeed, 2))}</Badge>;
}

function Metrics({ vitals }: { vitals: RunMetrics | null }) {
  const { queue, worstLatencyMs, resets, lost } = vitals ?? {};
  const share = (depth: number) => `${(100 * depth) / (queue?.capacity || 1)}%`;
  return (
    <>
      <dl>
        <div title={queue ? t().peak(queue.peakDepth) : undefined}>
          <dt>{t().queue}</dt>
          <dd>{queue ? `${queue.depth}/${queue.capacity}` : formatNumber(null)}</dd>
        </div>
        <div title={t().worstLatency}>
          <dt>{t().latency}</dt>
          <dd>{formatDuration(worstLatencyMs, 2)}</dd>
        </div>
        <div class={resets ? "bad" : ""}>
          <dt>{t().resets}</dt>
          <dd>{formatNumber(resets)}</dd>
        </div>
        <div class={lost ? "bad" : ""}>
          <dt>{t().lostEvents}</dt>
          <dd>{formatNumber(lost)}</dd>
        </div>
      </dl>
      <div class="fill" aria-hidden="true">
        <i class="peak" style={{ width: share(queue?.peakDepth ?? 0) }} />
        <i style={{ width: share(queue?.depth ?? 0) }} />
      </div>
    </>
  );
}

export function BenchTile({ bench }: { bench: BenchSummary }) {
  const { number, name, present, vitals, verdict, problem, unsaved, injectionsWaiting } = bench;
  const error = errorOf(bench);
  const saysWhy = present && problem !== null && verdict.kind === "unrunnable";
  const [finding, ...further] = findingTitles(vitals);
  return (
    <article
      class={present ? "card bench-tile" : "card bench-tile away"}
      aria-label={`${number} ${name}`}
    >
      <TileHeader {...bench} />
      {verdict.kind !== "sheet" && <Metrics vitals={vitals} />}
      <div class="badges">
        {!saysWhy && <VerdictBadge verdict={verdict} />}
        {verdict.kind === "judged" && (
          <code class="muted" title={t().checkedFile}>
            {verdict.file}
          </code>
        )}
        <StatusBadge bench={bench} />
        <FaultBadge vitals={vitals} />
        {injectionsWaiting > 0 && <Badge tone="info">{t().injectionWaits}</Badge>}
        {unsaved && <Badge>{t().unsaved}</Badge>}
      </div>
      {error && (
        <p class="tile-message error" title={error}>
          <Icon name="error" />
          <span>{error}</span>
        </p>
      )}
      {finding && (
        <p class="tile-message">
          <Icon name="warning" />
          <span>{finding}</span>
          {further.length > 0 && <b>+{further.length}</b>}
        </p>
      )}
    </article>
  );
}
