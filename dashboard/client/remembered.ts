import { effect, type Signal, signal } from "@preact/signals";

/**
 * A signal that outlives the page, in this browser. A browser may deny storage or run out of it;
 * the signal then lasts as long as the page does.
 */
export function remembered<T>(key: string, initial: T): Signal<T> {
  const name = `irqlab.v1.${key}`;
  const value = signal(initial);
  try {
    const stored = localStorage.getItem(name);
    if (stored !== null) value.value = JSON.parse(stored);
  } catch {}
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      localStorage.setItem(name, text);
    } catch {}
  });
  return value;
}
