// Adding or removing a part takes away the control that had the focus. The browser would then drop
// the focus to the page's body, and a keyboard user would have to start again from the top.
import { effect } from "@preact/signals";
import { editing, parts, removalToConfirm, selected } from "./wiring.js";

const AREA = ".hardware";

/** What last had the focus in the board or the toolbox, unless the user has gone elsewhere. */
let lastFocused: HTMLElement | null = null;

addEventListener("focusin", ({ target }) => {
  lastFocused = target instanceof HTMLElement && target.closest(AREA) ? target : null;
});
addEventListener("pointerdown", ({ target }) => {
  if (!lastFocused?.contains(target as Node)) lastFocused = null;
});

/** Goes to the same control if it was only drawn again, else to the selected part, else to the palette. */
function restoreFocus(): void {
  if (!lastFocused || document.activeElement !== document.body) return;
  const choices = [
    `[aria-label="${CSS.escape(lastFocused.getAttribute("aria-label") ?? "")}"]`,
    '.part-overlay[aria-pressed="true"]',
    ".palette button",
  ];
  const found = choices.map((choice) => document.querySelector<HTMLElement>(`${AREA} ${choice}`));
  found.find(Boolean)?.focus();
}

effect(() => {
  // Reading these makes the effect run whenever one of them changes the controls.
  void [parts.value, selected.value, removalToConfirm.value];
  if (editing.value) requestAnimationFrame(restoreFocus);
});
