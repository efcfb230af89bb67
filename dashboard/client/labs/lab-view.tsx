import { signal } from "@preact/signals";
import { inLanguage } from "../i18n/language.js";
import { bench } from "../state/store.js";
import { Segmented } from "../ui/segmented.js";
import { Checks } from "./checks.js";
import { Handout, handoutVersion } from "./handout.js";
import { labTitle, TRACE_LAB } from "./picker.js";
import { TraceSheet } from "./trace-sheet.js";
import { t } from "./words.js";

const PAGES = { traceSheet: TraceSheet, checks: Checks, handout: Handout };

type PageId = keyof typeof PAGES;

/** The page that the student chose, which holds for as long as that lab is open. */
const selected = signal<{ page: PageId; lab: string | null | undefined } | null>(null);

/** A copy of a lab has no lab name, but it keeps the title. */
const TRACE_TITLE = "The boiler, step by step";

export function LabView() {
  const { lab, title, about } = bench.value ?? {};
  const traced = lab === TRACE_LAB || title?.en === TRACE_TITLE;
  const has = { traceSheet: traced, handout: handoutVersion.value !== null, checks: true };
  const offered = (Object.keys(has) as PageId[]).filter((page) => has[page]);
  const chosen = selected.value?.lab === lab ? selected.value?.page : undefined;
  const page = chosen && has[chosen] ? chosen : (offered[0] ?? "checks");
  const Page = PAGES[page];
  return (
    <>
      <div class="intro-row">
        <h2 class="lab-title">{labTitle()}</h2>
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
