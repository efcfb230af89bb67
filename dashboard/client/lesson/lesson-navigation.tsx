import { computed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Lesson } from "../../../sim/lab/labs.js";
import { inLanguage } from "../i18n/language.js";
import { openLab } from "../labs/picker.js";
import { connectionStatus, tryRequest } from "../state/connection.js";
import { bench, problems, state } from "../state/store.js";
import { Button } from "../ui/button.js";
import { t } from "./words.js";

/** The first view is drawn from the first state. Its own requests are sent within this time. */
const FIRST_VIEW_MS = 300;
const hasLoaded = computed(() => state.value !== null || problems.value.length > 0);

/** Previous and next, while the open lab is one of the unit's lessons. */
export function LessonNavigation() {
  const lessons = useSignal<Lesson[]>([]);
  const { lab, lesson } = bench.value ?? {};
  // Listing the labs reads every one of them, so no other page asks for it, and the view goes first.
  const wanted = lesson != null && connectionStatus.value === "open" && hasLoaded.value;
  useEffect(() => {
    if (!wanted || lessons.value.length > 0) return;
    const timer = setTimeout(async () => {
      const result = await tryRequest("labs", {});
      const listed = result?.labs.flatMap(({ lessons = [] }) => lessons);
      if (listed) lessons.value = listed.sort((a, b) => a.number - b.number);
    }, FIRST_VIEW_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const index = lessons.value.findIndex(({ name }) => name === lab);
  if (index < 0) return null;
  const step = (way: "previous" | "next", to: Lesson | undefined) => (
    <Button
      icon={way === "next" ? "right" : "left"}
      label={t()[way](to ? inLanguage(to.title) : "–")}
      disabled={!to}
      onClick={() => to && openLab({ lab: to.name })}
    />
  );
  return (
    <nav class="lesson-navigation" aria-label={t().unit}>
      {step("previous", lessons.value[index - 1])}
      <span class="muted">{t().place(index + 1, lessons.value.length)}</span>
      {step("next", lessons.value[index + 1])}
    </nav>
  );
}
