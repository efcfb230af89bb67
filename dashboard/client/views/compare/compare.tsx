import "./compare.css";
import { computed, useSignal } from "@preact/signals";
import type { BenchMessage } from "../../../../sim/session/protocol/messages.js";
import { parts } from "../../board/wiring.js";
import { label } from "../../i18n/labels.js";
import { tryRequest } from "../../state/connection.js";
import { SIDES } from "../../state/side.js";
import { bench, state } from "../../state/store.js";
import { Button } from "../../ui/button.js";
import { Chart } from "../charts/chart.js";
import { depthPlot, latencyPlot, lossPlot, responsePlot } from "../charts/plots.js";
import { TimeRangeSwitch } from "../charts/time-range.js";
import { ValueCharts, ValueChoice } from "../charts/value-charts.js";
import { usesQueue } from "../charts/value-plots.js";
import { eventTypes } from "../markers.js";
import { InternalMetrics, Outcome } from "./differences.js";
import { DisplayTexts } from "./displays.js";
import { Setup } from "./setup.js";
import { describeSide } from "./sides.js";
import { t } from "./words.js";

/** At a period that shares no factor with the usual ones, stimuli land on every phase of the loop. */
const BURST = { count: 20, every: "173ms" };

const stimulated = computed(() =>
  Object.values(state.value?.probes ?? {}).some(
    ({ responseMs, waitingMs }) => responseMs.count > 0 || waitingMs !== null,
  ),
);

/** A button for each probe whose stimulus can be repeated, so that there is a response to compare. */
function BurstButtons({ on: { scenario } }: { on: BenchMessage }) {
  const sources = new Set(Object.values(scenario.probes).map(({ from }) => from));
  return (
    <>
      {[...sources].map((device) => {
        const accepts = parts.value.find(({ name }) => name === device)?.kind.accepts;
        const action = (["press", "pulse"] as const).find((name) => accepts?.[name]);
        const fire = () => action && tryRequest("input", { step: { [action]: device, ...BURST } });
        return (
          action && (
            <Button key={device} icon="bolt" onClick={fire}>
              {t().stimulate(label().device(device), BURST.count)}
            </Button>
          )
        );
      })}
    </>
  );
}

/** Two variants on the same inputs, with aligned charts and their differences. */
export function Compare() {
  const changing = useSignal(false);
  const on = bench.value;
  const change = (to: boolean) => () => {
    changing.value = to;
  };
  if (!on) return null;
  const { variant } = on;
  if (!variant || changing.value) return <Setup bench={on} onDone={change(false)} />;
  return (
    <>
      <div class="row sides">
        {SIDES.map((side) => (
          <h2 key={side}>
            <b>{side.toUpperCase()}</b> {describeSide(on, variant, side)}
          </h2>
        ))}
        <Button class="align-end" onClick={change(true)}>
          {t().change}
        </Button>
        <Button icon="close" onClick={() => tryRequest("compare", { variant: null })}>
          {t().stop}
        </Button>
      </div>
      <Outcome />
      <div class="row">
        <BurstButtons on={on} />
        <span class="align-end">
          <TimeRangeSwitch />
        </span>
      </div>
      <DisplayTexts />
      <ValueChoice />
      <div class="paired-charts">
        <ValueCharts sides={SIDES} />
        {[
          stimulated.value && responsePlot,
          eventTypes.value.length > 0 && latencyPlot,
          lossPlot,
          usesQueue.value && depthPlot,
        ].flatMap((plot, index) =>
          plot ? SIDES.map((side) => <Chart key={side + index} plot={plot} side={side} />) : [],
        )}
      </div>
      <InternalMetrics />
    </>
  );
}
