import { effect, type Signal, signal } from "@preact/signals";

/**
 * A signal saved in the browser's storage, and kept in sync with other tabs: a tab with a stale
 * copy would overwrite what was typed in another. A browser may deny storage or run out of it; the
 * signal then lasts as long as the page does. In `sessionStorage`, it belongs to one tab and survives
 * only a reload.
 */
export function persistedSignal<T>(
  key: string,
  initial: T,
  storage: "localStorage" | "sessionStorage" = "localStorage",
): Signal<T> {
  const name = `irqlab.v1.${key}`;
  const value = signal(initial);
  let stored: string | null = null;
  const load = (): void => {
    try {
      stored = window[storage].getItem(name);
      if (stored !== null) value.value = JSON.parse(stored);
    } catch {}
  };
  load();
  addEventListener("storage", (event) => event.key === name && load());
  effect(() => {
    const text = JSON.stringify(value.value);
    // Writing back a value that came from another tab could overwrite that tab's next keystroke.
    if (text === stored) return;
    stored = text;
    try {
      window[storage].setItem(name, text);
    } catch {}
  });
  return value;
}
