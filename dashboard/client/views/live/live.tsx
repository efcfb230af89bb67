import { faultText } from "../../i18n/faults.js";
import "./live.css";
import { computed } from "@preact/signals";
import { formatNumber, formatTimestamp } from "../../i18n/format.js";
import { common, describeRoutine } from "../../i18n/words.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { usesWatchdog, viewed, viewedResetCount } from "../../state/side.js";
import { bench } from "../../state/store.js";
import { Icon } from "../../ui/icon.js";
import { SourceLink, TimestampLink } from "../../ui/links.js";
import { openTab } from "../../ui/navigation.js";
import { Notice } from "../../ui/notice.js";
import { Chart } from "../charts/chart.js";
import { depthPlot, latencyPlot, lossPlot } from "../charts/plots.js";
import { TimeRangeSwitch } from "../charts/time-range.js";
import { ValueCharts, ValueChoice } from "../charts/value-charts.js";
import { chartedValues, usesQueue, valuesLead } from "../charts/value-plots.js";
import { CheckStatus } from "../check-status/status.js";
import { violatedChecks } from "../checks/failures.js";
import { eventTypes, LOSS_MARKERS, Swatch, shownLossPlaces } from "../markers.js";
import { showPostMortem } from "../selected-reset.js";
import { FrameStatus } from "./frames.js";
import { WatchdogGauge } from "./gauge.js";
import { ProbeStatus } from "./probes.js";
import { t } from "./words.js";

const RESETS_LISTED = 3;

const lost = deepComputed(
  () => viewed.value?.lost ?? { total: 0, latch: 0, queue: 0, reset: 0, uart: 0 },
);
const latestResets = deepComputed(() => viewed.value?.resets.slice(-RESETS_LISTED).reverse() ?? []);
const findingCount = computed(
  () => (viewed.value?.findings.length ?? 0) + violatedChecks.value.length,
);

/** Charts that would be blank give their room to the devices' values. */
const showsEvents = computed(
  () => usesQueue.value || eventTypes.value.length > 0 || chartedValues.value.length === 0,
);

/** A fault stays up this long though a reset has cleared it, or in a reset loop it would flicker. */
const FAULT_SHOWN_MS = 3000;

/** The fault after which the CPU is hanging now, or lately was. */
const activeFault = deepComputed(() => {
  const { atMs = 0, faults, underWay } = viewed.value ?? {};
  const fault = faults?.at(-1);
  const hung = underWay?.some(({ lane }) => lane === "hung");
  return fault && (hung || atMs - fault.atMs < FAULT_SHOWN_MS) ? fault : null;
});

function LostTotal() {
  const { total } = lost.value;
  return (
    <section class="stat lost" aria-label={t().lost}>
      <div>
        <h2>{t().lost}</h2>
        <b class={total > 0 ? "figure total bad" : "figure total"}>{formatNumber(total)}</b>
      </div>
      <ul>
        {shownLossPlaces.value.map((place) => (
          <li key={place}>
            <b>{formatNumber(lost.value[place])}</b> <Swatch marker={LOSS_MARKERS[place]} />
            <span class="muted">{common().lostAt[place]}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function FindingsBadge() {
  if (findingCount.value === 0) return null;
  return (
    <button type="button" class="badge warning" onClick={() => openTab("findings")}>
      <Icon name="warning" />
      {t().findings(findingCount.value)}
    </button>
  );
}

function ActiveFault() {
  const fault = activeFault.value;
  if (!fault) return null;
  return (
    <Notice tone="danger" actions={fault.where && <SourceLink where={fault.where} />}>
      <b>{t().faulted}:</b> {faultText(fault.message)}
    </Notice>
  );
}

function LatestResets() {
  const resets = latestResets.value;
  const [last] = resets;
  return (
    <section class="latest-resets" aria-label={t().resets}>
      <header>
        <h2>{t().resets}</h2>
        {viewedResetCount.value > RESETS_LISTED && (
          <button type="button" class="link" onClick={() => showPostMortem(null)}>
            {t().all(viewedResetCount.value)}
          </button>
        )}
      </header>
      {!last && <p class="muted">{t().noResets}</p>}
      <ol hidden={!last}>
        {resets.map((reset, index) => (
          <li key={index}>
            <TimestampLink atMs={reset.atMs} />
            <b>{common().causes[reset.cause]}</b>
            <span class="routine">{describeRoutine(reset.running)}</span>
            <span>
              {reset.injected
                ? common().injected
                : reset.where && <SourceLink where={reset.where} />}
            </span>
            <button type="button" class="link" onClick={() => showPostMortem(reset.atMs)}>
              {t().postMortem}
            </button>
          </li>
        ))}
      </ol>
      <p class="visually-hidden" role="status">
        {/* Only the first few, or a screen reader would never stop during a reset loop. */}
        {last &&
          viewedResetCount.value <= RESETS_LISTED &&
          t().announce(
            formatTimestamp(last.atMs),
            common().causes[last.cause],
            describeRoutine(last.running),
          )}
      </p>
    </section>
  );
}

/** The first screen: whether the firmware is keeping up, at a glance. */
export function Live() {
  const showsChip = bench.value?.opening.board !== false;
  const values = (
    <>
      <ValueChoice />
      <ValueCharts />
    </>
  );
  return (
    <>
      <div class="stats">
        {(showsChip || usesWatchdog.value) && <WatchdogGauge />}
        <LostTotal />
        <div class="aside">
          <FindingsBadge />
          <TimeRangeSwitch />
        </div>
      </div>
      <CheckStatus />
      <ProbeStatus />
      <FrameStatus />
      <ActiveFault />
      {valuesLead.value && values}
      {showsEvents.value && <Chart plot={depthPlot} />}
      {showsEvents.value && <Chart plot={latencyPlot} />}
      <Chart plot={lossPlot} />
      {!valuesLead.value && values}
      {(showsChip || viewedResetCount.value > 0) && <LatestResets />}
    </>
  );
}
