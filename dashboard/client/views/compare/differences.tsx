import type { Side, Snapshot, Statistic } from "../../../messages.js";
import { formatDuration, formatNumber, formatPercent } from "../../format.js";
import { steady } from "../../steady.js";
import { state } from "../../store.js";
import { Icon } from "../../ui/icon.js";
import { Badge, Notice } from "../../ui/notice.js";
import { type Column, Table } from "../../ui/table.js";
import { LOSS_PLACES } from "../marks.js";
import { SIDES } from "../side.js";
import { common } from "../words.js";
import { overall, type Score, score } from "./scoring.js";
import { t } from "./words.js";

const scores = steady(() => (state.value?.b ? score({ a: state.value, b: state.value.b }) : []));

function show({ figure }: Score, value: number | null): string {
  const isCount = figure === "unanswered" || figure === "lost" || figure === "resets";
  return isCount ? formatNumber(value) : formatDuration(value);
}

function Difference({ row }: { row: Score }) {
  const { verdict } = row;
  switch (verdict.kind) {
    case "better":
      return (
        <Badge tone="ok">
          <Icon name="check" />
          {t().better(verdict.side.toUpperCase(), show(row, verdict.by))}
        </Badge>
      );
    case "skipped":
      return <Badge tone="warning">{t().skipped(verdict.side.toUpperCase())}</Badge>;
    case "alike":
      return <span class="soft">{row.values.a === row.values.b ? "=" : t().alike}</span>;
    case "unknown":
      return <span class="soft">{formatNumber(null)}</span>;
  }
}

function sideColumns<Row>(cell: (row: Row, side: Side) => string): Column<Row>[] {
  return SIDES.map((side) => ({
    title: side.toUpperCase(),
    numeric: true,
    cell: (row) => cell(row, side),
  }));
}

/** The figures that decide, and which side has the better of each. */
export function Outcome() {
  const columns: Column<Score>[] = [
    {
      title: t().outcome,
      cell: (row) => ("of" in row ? t()[row.figure](row.of) : t()[row.figure]),
    },
    ...sideColumns<Score>((row, side) => show(row, row.values[side])),
    { title: t().gap, cell: (row) => <Difference row={row} /> },
  ];
  return (
    <div class="compact differences">
      <Notice tone="info">{t().verdicts[overall(scores.value)]}</Notice>
      <Table label={t().outcome} columns={columns} rows={scores.value} />
    </div>
  );
}

function longest<T>(record: Record<string, T>, pick: (entry: T) => Statistic): string {
  const maxima = Object.values(record).flatMap((entry) => pick(entry).max ?? []);
  return formatDuration(maxima.length > 0 ? Math.max(...maxima) : null);
}

const causes = steady(() => {
  const { value: a } = state;
  const row = (label: string, read: (run: Snapshot) => string) =>
    a?.b ? [{ label, a: read(a), b: read(a.b) }] : [];
  const peaks = (run: Snapshot) => Object.values(run.queues).map(({ peakDepth }) => peakDepth);
  return [
    ...LOSS_PLACES.map((place) =>
      row(t().lostAt(common().lostAt[place]), (run) => formatNumber(run.lost[place])),
    ),
    row(t().isrLatency, (run) => longest(run.irqs, (irq) => irq.latencyMs)),
    row(t().queueWait, (run) => longest(run.events, (event) => event.waitMs)),
    row(t().peakDepth, (run) => formatNumber(Math.max(0, ...peaks(run)))),
    row(t().isrLength, (run) => longest(run.irqs, (irq) => irq.durationMs)),
    row(t().isrShare, (run) => formatPercent(run.cpu.isr)),
  ].flat();
});

/** The figures from inside, which explain the outcome and take no part in it. */
export function Mechanism() {
  type Row = (typeof causes.value)[number];
  const columns: Column<Row>[] = [
    { title: t().mechanism, cell: ({ label }) => label },
    ...sideColumns<Row>((row, side) => row[side]),
  ];
  return (
    <div class="compact mechanism">
      <Table label={t().mechanism} columns={columns} rows={causes.value} />
      <p class="caption-text">{t().caution}</p>
    </div>
  );
}
