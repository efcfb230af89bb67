import "./experiments.css";
import { firmwareLanguage } from "../state/firmware-language.js";
import { bench } from "../state/store.js";
import { Card } from "../ui/card.js";
import { Inject } from "./inject.js";
import { Settings } from "./settings.js";
import { t } from "./words.js";

/** What lies under the board: the fault to inject, and the lab's own switches and sliders. */
export function Experiments() {
  if (!bench.value) return null;
  return (
    <Card
      title={t()[firmwareLanguage.value === "arduino" ? "titleSketch" : "title"]}
      class="experiments"
    >
      <Inject />
      <Settings />
    </Card>
  );
}
