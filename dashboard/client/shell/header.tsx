import { useEffect } from "preact/hooks";
import { benchTitle, LabButton } from "../labs/picker.js";
import { chosenLanguage, inLanguage, language } from "../language.js";
import { bench } from "../store.js";
import { chosenTheme, theme } from "../theme.js";
import { Button } from "../ui/button.js";
import { Segmented } from "../ui/segmented.js";
import { t } from "./words.js";

const LANGUAGES = [
  { value: "en", label: "EN" },
  { value: "es", label: "ES" },
] as const;

export function Header() {
  const dark = theme.value === "dark";
  useEffect(() => {
    document.title = [benchTitle(), "irqlab"].filter(Boolean).join(" · ");
  });
  const about = bench.value?.about ? inLanguage(bench.value.about) : "";
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        irqlab
      </h1>
      <LabButton />
      <p class="about soft" title={about}>
        {about}
      </p>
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
