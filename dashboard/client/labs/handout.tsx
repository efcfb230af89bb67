import "./handout.css";
import { computed, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { handoutFor } from "../../../sim/lab/handout-language.js";
import type { ShownHandout } from "../../../sim/session/protocol/handout.js";
import type { Problem } from "../../../sim/session/protocol/messages.js";
import { language } from "../i18n/language.js";
import { connectionStatus, RequestError, request } from "../state/connection.js";
import { files, openFolder } from "../state/store.js";
import { Notice } from "../ui/notice.js";
import { ProblemText } from "../ui/problem.js";
import { connectLinks } from "./handout-links.js";
import { showPictures } from "./handout-pictures.js";
import { t } from "./words.js";
import { connectAnswerFields, keepAnswersOpen } from "./worksheet.js";

/** Names the open lab's handout as it is now. Null if the lab has none. */
export const handoutVersion = computed(() => {
  const revision = files.value?.handout;
  return revision ? `${openFolder.value} ${revision}` : null;
});

interface Loaded {
  folder: string;
  version: string;
  handouts: ShownHandout[];
  /** Why there are none. */
  problems: Problem[];
}

const loaded = signal<Loaded | null>(null);

/** By folder. The student goes to the code and back all the time, and must not lose their place. */
const scrolledTo = new Map<string, number>();

async function load(version: string): Promise<void> {
  const folder = openFolder.peek();
  const { handouts, problems } = await request("handout", {}).then(
    ({ handouts }) => ({ handouts, problems: [] }),
    (error: unknown) => {
      if (!(error instanceof RequestError)) throw error;
      return { handouts: [], problems: error.problems };
    },
  );
  if (handoutVersion.peek() === version) loaded.value = { folder, version, handouts, problems };
}

function Article({ handout, from }: { handout: ShownHandout; from: Loaded }) {
  const page = useRef<HTMLElement>(null);
  const { folder, handouts } = from;

  useLayoutEffect(() => {
    const article = page.current;
    if (!article) return;
    // The only markup that the page takes in. sim/lab/markdown.ts made it, and let no tag of the
    // author's through.
    article.innerHTML = handout.html;
    connectLinks(article, handout, handouts);
    keepAnswersOpen(article, folder);
    const stopFollowing = connectAnswerFields(article, handout.fields);
    const top = scrolledTo.get(folder) ?? 0;
    const stopLoading = showPictures(article, handout, from, () => {
      // The text had no room for its pictures when it was first scrolled.
      if (article.scrollTop === firstTop) article.scrollTop = top;
    });
    article.scrollTop = top;
    const firstTop = article.scrollTop;
    return () => {
      stopFollowing();
      stopLoading();
    };
  }, [handout]);

  return (
    <article
      ref={page}
      class="handout"
      lang={handout.language ?? undefined}
      aria-label={t().handout}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={(event) => scrolledTo.set(folder, event.currentTarget.scrollTop)}
    />
  );
}

export function Handout() {
  const version = handoutVersion.value;
  const isOnline = connectionStatus.value === "open";
  useEffect(() => {
    const last = loaded.peek();
    const hasIt = last?.version === version && last.handouts.length > 0;
    if (version && isOnline && !hasIt) void load(version);
  }, [version, isOnline]);

  // While an edited handout is on its way, the one before it stays up.
  const from = loaded.value;
  if (from?.folder !== openFolder.value) return null;
  const handout = handoutFor(from.handouts, language.value);
  return (
    <>
      {[...from.problems, ...(handout?.warnings.slice(0, 3) ?? [])].map((problem) => (
        <Notice key={JSON.stringify(problem)} tone={handout ? "warning" : "danger"}>
          {[problem.file, problem.line].filter(Boolean).join(":")}{" "}
          <ProblemText problem={{ ...problem, file: undefined }} />
        </Notice>
      ))}
      {handout && <Article handout={handout} from={from} />}
    </>
  );
}
