import { computed, effect } from "@preact/signals";
import { persistedSignal } from "../signals/persisted-signal.js";

export type Language = "en" | "es";

const isSupported = (tag: string): boolean => /^(en|es)\b/i.test(tag);

/** What the switch was set to, or null to follow the browser. */
export const chosenLanguage = persistedSignal<Language | null>("language", null);

export const language = computed<Language>(
  () =>
    chosenLanguage.value ?? (navigator.languages.find(isSupported)?.startsWith("es") ? "es" : "en"),
);

/** The browser's own variant of the language, since Mexico writes 0.5 where Spain writes 0,5. */
export const locale = computed(
  () => navigator.languages.find((tag) => tag.split("-")[0] === language.value) ?? language.value,
);

effect(() => {
  document.documentElement.lang = language.value;
});

/**
 * One area's words, as `t().pause` or `t().drops(3)`. A phrase that Spanish lacks is a type error.
 * A component that calls `t()` re-renders when the language changes.
 */
export function dictionary<T>(words: { en: T; es: NoInfer<T> }): () => T {
  return () => words[language.value];
}

/** Text from a scenario, which need not have been translated. */
export function inLanguage(words: { en: string; es?: string }): string {
  return words[language.value] ?? words.en;
}
