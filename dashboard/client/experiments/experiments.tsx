import "./experiments.css";
import { bench } from "../state/store.js";
import { Card } from "../ui/card.js";
import { Inject } from "./inject.js";
import { Setting } from "./settings.js";
import { t } from "./words.js";

/** What lies under the board: the fault to inject, and the lab's own switches and sliders. */
export function Experiments() {
  if (!bench.value) return null;
  const controls = Object.entries(bench.value.controls);
  return (
    <Card title={t().title} class="experiments">
      <Inject />
      {controls.length > 0 && (
        <fieldset class="settings" aria-label={t().settings}>
          {controls.map(([param, control]) => (
            <Setting key={param} param={param} control={control} />
          ))}
        </fieldset>
      )}
    </Card>
  );
}
