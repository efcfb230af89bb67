import { formatDuration, formatNumber, formatTimestamp } from "../../i18n/format.js";
import { viewed } from "../../state/side.js";
import { inside } from "../../state/topics.js";
import { Card } from "../../ui/card.js";
import { Badge } from "../../ui/notice.js";
import { Swatch } from "../markers.js";
import { t } from "./words.js";

/** As many as the server keeps. */
const FRAMES_SHOWN = 120;

/** The display's latest frames, for a loop that draws any. A missed one hangs below the line. */
export function Frames() {
  const vsyncs = inside.value?.frames.filter(({ outcome }) => outcome !== "notResponding") ?? [];
  const totals = viewed.peek()?.frames;
  const [first, last] = [vsyncs[0], vsyncs.at(-1)];
  if (!first || !last || !totals) return null;
  const missed = vsyncs.filter(({ outcome }) => outcome === "missed").length;
  const beforeLast = vsyncs.at(-2);
  const aside = (
    <ul class="chart-legend">
      <li>
        <Swatch marker={{ draw: "bars", colour: "--ok", fill: "solid" }} />
        <b>{formatNumber(totals.drawn)}</b> {t().frameCounts.drawn}
      </li>
      <li>
        <Swatch marker={{ draw: "bars", colour: "--danger", fill: "hollow" }} />
        <b>{formatNumber(totals.missed)}</b> {t().frameCounts.missed}
      </li>
      <li>
        <Badge tone={totals.notResponding > 0 ? "danger" : undefined}>
          {formatNumber(totals.notResponding)} {t().frameCounts.notResponding}
        </Badge>
      </li>
    </ul>
  );
  return (
    <Card title={t().frames} aside={aside}>
      <div
        class="frame-strip"
        style={{ gridTemplateColumns: `repeat(${FRAMES_SHOWN}, minmax(0, 1fr))` }}
        role="img"
        aria-label={t().frameStrip(vsyncs.length, missed)}
      >
        {vsyncs.map(({ atMs, outcome }, index) => (
          <i key={index} class={outcome} title={formatTimestamp(atMs)} />
        ))}
      </div>
      {beforeLast && (
        <p class="caption-text">{t().budget(formatDuration(last.atMs - beforeLast.atMs))}</p>
      )}
    </Card>
  );
}
