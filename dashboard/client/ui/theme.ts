import { computed, effect, signal } from "@preact/signals";
import { persistedSignal } from "../signals/persisted-signal.js";

type Theme = "light" | "dark";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(prefersDark.matches);
prefersDark.addEventListener("change", (event) => {
  systemIsDark.value = event.matches;
});

/** What the switch was set to, or null to follow the system. */
export const chosenTheme = persistedSignal<Theme | null>("theme", null);

export const theme = computed<Theme>(
  () => chosenTheme.value ?? (systemIsDark.value ? "dark" : "light"),
);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** The design tokens of tokens.css, for drawing on a canvas: `tokens.value("--danger")`. */
export const tokens = computed(() => {
  const read = new Map<string, string>();
  // Reading the theme clears this cache when it changes. The effect above may not have run yet.
  document.documentElement.dataset.theme = theme.value;
  return (name: `--${string}`): string => {
    const value = read.get(name) ?? getComputedStyle(document.body).getPropertyValue(name);
    read.set(name, value);
    return value;
  };
});
