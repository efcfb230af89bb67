import { formatDuration } from "../../i18n/format.js";
import { viewed } from "../../state/side.js";
import { Icon } from "../../ui/icon.js";
import { Badge } from "../../ui/notice.js";
import { t } from "./words.js";

/** The share of the timeout from which the gauge warns. */
const NEAR = 0.7;

/** How long the watchdog has gone unfed, against its timeout. A notch keeps the worst so far. */
export function WatchdogGauge() {
  const { gauge, watchdog } = viewed.value ?? {};
  const shareOf = (ms: number): number => (gauge ? Math.min(1, ms / gauge.timeoutMs) : 0);
  const share = shareOf(gauge?.unfedMs ?? 0);
  const longestMs = watchdog?.maxGapMs ?? null;
  const figure = gauge ? formatDuration(gauge.unfedMs, gauge.unfedMs < 100 ? 2 : 3) : t().off;
  const unit = gauge ? t().unfed(formatDuration(gauge.timeoutMs)) : "";
  return (
    <section class="stat" aria-label={t().watchdog}>
      <header>
        <h2>{t().watchdog}</h2>
        {share >= NEAR ? (
          <Badge tone="danger">
            <Icon name="warning" />
            {t().nearTimeout}
          </Badge>
        ) : (
          longestMs !== null && (
            <span class="caption-text">{t().longest(formatDuration(longestMs))}</span>
          )
        )}
      </header>
      <p>
        <b class={gauge ? "figure unfed" : "figure muted"}>{figure}</b>{" "}
        <span class="caption-text">{unit}</span>
      </p>
      {/* biome-ignore lint/a11y/useSemanticElements: a meter element cannot hold the notch */}
      <div
        class={`gauge ${!gauge ? "off" : share >= NEAR ? "near" : ""}`}
        role="meter"
        aria-label={t().watchdog}
        aria-valuenow={Math.round(100 * share)}
        aria-valuetext={`${figure} ${unit}`}
      >
        <div style={{ scale: `${share} 1` }} />
        {gauge && <i style={{ left: `${100 * shareOf(longestMs ?? 0)}%` }} />}
      </div>
    </section>
  );
}
