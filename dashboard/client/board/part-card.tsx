import { computed, signal } from "@preact/signals";
import type { TargetedSubmitEvent } from "preact";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../i18n/format.js";
import { perform } from "../state/connection.js";
import { entry, state } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Slider } from "../ui/slider.js";
import { Art } from "./art.js";
import { asWireEnd } from "./gestures.js";
import type { Card } from "./layout.js";
import { levelOf } from "./levels.js";
import { condition, translated } from "./part-words.js";
import { isMissing, leadName, RX, sameLead } from "./parts.js";
import { placed } from "./pcb.js";
import { keyed, PressButton, presses } from "./press.js";
import { connectLead, editing, inHand, removePart, selected } from "./wiring.js";
import { t } from "./words.js";

const isDelete = ({ key }: KeyboardEvent): boolean => key === "Delete" || key === "Backspace";

/** The device's figures, each a signal of its own so that a card is drawn only when it changes. */
function useDevice(name: string) {
  return useMemo(() => {
    const report = () => entry(state.value?.devices, name);
    // An input takes effect a cycle later, which while paused may be a long wait.
    const asked = signal<{ to: number; run: number | undefined; atMs: number } | null>(null);
    const awaited = () =>
      state.value && asked.value?.run === state.value.run && state.value.atMs <= asked.value.atMs
        ? asked.value.to
        : undefined;
    return {
      async set(to: number) {
        const step = await perform("input", { step: { set: name, to } });
        if (step) asked.value = { to, run: state.value?.run, atMs: step.atMs };
      },
      active: computed(() => report()?.active || presses.value.has(name)),
      activations: computed(() => report()?.activations ?? 0),
      value: computed(() => awaited() ?? entry(state.value?.values, name)),
    };
  }, [name]);
}

/** Covers the card while wiring. */
function SelectButton({ name }: { name: string }) {
  return (
    <button
      type="button"
      class="cover"
      aria-label={t().select(name)}
      aria-pressed={selected.value === name}
      onClick={() => {
        selected.value = selected.value === name ? null : name;
      }}
      onKeyDown={(event) => isDelete(event) && removePart(name)}
    />
  );
}

function Sender({ name }: { name: string }) {
  const send = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    if (await perform("input", { step: { send: name, text: new FormData(form).get("text") } }))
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
        aria-label={t().sendTo(name)}
      />
      <Button type="submit" icon="right" label={t().send} />
    </form>
  );
}

function LeadEnd({ card, end: { lead, x, y } }: { card: Card; end: Card["ends"][number] }) {
  const held = inHand.value;
  const about = card.part.kind.terminals[lead.terminal]?.about;
  const looks = {
    class: `lead ${levelOf(lead.pin, true)} ${lead.pin === null ? "open" : ""} ${isMissing(lead) ? "missing" : ""}`,
    style: { left: `${x - card.x}px`, top: `${y - card.y}px` },
    title: about && translated(about),
  };
  const caption = card.ends.length > 1 && <small>{lead.terminal}</small>;
  if (!editing.value || lead.pin === RX) return <span {...looks}>{caption}</span>;
  return (
    <button
      type="button"
      aria-label={t().lead(leadName(lead), lead.pin)}
      aria-pressed={held !== null && "lead" in held && sameLead(held.lead, lead)}
      onKeyDown={(event) => isDelete(event) && lead.optional && connectLead(lead, null)}
      {...looks}
      {...asWireEnd({ lead })}
    >
      {caption}
    </button>
  );
}

export function PartCard({ card }: { card: Card }) {
  const { part } = card;
  const { name, config, kind } = part;
  const device = useDevice(name);
  const active = device.active.value;
  const { set, send, pulse } = kind.accepts;
  const loose = part.leads.some(isMissing);
  const inUnits = (value: number): string => `${formatNumber(value, 1)}\u00a0${set?.unit}`;
  const reading = set ? (device.value.value ?? set.min) : 0;
  const words = [
    set && inUnits(reading),
    pulse ? `× ${formatNumber(device.activations.value)}` : condition(config.type, active),
  ];
  const key = keyed.value.findIndex((other) => other.name === name) + 1;
  return (
    <fieldset
      class={`part ${card.flank} ${active ? "active" : ""} ${loose ? "loose" : ""} ${card.ends.length > 1 ? "captioned" : ""}`}
      style={placed(card)}
      aria-label={name}
      title={`${name} · ${translated(kind.about)}`}
    >
      <div class="face">
        <Art config={config} active={active} />
        <div class="naming">
          <b>{name}</b>
          <span>{loose ? t().notWired : words.filter(Boolean).join(" ")}</span>
        </div>
        {key > 0 && !editing.value && card.ends.length < 2 && <kbd>{key}</kbd>}
      </div>
      {set && !loose && (
        <div class="control">
          <Slider
            label={name}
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
      {send && <Sender name={name} />}
      {editing.value ? <SelectButton name={name} /> : <PressButton part={part} />}
      {card.ends.map((end) => (
        <LeadEnd key={end.lead.terminal} card={card} end={end} />
      ))}
    </fieldset>
  );
}
