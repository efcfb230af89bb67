import { computed } from "@preact/signals";
import { kindOfYaml } from "../../../sim/lab/yaml-kind.js";
import { rerenderOnRequestError } from "../state/connection.js";
import { bench, files } from "../state/store.js";
import { Select } from "../ui/select.js";
import { openLab } from "./picker.js";
import { t } from "./words.js";

const scenarios = computed(() =>
  (files.value?.files ?? [])
    .filter(({ name, text }) => /^[^/]+\.ya?ml$/i.test(name) && kindOfYaml(text) === "scenario")
    .map(({ name }) => name)
    .sort(),
);

/** The scenarios in the open lab's folder. It shows nothing unless there is another to open. */
export function ScenarioChoice() {
  rerenderOnRequestError();
  const open = bench.value?.scenarioFile;
  if (open === undefined) return null;
  const names = [...new Set([...scenarios.value, open])];
  if (names.length < 2) return null;
  return (
    <Select
      label={t().scenario}
      options={names}
      value={open}
      onChange={(file) => openLab({ file })}
    />
  );
}
