import { computed } from "@preact/signals";
import { type Labeller, labeller } from "../../../sim/scenario/labeller.js";
import { bench } from "../state/store.js";
import { language } from "./language.js";

const current = computed(() => labeller(bench.value?.labels, language.value));

/**
 * The open scenario's labels in the page's language, as `label().event("breakfast")`. A component
 * that calls it re-renders when either changes. Keys, colours and requests keep the raw name.
 */
export const label = (): Labeller => current.value;
