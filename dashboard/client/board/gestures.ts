// Making a wire: by dragging between its ends, or by choosing one end and then the other.
import { signal } from "@preact/signals";
import type { TargetedMouseEvent, TargetedPointerEvent } from "preact";
import type { Point } from "./layout.js";
import { type Lead, RX, sameLead } from "./parts.js";
import {
  connectLead,
  inHand,
  layout,
  objectionTo,
  parts,
  refusedWire,
  selected,
} from "./wiring.js";

type End = NonNullable<typeof inHand.value>;

/** Where the wire in hand trails to, in the drawing's own units. */
export const pointer = signal<Point | null>(null);

const allLeads = (): Lead[] => parts.value.flatMap(({ leads }) => leads);

const idOf = (end: End): string =>
  "pin" in end ? `pin:${end.pin}` : `lead:${end.lead.terminal}:${end.lead.part}`;

function endAt({ clientX, clientY }: PointerEvent): End | undefined {
  const id = document
    .elementFromPoint(clientX, clientY)
    ?.closest("[data-end]")
    ?.getAttribute("data-end");
  const pins = layout.value?.pads.map(({ pin }) => ({ pin })) ?? [];
  return [...pins, ...allLeads().map((lead) => ({ lead }))].find((end) => idOf(end) === id);
}

export function focusEnd(end: End): void {
  document.querySelector<HTMLElement>(`[data-end="${CSS.escape(idOf(end))}"]`)?.focus();
}

/** Makes the wire if `end` is the other end of the one in hand, and says whether it was. */
function plugInto(end: End): boolean {
  const held = inHand.value;
  if (held && "lead" in held && "pin" in end) connectLead(held.lead, end.pin);
  else if (held && "pin" in held && "lead" in end) connectLead(end.lead, held.pin);
  else return false;
  return true;
}

/** Taking hold of a pin that has a wire pulls that wire out of it. */
function pickUp(end: End): void {
  const lead = "lead" in end ? end.lead : allLeads().find(({ pin }) => pin === end.pin);
  const held = inHand.value;
  const again = lead && held && "lead" in held && sameLead(held.lead, lead);
  inHand.value = again ? null : lead ? { lead } : end;
  pointer.value = refusedWire.value = null;
  if (lead) selected.value = lead.part;
}

/** Its own pin, or else the first free one that suits it. */
function likelyPin(lead: Lead): string | undefined {
  const taken = [RX, ...allLeads().map(({ pin }) => pin)];
  const suitable = layout.value?.pads
    .map(({ pin }) => pin)
    .filter((pin) => !objectionTo(lead, pin));
  return lead.pin ?? suitable?.find((pin) => !taken.includes(pin)) ?? suitable?.[0];
}

/** What makes a button one end of a wire. */
export function asWireEnd(end: End) {
  return {
    "data-end": idOf(end),
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      if (event.button === 0 && !plugInto(end)) pickUp(end);
    },
    onClick(event: TargetedMouseEvent<HTMLElement>) {
      // A click with no count came from the keyboard or a screen reader.
      if (event.detail > 0) return;
      const held = inHand.value;
      if (plugInto(end)) {
        if (held && "lead" in held) requestAnimationFrame(() => focusEnd(held));
        return;
      }
      pickUp(end);
      const pin = "lead" in end && inHand.value && likelyPin(end.lead);
      if (pin) focusEnd({ pin });
    },
  };
}

let pressedOn: End | undefined;

/** What the drawing does, to follow a drag across it. */
export const asWiringSurface = {
  onPointerDown(event: PointerEvent) {
    pressedOn = endAt(event);
    if (!pressedOn) inHand.value = null;
  },
  onPointerMove({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>) {
    if (!inHand.value) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = width / currentTarget.offsetWidth;
    pointer.value = { x: (clientX - left) / scale, y: (clientY - top) / scale };
  },
  onPointerUp(event: PointerEvent) {
    const end = endAt(event);
    // Let go where it was picked up, the wire stays in hand for a second click.
    if (end && pressedOn && idOf(end) === idOf(pressedOn)) return;
    if (!end || !plugInto(end)) inHand.value = null;
  },
  onKeyDown({ key }: KeyboardEvent) {
    const held = inHand.value;
    if (key !== "Escape" || !held) return;
    inHand.value = null;
    focusEnd(held);
  },
};
