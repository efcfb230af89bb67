import { computed } from "@preact/signals";
import { largest } from "../../../../sim/experiments/measures.js";
import { judgeRuns, type Score } from "../../../../sim/experiments/score.js";
import {
  VERDICT_WORDS,
  wordScore,
  wordVerdict,
} from "../../../../sim/experiments/verdict-wording.js";
import type { Side, Snapshot, Statistic } from "../../../../sim/session/protocol/messages.js";
import { formatDuration, formatNumber, formatPercent } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { language } from "../../i18n/language.js";
import { common } from "../../i18n/words.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { SIDES } from "../../state/side.js";
import { state } from "../../state/store.js";
import { Icon } from "../../ui/icon.js";
import { Badge, Notice } from "../../ui/notice.js";
import { type Column, Table } from "../../ui/table.js";
import { LOSS_PLACES } from "../markers.js";
import { formatLongest } from "../unfinished.js";
import { t } from "./words.js";

const NAMES = SIDES.map((side) => side.toUpperCase());

const verdict = deepComputed(() =>
  state.value?.b ? judgeRuns([state.value, state.value.b], label()) : null,
);

/** Equal to the cycle, as when B has a value that firmware does not know, or never reads. */
const identical = computed(() => {
  const run = state.value;
  const figures = ({ cpu, irqs, events, devices, serial, marks }: Snapshot): string =>
    JSON.stringify([cpu, irqs, events, devices, serial, marks]);
  return run?.b !== undefined && run.atMs > 0 && figures(run) === figures(run.b);
});

function show({ unit }: Score, value: number | null | undefined): string {
  return unit === "ms" ? formatDuration(value) : formatNumber(value);
}

function Difference({ row }: { row: Score }) {
  const text = wordScore(row, NAMES, language.value);
  if (row.winners.length > 0) {
    const by = Math.abs((row.values[0] ?? 0) - (row.values[1] ?? 0));
    return (
      <Badge tone="ok">
        <Icon name="check" />
        {t().better(text, show(row, by))}
      </Badge>
    );
  }
  if (row.didLess.length > 0) return <Badge tone="warning">{text}</Badge>;
  return <span class="muted">{text || formatNumber(null)}</span>;
}

function sideColumns<Row>(cell: (row: Row, side: Side) => string): Column<Row>[] {
  return SIDES.map((side) => ({
    title: side.toUpperCase(),
    numeric: true,
    cell: (row) => cell(row, side),
  }));
}

/** The metrics that decide the verdict, and which side is better in each. */
export function Outcome() {
  if (!verdict.value) return null;
  const { result, winners, scores } = verdict.value;
  const columns: Column<Score>[] = [
    { title: t().outcome, cell: ({ label }) => label[language.value] },
    ...sideColumns<Score>((row, side) => show(row, row.values[SIDES.indexOf(side)])),
    { title: t().gap, cell: (row) => <Difference row={row} /> },
  ];
  const headline =
    result === "winner" ? t().verdicts[winners[0] === 0 ? "a" : "b"] : t().verdicts[result];
  const { details } = wordVerdict(verdict.value, NAMES, language.value);
  return (
    <div class="compact differences">
      <Notice tone="info">
        <b>{headline}</b> {details.join(" ") || t()[identical.value ? "ranAlike" : "stress"]}
      </Notice>
      <Table label={t().outcome} columns={columns} rows={scores} />
    </div>
  );
}

/** Of all the entries. `pick` gives the times that have ended, and one that goes on. */
function longest<T>(
  record: Record<string, T>,
  pick: (entry: T) => [Statistic, number | null],
): string {
  const picked = Object.values(record).map(pick);
  return formatLongest(
    largest(picked.map(([{ max }]) => max)),
    largest(picked.map(([, soFar]) => soFar)),
  );
}

const causes = deepComputed(() => {
  const { value: a } = state;
  const row = (label: string, read: (run: Snapshot) => string) =>
    a?.b ? [{ label, a: read(a), b: read(a.b) }] : [];
  const peaks = (run: Snapshot) => Object.values(run.queues).map(({ peakDepth }) => peakDepth);
  return [
    ...LOSS_PLACES.map((place) =>
      row(t().lostAt(common().lostAt[place]), (run) => formatNumber(run.lost[place])),
    ),
    row(t().harmless, (run) => formatNumber(run.lost.harmless)),
    row(t().isrLatency, (run) => longest(run.irqs, (irq) => [irq.latencyMs, irq.waitingMs])),
    row(t().queueWait, (run) => longest(run.events, (event) => [event.waitMs, event.waitingMs])),
    row(t().peakDepth, (run) => formatNumber(Math.max(0, ...peaks(run)))),
    row(t().isrLength, (run) => longest(run.irqs, (irq) => [irq.durationMs, irq.runningMs])),
    row(t().isrShare, (run) => formatPercent(run.cpu.isr)),
  ].flat();
});

/** Internal metrics, which explain the outcome but do not count towards it. */
export function InternalMetrics() {
  type Row = (typeof causes.value)[number];
  const columns: Column<Row>[] = [
    { title: t().mechanism, cell: ({ label }) => label },
    ...sideColumns<Row>((row, side) => row[side]),
  ];
  return (
    <div class="compact internal-metrics">
      <Table label={t().mechanism} columns={columns} rows={causes.value} />
      <p class="caption-text">{VERDICT_WORDS[language.value].rule}</p>
    </div>
  );
}
