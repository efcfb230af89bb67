import type { ComponentChild } from "preact";
import { common } from "../../i18n/words.js";

interface Props<Item> {
  title: string;
  /** `list` has the first of `total`. */
  items: { list: Item[]; total: number };
  most: number;
  /** Draws one as an `li`. */
  children(item: Item): ComponentChild;
}

/** The first few of what is still to come, and how many more there are. Nothing if there is none. */
export function UpcomingList<Item>({ title, items: { list, total }, most, children }: Props<Item>) {
  if (total === 0) return null;
  const shown = list.slice(0, most);
  return (
    <section class="flow-scheduled" aria-label={title}>
      <h3>{title}</h3>
      <ol>{shown.map(children)}</ol>
      {total > shown.length && <p class="flow-hint">{common().more(total - shown.length)}</p>}
    </section>
  );
}
