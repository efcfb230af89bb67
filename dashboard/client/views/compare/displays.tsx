import { label } from "../../i18n/labels.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { SIDES } from "../../state/side.js";
import { getOwn, state } from "../../state/store.js";

const texts = deepComputed(() =>
  Object.entries(state.value?.devices ?? {})
    .map(([name, { text }]) => ({ name, a: text, b: getOwn(state.value?.b?.devices, name)?.text }))
    .filter(({ a, b }) => a !== undefined || b !== undefined),
);

/** What each display shows on each side, since the board has only those of A. */
export function DisplayTexts() {
  return texts.value.map((text) => (
    <div key={text.name} class="paired-texts">
      {SIDES.map((side) => (
        <figure key={side}>
          <figcaption>
            {side.toUpperCase()} · {label().device(text.name)}
          </figcaption>
          <samp>{text[side]}</samp>
        </figure>
      ))}
    </div>
  ));
}
