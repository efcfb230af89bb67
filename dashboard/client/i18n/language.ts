import { computed, effect } from "@preact/signals";
import { remembered } from "../signals/persisted-signal.js";

export type Language = "en" | "es";

const isSpoken = (tag: string): boolean => /^(en|es)\b/i.test(tag);

/** What the switch was set to, or null to follow the browser. */
export const chosenLanguage = remembered<Language | null>("language", null);

export const language = computed<Language>(
  () =>
    chosenLanguage.value ?? (navigator.languages.find(isSpoken)?.startsWith("es") ? "es" : "en"),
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
 * A component that calls `t()` is drawn again when the language changes.
 */
export function dictionary<T>(words: { en: T; es: NoInfer<T> }): () => T {
  return () => words[language.value];
}

/** Text from a scenario, which need not have been translated. */
export function inLanguage(words: { en: string; es?: string }): string {
  return words[language.value] ?? words.en;
}
