import { useComputed } from "@preact/signals";
import type { Side } from "../../../../sim/session/protocol/messages.js";
import { Chart } from "./chart.js";
import type { Plot } from "./plots.js";
import { chartedValues, valueChoices, valuePlots } from "./value-plots.js";
import { t } from "./words.js";

/** For the moment between a value's going and its chart's. */
const NO_PLOT: Plot = { title: "", tracks: [], summary: "last", format: String };

function ValueChart({ name, side }: { name: string; side?: Side }) {
  const plot = useComputed(() => valuePlots.value.get(name) ?? NO_PLOT);
  return <Chart plot={plot} side={side} />;
}

/** One chart for each chosen value, or one for each of the `sides`. */
export function ValueCharts({ sides = [undefined] }: { sides?: readonly (Side | undefined)[] }) {
  return chartedValues.value.flatMap((name) =>
    sides.map((side) => <ValueChart key={`${side} ${name}`} name={name} side={side} />),
  );
}

export function ValueChoice() {
  if (valuePlots.value.size === 0) return null;
  return (
    <fieldset class="value-choice" aria-label={t().charted}>
      <span aria-hidden="true">{t().charted}</span>
      {[...valuePlots.value].map(([name, { title }]) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={chartedValues.value.includes(name)}
            onChange={({ currentTarget: { checked } }) => {
              valueChoices.value = new Map([...valueChoices.value, [name, checked]]);
            }}
          />
          {title}
        </label>
      ))}
    </fieldset>
  );
}
