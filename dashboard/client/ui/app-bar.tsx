import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { chosenLanguage, dictionary, language } from "../i18n/language.js";
import { Button } from "./button.js";
import { Segmented } from "./segmented.js";
import { chosenTheme, theme } from "./theme.js";

const t = dictionary({
  en: { language: "Language", toDark: "Use the dark theme", toLight: "Use the light theme" },
  es: { language: "Idioma", toDark: "Usar el tema oscuro", toLight: "Usar el tema claro" },
});

/** Beside the scripts, which in a static site are not beside the page. */
const ICON = new URL("icon.svg", import.meta.url).href;

const LANGUAGES = [
  { value: "en", label: "EN" },
  { value: "es", label: "ES" },
] as const;

/** The bar along the top of every page. `title` is for the browser's tab. */
export function AppBar({ title, children }: { title: string; children?: ComponentChildren }) {
  const dark = theme.value === "dark";
  useEffect(() => {
    document.title = [title, "irqlab"].filter(Boolean).join(" · ");
  }, [title]);
  return (
    <header class="app-bar">
      <h1>
        <img src={ICON} alt="" width="26" height="26" />
        irqlab
      </h1>
      {children}
      <Segmented
        label={t().language}
        options={LANGUAGES}
        value={language.value}
        onChange={(value) => {
          chosenLanguage.value = value;
        }}
      />
      <Button
        kind="quiet"
        icon={dark ? "sun" : "moon"}
        label={dark ? t().toLight : t().toDark}
        onClick={() => {
          chosenTheme.value = dark ? "light" : "dark";
        }}
      />
    </header>
  );
}
