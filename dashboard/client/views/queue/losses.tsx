import type { Snapshot } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { Card } from "../../ui/card.js";
import { LOSS_MARKERS, type LOSS_PLACES, Swatch, shownLossPlaces } from "../markers.js";
import { t } from "./words.js";

type LossCounts = [label: string, count: number][];

function lossCounts({
  irqs,
  queues,
  lost,
  uart,
}: Snapshot): Record<(typeof LOSS_PLACES)[number], LossCounts> {
  const wiped: LossCounts = Object.entries(queues).map(([name, { lostOnReset }]) => [
    label().queue(name),
    lostOnReset,
  ]);
  const wipedRequests = wiped.reduce((rest, [, count]) => rest - count, lost.reset);
  return {
    latch: Object.entries(irqs).map(([line, irq]) => [line, irq.lost]),
    queue: Object.entries(queues).flatMap(
      ([name, { dropped, rejected }]): LossCounts => [
        [t().dropped(label().queue(name)), dropped],
        [t().rejected(label().queue(name)), rejected],
      ],
    ),
    reset: [...wiped, [t().requests, wipedRequests]],
    uart: [[t().overrunsAtLatch, uart.overruns - lost.uart]],
  };
}

const losses = deepComputed(() =>
  viewed.value ? { ...viewed.value.lost, by: lossCounts(viewed.value) } : null,
);

/** The total of everything lost, broken down by where it was lost. */
export function Losses() {
  const lost = losses.value;
  if (!lost) return null;
  return (
    <Card title={t().lost} aside={<b>{t().total(formatNumber(lost.total))}</b>}>
      <div class="loss-places">
        {shownLossPlaces.value.map((place) => (
          <section key={place} aria-label={common().lostAt[place]}>
            <h3>
              <Swatch marker={LOSS_MARKERS[place]} /> <b>{formatNumber(lost[place])}</b>{" "}
              {common().lostAt[place]}
            </h3>
            <p class="caption-text">{t().why[place]}</p>
            <ul>
              {lost.by[place]
                .filter(([, count]) => count > 0)
                .map(([label, count]) => (
                  <li key={label}>
                    {label} <b>{formatNumber(count)}</b>
                  </li>
                ))}
            </ul>
            {place === "latch" && lost.harmless > 0 && (
              <p class="caption-text">{t().harmless(lost.harmless)}</p>
            )}
          </section>
        ))}
      </div>
    </Card>
  );
}
