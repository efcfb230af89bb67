import { computed, type ReadonlySignal } from "@preact/signals";

/** A `computed` of plain data, which changes only when its contents do, and not with each state. */
export function steady<T>(read: () => T): ReadonlySignal<T> {
  const text = computed(() => JSON.stringify(read()));
  return computed(() => JSON.parse(text.value));
}
