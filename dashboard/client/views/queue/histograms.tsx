import type { Histogram } from "../../../../sim/session/protocol/messages.js";
import { formatDuration, formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { getOwn } from "../../state/store.js";
import { histograms } from "../../state/topics.js";
import { Card } from "../../ui/card.js";
import { Badge } from "../../ui/notice.js";
import { EventName, eventMarker } from "../markers.js";
import { showWorst } from "../timeline/selection.js";
import { overdueMs } from "../unfinished.js";
import { t } from "./words.js";

type Bin = Histogram[number];

const BINS_A_DECADE = 5;
const FEWEST_DECADES = 3;

/** Whole decades, which all the histograms share. Latencies of 0 stand in a column before them. */
interface Scale {
  firstDecade: number;
  decades: number;
}

function scaleOf(bins: Bin[]): Scale {
  const decades = bins
    .filter(({ fromMs }) => fromMs > 0)
    .map(({ fromMs }) => Math.floor(Math.log10(fromMs) + 1e-9));
  const firstDecade = decades.length > 0 ? Math.min(...decades) : 0;
  const last = Math.max(firstDecade + FEWEST_DECADES - 1, ...decades);
  return { firstDecade, decades: last - firstDecade + 1 };
}

/** The column of 0 and a gap come first. */
const LEADING_COLUMNS = 3;

function columnOf({ fromMs }: Bin, { firstDecade }: Scale): number {
  if (fromMs === 0) return 1;
  return LEADING_COLUMNS + 1 + Math.round(BINS_A_DECADE * (Math.log10(fromMs) - firstDecade));
}

const gridOf = ({ decades }: Scale) => ({
  gridTemplateColumns: `repeat(${LEADING_COLUMNS + BINS_A_DECADE * decades}, minmax(0, 1fr))`,
});

function describe({ fromMs, toMs, count }: Bin): string {
  if (toMs === 0) return t().atOnce(count);
  return t().bin(count, formatDuration(fromMs), formatDuration(toMs));
}

function Row({ type, bins, scale }: { type: string; bins: Histogram; scale: Scale }) {
  const event = getOwn(viewed.peek()?.events, type);
  const { count = 0, p50, max } = event?.latencyMs ?? {};
  const waitingMs = event ? overdueMs(event) : null;
  const tallest = Math.max(...bins.map((bin) => bin.count));
  return (
    <li>
      <div>
        <p>
          <b>
            <EventName type={type} />
          </b>{" "}
          <span class="caption-text">{t().handled(count)}</span>
        </p>
        <p class="caption-text" hidden={count === 0}>
          {t().median} {formatDuration(p50)} · {t().worst}{" "}
          <button
            type="button"
            class="link"
            aria-label={t().seeWorst(label().event(type), formatDuration(max))}
            onClick={() => showWorst(type)}
          >
            {formatDuration(max)}
          </button>
        </p>
        {waitingMs !== null && (
          <Badge tone="warning">{common().stillWaiting(formatDuration(waitingMs))}</Badge>
        )}
      </div>
      <div
        class="bins"
        style={{ ...gridOf(scale), "--bar": `var(${eventMarker(type).colour})` }}
        role="img"
        aria-hidden={bins.length === 0}
        aria-label={bins.map(describe).join("; ")}
      >
        {bins.map((bin) => (
          <div
            key={bin.toMs}
            title={describe(bin)}
            style={{ gridColumn: columnOf(bin, scale), height: `${(100 * bin.count) / tallest}%` }}
          >
            {(bin.count < 100 || bin.count === tallest) && <span>{formatNumber(bin.count)}</span>}
          </div>
        ))}
      </div>
    </li>
  );
}

/** A type that starves has no latency yet, but must not be left out. */
const waitingTypes = deepComputed(() =>
  Object.entries(viewed.value?.events ?? {}).flatMap(([type, { waitingMs }]) =>
    waitingMs ? [type] : [],
  ),
);

/** How each event type's latencies spread, on one logarithmic axis. The rarest still get a bar. */
export function Histograms() {
  const handled = histograms.value;
  const types = Object.entries(handled);
  for (const type of waitingTypes.value) if (!getOwn(handled, type)) types.push([type, []]);
  const scale = scaleOf(types.flatMap(([, bins]) => bins));
  const decades = Array.from({ length: scale.decades }, (_, index) => index);
  return (
    <Card title={t().histograms} aside={<span class="caption-text">{t().fromCause}</span>}>
      {types.length === 0 ? (
        <p class="caption-text">{t().noneHandled}</p>
      ) : (
        <ul class="histograms">
          {types.map(([type, bins]) => (
            <Row key={type} type={type} bins={bins} scale={scale} />
          ))}
          <li aria-hidden="true">
            <div class="decades" style={gridOf(scale)}>
              <span style={{ gridColumn: `span ${LEADING_COLUMNS}` }}>0</span>
              {decades.map((index) => (
                <span key={index} style={{ gridColumn: `span ${BINS_A_DECADE}` }}>
                  {formatDuration(10 ** (scale.firstDecade + index))}
                </span>
              ))}
            </div>
          </li>
        </ul>
      )}
    </Card>
  );
}
