import { computed, signal } from "@preact/signals";
import { type Labeller, labeller } from "../../../sim/scenario/labeller.js";
import type { Labels } from "../../../sim/scenario/labels.js";
import { onMessage } from "../state/connection.js";
import { language } from "./language.js";

// Not from the store, whose requests the teacher's wall must not send.
const labels = signal<Labels | undefined>(undefined);
onMessage("bench", (bench) => {
  labels.value = bench.labels;
});

const current = computed(() => labeller(labels.value, language.value));

/**
 * The open scenario's labels in the page's language, as `label().event("breakfast")`. A component
 * that calls it re-renders when either changes. Keys, colours and requests keep the raw name.
 */
export const label = (): Labeller => current.value;
