import { signal } from "@preact/signals";
import { inLanguage } from "../i18n/language.js";
import { bench } from "../state/store.js";
import { lazy } from "../ui/lazy.js";
import { Segmented } from "../ui/segmented.js";
import { Checks } from "./checks.js";
import { Handout, handoutVersion } from "./handout.js";
import { labTitle } from "./picker.js";
import { ScenarioChoice } from "./scenario-choice.js";
import { t } from "./words.js";

/** It brings the chip with it, to work out the key. */
const ExercisePage = lazy(async () => (await import("./exercise-page.js")).ExercisePage);

const PAGES = { sheet: ExercisePage, checks: Checks, handout: Handout };

type PageId = keyof typeof PAGES;

/** The page that the student chose, which holds for as long as that lab is open. */
const selected = signal<{ page: PageId; lab: string | null | undefined } | null>(null);

export function LabView() {
  const { lab, about, scenario } = bench.value ?? {};
  const isExercise = scenario?.exercise !== undefined;
  const has = { sheet: isExercise, handout: handoutVersion.value !== null, checks: !isExercise };
  const offered = (Object.keys(has) as PageId[]).filter((page) => has[page]);
  const chosen = selected.value?.lab === lab ? selected.value?.page : undefined;
  const page = chosen && has[chosen] ? chosen : (offered[0] ?? "checks");
  const Page = PAGES[page];
  return (
    <>
      {/* The header has the title too, and a sheet needs the room. */}
      <div class="intro-row" hidden={isExercise && offered.length === 1}>
        <h2 class="lab-title">{labTitle()}</h2>
        {has.handout && <ScenarioChoice />}
        {offered.length > 1 && (
          <Segmented
            label={t().pages}
            options={offered.map((value) => ({ value, label: t()[value] }))}
            value={page}
            onChange={(value) => {
              selected.value = { page: value, lab };
            }}
          />
        )}
      </div>
      {about && page === "checks" && <p>{inLanguage(about)}</p>}
      <Page />
    </>
  );
}
