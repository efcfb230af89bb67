import { signal } from "@preact/signals";

/** The number of the bench whose details are open. */
export const chosenBench = signal<number | null>(null);
