// What a click on a handout's link does. Links to the web need nothing from here.
import { decodeBase64 } from "../../../sim/files/base64.js";
import type { ShownHandout, Target } from "../../../sim/session/protocol/handout.js";
import { chosenLanguage } from "../i18n/language.js";
import { tryRequest } from "../state/connection.js";
import { download } from "../state/file-transfer.js";
import { files } from "../state/store.js";
import { showSource } from "../ui/navigation.js";
import { openLab } from "./picker.js";

/** As GitHub names a heading in a link: "#step-2-the-queue". */
const anchorOf = (heading: string): string =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

async function follow(target: NonNullable<Target>, handouts: ShownHandout[]): Promise<void> {
  if ("lab" in target) return openLab(target);
  const name = target.file;
  const translation = handouts.find(({ file }) => file === name);
  if (translation) {
    chosenLanguage.value = translation.language === "es" ? "es" : "en";
  } else if (!files.peek()?.files.some((file) => file.name === name)) {
    const attachment = await tryRequest("attachment", { name });
    if (attachment) download(name.replace(/.*\//, ""), decodeBase64(attachment.base64));
  } else if (/^[^/]+\.ya?ml$/i.test(name)) await openLab({ file: name });
  else showSource(name);
}

/** A link that leads nowhere becomes text. */
export function connectLinks(
  article: HTMLElement,
  { targets }: ShownHandout,
  handouts: ShownHandout[],
): void {
  const headings = [...article.querySelectorAll("h1, h2, h3, h4, h5, h6")];
  const actionOf = ({ reference, heading: anchor }: DOMStringMap): (() => void) | undefined => {
    const target = targets[Number(reference)];
    if (target) return () => void follow(target, handouts);
    const heading = headings.find(
      ({ textContent }) => anchorOf(textContent ?? "") === anchor?.toLowerCase(),
    );
    return heading && (() => heading.scrollIntoView());
  };
  for (const link of article.querySelectorAll<HTMLAnchorElement>("a:not([href])")) {
    const action = actionOf(link.dataset);
    if (!action) {
      link.replaceWith(...link.childNodes);
      continue;
    }
    link.href = "#";
    link.onclick = (event) => {
      event.preventDefault();
      action();
    };
  }
}
