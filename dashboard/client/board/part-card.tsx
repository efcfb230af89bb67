import { formatNumber, formatPercent, formatValue } from "../i18n/format.js";
import { label } from "../i18n/labels.js";
import { Controls, SwitchButton } from "./controls.js";
import { Display } from "./display.js";
import type { Card } from "./geometry.js";
import { wireEndProps } from "./gestures.js";
import { levelOf } from "./levels.js";
import { ModelReadout } from "./model-readout.js";
import { PartImage } from "./part-image.js";
import { stateLabel, translated } from "./part-words.js";
import { isDisplay, isMissing, leadName, type Part, RX, sameLead } from "./parts.js";
import { boxStyle } from "./pcb.js";
import { PressButton, shortcutParts } from "./press.js";
import { type LiveDevice, useDevice } from "./use-device.js";
import { connectLead, editing, pendingEnd, removePart, selected } from "./wiring.js";
import { t } from "./words.js";

const isDelete = ({ key }: KeyboardEvent): boolean => key === "Delete" || key === "Backspace";

/** These follow their pin, so under PWM they look steady, and weaker. */
const LOADS = ["led", "buzzer", "relay"];
/** These are active too briefly, or too constantly, for their card to tell of it. */
const NEVER_HIGHLIGHTED = ["encoder", "servo", "ultrasonic", "sevenSegment", "lcd"];

const isCaptioned = ({ ends, part }: Card): boolean => ends.length > 1 || part.model !== undefined;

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

function LeadEnd({ card, end: { lead, x, y } }: { card: Card; end: Card["ends"][number] }) {
  const pending = pendingEnd.value;
  const about = card.part.kind.terminals[lead.key]?.about;
  const attributes = {
    class: `lead ${levelOf(lead.pin, lead)} ${lead.pin === null ? "open" : ""} ${isMissing(lead) ? "missing" : ""}`,
    style: { left: `${x - card.x}px`, top: `${y - card.y}px` },
    title: about ? translated(about) : lead.terminal,
  };
  const caption = isCaptioned(card) && <small>{lead.terminal}</small>;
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

function isActive({ config: { type } }: Part, device: LiveDevice): boolean {
  if (LOADS.includes(type)) return device.duty.value > 0;
  return !NEVER_HIGHLIGHTED.includes(type) && device.active.value;
}

/** What is written under a part's name. */
function statusOf(part: Part, device: LiveDevice): string {
  const { config, kind, model } = part;
  if (part.leads.some(isMissing)) return t().notWired;
  const active = isActive(part, device);
  if (model) return stateLabel(config.type, active);
  const [unit] = Object.values(kind.values ?? {});
  const value = kind.accepts.turn ? undefined : device.value.value;
  const duty = LOADS.includes(config.type) ? device.duty.value : 0;
  const words = [
    value !== undefined && formatValue(value, unit),
    kind.accepts.pulse
      ? `× ${formatNumber(device.activations.value)}`
      : stateLabel(config.type, active),
    duty % 1 !== 0 && formatPercent(duty),
    config.type === "sevenSegment" && device.flickers.value && `· ${t().flickers}`,
  ];
  return words.filter(Boolean).join(" ");
}

/** In place of wires. */
function PinNames({ part }: { part: Part }) {
  const leads = part.leads.filter(({ pin }) => pin !== null);
  const title = leads.map(({ terminal, pin }) => `${terminal}: ${pin}`).join(", ");
  return (
    <code class="pin-names" title={title}>
      {leads.map(({ pin }) => pin).join(" ")}
    </code>
  );
}

interface Props {
  part: Part;
  /** Its place and its leads on the board. Without one it stands alone. */
  card?: Card;
  /** Whether it is one of a list, in which it names its pins. */
  listed?: boolean;
}

export function PartCard({ part, card, listed }: Props) {
  const { name, config, kind } = part;
  const shownName = label().device(name);
  const captioned = card !== undefined && isCaptioned(card);
  const wiring = card !== undefined && editing.value;
  const device = useDevice(name);
  const active = isActive(part, device);
  const unwired = part.leads.some(isMissing);
  const key = shortcutParts.value.findIndex((other) => other.name === name) + 1;
  const flags = { active, unwired, captioned, display: isDisplay(part), custom: part.model };
  const classes = Object.entries(flags).flatMap(([flag, isSet]) => (isSet ? flag : []));
  return (
    <fieldset
      class={`part ${card?.side ?? (listed ? "listed" : "alone")} ${classes.join(" ")}`}
      style={card && boxStyle(card)}
      aria-label={shownName}
      title={`${name} · ${translated(kind.about)}`}
    >
      <div class="part-body">
        {!flags.display && (
          <PartImage
            config={config}
            active={active}
            value={LOADS.includes(config.type) ? device.duty.value : device.value.value}
          />
        )}
        <div class="part-label">
          <b class={card && !flags.display && isLong(shownName) ? "two-lines" : undefined}>
            {shownName}
          </b>
          <span>{statusOf(part, device)}</span>
          {listed && <PinNames part={part} />}
        </div>
        {key > 0 && !wiring && !captioned && <kbd>{key}</kbd>}
      </div>
      {flags.display && <Display part={part} device={device} />}
      <ModelReadout part={part} device={device} />
      {!unwired && <Controls part={part} device={device} />}
      {wiring && <SelectButton name={name} />}
      {!wiring && <PressButton part={part} />}
      {!wiring && kind.accepts.set?.kind === "flag" && <SwitchButton part={part} device={device} />}
      {card?.ends.map((end) => (
        <LeadEnd key={end.lead.terminal} card={card} end={end} />
      ))}
    </fieldset>
  );
}

/** About 10 letters fit on a card's line, and a name can wrap only at a space. */
const isLong = (name: string): boolean => name.length > 10 && name.includes(" ");
