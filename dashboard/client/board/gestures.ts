// Making a wire: by dragging between its ends, or by choosing one end and then the other.
import { signal } from "@preact/signals";
import type { TargetedMouseEvent, TargetedPointerEvent } from "preact";
import type { Point } from "./geometry.js";
import { type Lead, RX, sameLead } from "./parts.js";
import {
  connectLead,
  layout,
  parts,
  pendingEnd,
  rejectedWire,
  selected,
  wireErrorFor,
} from "./wiring.js";

type End = NonNullable<typeof pendingEnd.value>;

/** Where the free end of the pending wire is, in the drawing's own units. */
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

/** Makes the wire if `end` is the other end of the pending wire, and says whether it was. */
function completeWire(end: End): boolean {
  const pending = pendingEnd.value;
  if (pending && "lead" in pending && "pin" in end) connectLead(pending.lead, end.pin);
  else if (pending && "pin" in pending && "lead" in end) connectLead(end.lead, pending.pin);
  else return false;
  return true;
}

/** Starting at a pin that already has a wire moves that wire. */
function startWire(end: End): void {
  const lead = "lead" in end ? end.lead : allLeads().find(({ pin }) => pin === end.pin);
  const pending = pendingEnd.value;
  const again = lead && pending && "lead" in pending && sameLead(pending.lead, lead);
  pendingEnd.value = again ? null : lead ? { lead } : end;
  pointer.value = rejectedWire.value = null;
  if (lead) selected.value = lead.part;
}

/** Its own pin, or else the first free one that suits it. */
function likelyPin(lead: Lead): string | undefined {
  const taken = [RX, ...allLeads().map(({ pin }) => pin)];
  const suitable = layout.value?.pads
    .map(({ pin }) => pin)
    .filter((pin) => !wireErrorFor(lead, pin));
  return lead.pin ?? suitable?.find((pin) => !taken.includes(pin)) ?? suitable?.[0];
}

/** Props that make a button one end of a wire. */
export function wireEndProps(end: End) {
  return {
    "data-end": idOf(end),
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      if (event.button === 0 && !completeWire(end)) startWire(end);
    },
    onClick(event: TargetedMouseEvent<HTMLElement>) {
      // A click with no count came from the keyboard or a screen reader.
      if (event.detail > 0) return;
      const pending = pendingEnd.value;
      if (completeWire(end)) {
        if (pending && "lead" in pending) requestAnimationFrame(() => focusEnd(pending));
        return;
      }
      startWire(end);
      const pin = "lead" in end && pendingEnd.value && likelyPin(end.lead);
      if (pin) focusEnd({ pin });
    },
  };
}

let pressedOn: End | undefined;

/** Props for the drawing, which follow a drag across it. */
export const wiringSurfaceProps = {
  onPointerDown(event: PointerEvent) {
    pressedOn = endAt(event);
    if (!pressedOn) pendingEnd.value = null;
  },
  onPointerMove({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>) {
    if (!pendingEnd.value) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = width / currentTarget.offsetWidth;
    pointer.value = { x: (clientX - left) / scale, y: (clientY - top) / scale };
  },
  onPointerUp(event: PointerEvent) {
    const end = endAt(event);
    // A release where the press began is a click: the wire stays pending until a second click.
    if (end && pressedOn && idOf(end) === idOf(pressedOn)) return;
    if (!end || !completeWire(end)) pendingEnd.value = null;
  },
  onKeyDown({ key }: KeyboardEvent) {
    const pending = pendingEnd.value;
    if (key !== "Escape" || !pending) return;
    pendingEnd.value = null;
    focusEnd(pending);
  },
};
