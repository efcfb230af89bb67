import { effect, type Signal, signal } from "@preact/signals";

/**
 * A signal that outlives the page, in this browser, and that its other tabs share: one with a stale
 * copy would overwrite what was typed in another. A browser may deny storage or run out of it; the
 * signal then lasts as long as the page does. In `sessionStorage`, it is one tab's own and outlives
 * only a reload.
 */
export function remembered<T>(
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
    // Written back, another tab's text might replace its next keystroke.
    if (text === stored) return;
    stored = text;
    try {
      window[storage].setItem(name, text);
    } catch {}
  });
  return value;
}
