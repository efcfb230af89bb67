import { computed, type ReadonlySignal } from "@preact/signals";

/** A `computed` of plain data, compared as JSON, so it notifies only when its contents change. */
export function deepComputed<T>(read: () => T): ReadonlySignal<T> {
  const text = computed(() => JSON.stringify(read()));
  return computed(() => JSON.parse(text.value));
}
