import { formatDuration } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { Badge } from "../../ui/notice.js";
import { t } from "./words.js";

const probes = deepComputed(() =>
  Object.entries(viewed.value?.probes ?? {}).map(([name, { responseMs, waitingMs }]) => ({
    name,
    worst: formatDuration(responseMs.max),
    waiting: waitingMs ? formatDuration(waitingMs) : null,
  })),
);

/** Each probe's slowest answer, and the age of a stimulus that has none yet. */
export function ProbeStatus() {
  if (probes.value.length === 0) return null;
  return (
    <section class="probe-status" aria-label={t().responses}>
      <span class="muted">{t().responses}:</span>
      {probes.value.map(({ name, worst, waiting }) => (
        <span key={name}>
          {label().probe(name)} <b>{worst}</b>{" "}
          {waiting && <Badge tone="warning">{common().stillWaiting(waiting)}</Badge>}
        </span>
      ))}
    </section>
  );
}
