import type { Snapshot } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { Card } from "../../ui/card.js";
import { type Column, Table } from "../../ui/table.js";
import { formatLongest } from "../unfinished.js";
import { t } from "./words.js";

type Irq = Snapshot["irqs"][string];

const FIGURES = ["raised", "serviced", "lost", "cleared", "latency", "duration"] as const;

const rowOf = ([line, irq]: [string, Irq]) => ({
  line,
  raised: formatNumber(irq.raised),
  serviced: formatNumber(irq.serviced),
  lost: formatNumber(irq.lost),
  cleared: formatNumber(irq.cleared),
  latency: formatLongest(irq.latencyMs.max, irq.waitingMs),
  duration: formatLongest(irq.durationMs.max, irq.runningMs),
});

const rows = deepComputed(() => Object.entries(viewed.value?.irqs ?? {}).map(rowOf));

/** What became of each line's requests, as in the summary of `irqlab run`. */
export function Interrupts() {
  if (rows.value.length === 0) return null;
  const columns = (["line", ...FIGURES] as const).map(
    (name): Column<ReturnType<typeof rowOf>> => ({
      title: t().irq[name],
      cell: (row) => row[name],
      numeric: name !== "line",
    }),
  );
  return (
    <Card title={t().interrupts} class="interrupts">
      <Table label={t().interrupts} columns={columns} rows={rows.value} />
    </Card>
  );
}
