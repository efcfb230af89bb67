import "./handouts.css";
import handouts from "derived:handouts";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chosenLanguage, language } from "../i18n/language.js";
import { persistedSignal } from "../signals/persisted-signal.js";
import { bench } from "../state/store.js";
import { Empty } from "../ui/notice.js";
import { Select } from "../ui/select.js";
import { openLab } from "./picker.js";
import { t } from "./words.js";
import { addPredictionFields, keepAnswersOpen } from "./worksheet.js";

const NAMES = Object.keys(handouts);
const OTHER_HANDOUT = /^(?:\.\/)?([\w-]+)\.(en|es)\.md$/;
const LAB_FOLDER = /firmware\/labs\/([\w-]+)\/?$/;

/** What the reader chose, and the lab that was open when they did. */
const selected = persistedSignal<{ name: string; lab: string } | null>(
  "handout",
  null,
  "sessionStorage",
);

/** The student goes to the code and back all the time, and must not lose their place. */
const scrolledTo = new Map<string, number>();

/** A handout has its reader open other labs, which have no handout of their own. */
const lastRead = persistedSignal<string | null>("last-handout", null, "sessionStorage");

/** The same for each scenario of one guided lab. */
const currentLab = (): string => handoutOfOpenLab() ?? bench.value?.lab ?? "";

function choose(name: string): void {
  selected.value = { name, lab: currentLab() };
}

/**
 * A copy made by `irqlab new` is no longer a bundled lab, nor is a scenario that was opened as a
 * file. The scenario.yaml in their folder still has the handout's title.
 */
export function handoutOfOpenLab(): string | undefined {
  const { lab, title, folderTitle } = bench.value ?? {};
  const titles = [title, folderTitle].flatMap((words) => words?.en ?? []);
  return NAMES.find(
    (name) => lab?.startsWith(name) || titles.includes(handouts[name]?.en?.title ?? ""),
  );
}

function currentName(): string | undefined {
  if (selected.value?.lab === currentLab()) return selected.value.name;
  return handoutOfOpenLab() ?? lastRead.peek() ?? NAMES[0];
}

/** A link to another handout or to a lab's folder works here. Those to other files become text. */
function adaptLink(link: HTMLAnchorElement): void {
  const href = link.getAttribute("href") ?? "";
  const [, name, linkLanguage] = OTHER_HANDOUT.exec(href) ?? [];
  const [, lab] = LAB_FOLDER.exec(href) ?? [];
  if (/^https?:/.test(href)) {
    Object.assign(link, { target: "_blank", rel: "noreferrer" });
  } else if (name || lab) {
    link.onclick = (event) => {
      event.preventDefault();
      if (lab) void openLab({ lab });
      if (!name) return;
      choose(name);
      chosenLanguage.value = linkLanguage === "es" ? "es" : "en";
    };
  } else {
    link.replaceWith(...link.childNodes);
  }
}

export function Handouts() {
  const page = useRef<HTMLElement>(null);
  const textOf = (name = "") => handouts[name]?.[language.value] ?? handouts[name]?.en;
  const name = currentName();
  const html = textOf(name)?.html;

  useLayoutEffect(() => {
    const article = page.current;
    if (!article || !name || !html) return;
    lastRead.value = name;
    // The only markup that the page takes in: the project's own documents, rendered as it was built.
    article.innerHTML = html;
    article.querySelectorAll("a").forEach(adaptLink);
    const stopFollowing = addPredictionFields(article, name);
    keepAnswersOpen(article, name);
    article.scrollTop = scrolledTo.get(name) ?? 0;
    return stopFollowing;
  }, [name, html]);

  if (!name) return <Empty icon="book">{t().noHandouts}</Empty>;
  return (
    <>
      <Select
        label={t().handout}
        options={NAMES}
        value={name}
        describe={(option) => textOf(option)?.title}
        onChange={choose}
      />
      <article
        ref={page}
        class="handout"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={(event) => scrolledTo.set(name, event.currentTarget.scrollTop)}
      />
    </>
  );
}
