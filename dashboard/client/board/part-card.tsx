import { computed, signal } from "@preact/signals";
import type { TargetedSubmitEvent } from "preact";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../i18n/format.js";
import { label } from "../i18n/labels.js";
import { tryRequest } from "../state/connection.js";
import { getOwn, state } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Slider } from "../ui/slider.js";
import { wireEndProps } from "./gestures.js";
import type { Card } from "./layout.js";
import { levelOf } from "./levels.js";
import { PartImage } from "./part-image.js";
import { stateLabel, translated } from "./part-words.js";
import { isMissing, leadName, type Part, RX, sameLead } from "./parts.js";
import { boxStyle } from "./pcb.js";
import { PressButton, presses, shortcutParts } from "./press.js";
import { connectLead, editing, pendingEnd, removePart, selected } from "./wiring.js";
import { t } from "./words.js";

const isDelete = ({ key }: KeyboardEvent): boolean => key === "Delete" || key === "Backspace";

/** The device's values, each in its own signal, so that a card renders only when one changes. */
function useDevice(name: string) {
  return useMemo(() => {
    const report = () => getOwn(state.value?.devices, name);
    // An input takes effect a cycle later, which while paused may be a long wait.
    const requested = signal<{ to: number; run: number | undefined; atMs: number } | null>(null);
    const pendingValue = () =>
      state.value &&
      requested.value?.run === state.value.run &&
      state.value.atMs <= requested.value.atMs
        ? requested.value.to
        : undefined;
    return {
      async set(to: number) {
        const step = await tryRequest("input", { step: { set: name, to } });
        if (step) requested.value = { to, run: state.value?.run, atMs: step.atMs };
      },
      active: computed(() => report()?.active || presses.value.has(name)),
      activations: computed(() => report()?.activations ?? 0),
      value: computed(() => pendingValue() ?? getOwn(state.value?.values, name)),
    };
  }, [name]);
}

/** Covers the card while wiring. */
function SelectButton({ name }: { name: string }) {
  return (
    <button
      type="button"
      class="part-overlay"
      aria-label={t().select(label().device(name))}
      aria-pressed={selected.value === name}
      onClick={() => {
        selected.value = selected.value === name ? null : name;
      }}
      onKeyDown={(event) => isDelete(event) && removePart(name)}
    />
  );
}

function SendTextForm({ name }: { name: string }) {
  const send = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    if (await tryRequest("input", { step: { send: name, text: new FormData(form).get("text") } }))
      form.reset();
  };
  return (
    <form class="control" onSubmit={send}>
      <input
        type="text"
        name="text"
        required
        autocomplete="off"
        placeholder={t().text}
        aria-label={t().sendTo(label().device(name))}
      />
      <Button type="submit" icon="right" label={t().send} />
    </form>
  );
}

function LeadEnd({ card, end: { lead, x, y } }: { card: Card; end: Card["ends"][number] }) {
  const pending = pendingEnd.value;
  const about = card.part.kind.terminals[lead.terminal]?.about;
  const attributes = {
    class: `lead ${levelOf(lead.pin, true)} ${lead.pin === null ? "open" : ""} ${isMissing(lead) ? "missing" : ""}`,
    style: { left: `${x - card.x}px`, top: `${y - card.y}px` },
    title: about && translated(about),
  };
  const caption = card.ends.length > 1 && <small>{lead.terminal}</small>;
  if (!editing.value || lead.pin === RX) return <span {...attributes}>{caption}</span>;
  return (
    <button
      type="button"
      aria-label={t().lead(leadName(lead), lead.pin)}
      aria-pressed={pending !== null && "lead" in pending && sameLead(pending.lead, lead)}
      onKeyDown={(event) => isDelete(event) && lead.optional && connectLead(lead, null)}
      {...attributes}
      {...wireEndProps({ lead })}
    >
      {caption}
    </button>
  );
}

/** With a `card` it has its place and its leads on the board. Without one it stands alone. */
export function PartCard({ part, card }: { part: Part; card?: Card }) {
  const { name, config, kind } = part;
  const shownName = label().device(name);
  const captioned = card !== undefined && card.ends.length > 1;
  const wiring = card !== undefined && editing.value;
  const device = useDevice(name);
  const active = device.active.value;
  const { set, send, pulse } = kind.accepts;
  const unwired = part.leads.some(isMissing);
  const inUnits = (value: number): string => `${formatNumber(value, 1)}\u00a0${set?.unit}`;
  const reading = set ? (device.value.value ?? set.min) : 0;
  const words = [
    set && inUnits(reading),
    pulse ? `× ${formatNumber(device.activations.value)}` : stateLabel(config.type, active),
  ];
  const key = shortcutParts.value.findIndex((other) => other.name === name) + 1;
  return (
    <fieldset
      class={`part ${card?.side ?? "alone"} ${active ? "active" : ""} ${unwired ? "unwired" : ""} ${captioned ? "captioned" : ""}`}
      style={card && boxStyle(card)}
      aria-label={shownName}
      title={`${name} · ${translated(kind.about)}`}
    >
      <div class="part-body">
        <PartImage config={config} active={active} />
        <div class="part-label">
          <b>{shownName}</b>
          <span>{unwired ? t().notWired : words.filter(Boolean).join(" ")}</span>
        </div>
        {key > 0 && !wiring && !captioned && <kbd>{key}</kbd>}
      </div>
      {set && !unwired && (
        <div class="control">
          <Slider
            label={shownName}
            min={set.min}
            max={set.max}
            step={set.max - set.min >= 20 ? 1 : "any"}
            value={reading}
            describe={inUnits}
            continuous
            onChange={device.set}
          />
        </div>
      )}
      {send && <SendTextForm name={name} />}
      {wiring ? <SelectButton name={name} /> : <PressButton part={part} />}
      {card?.ends.map((end) => (
        <LeadEnd key={end.lead.terminal} card={card} end={end} />
      ))}
    </fieldset>
  );
}
