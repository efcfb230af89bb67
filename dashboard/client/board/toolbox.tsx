// What lies under the board while it is being wired: the palette, or the selected part's properties.
import "./toolbox.css";
import "./focus.js";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Property } from "../../../sim/session/protocol/messages.js";
import { rerenderOnRequestError } from "../state/connection.js";
import { bench, catalogue } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Card } from "../ui/card.js";
import { Notice } from "../ui/notice.js";
import { NumberField } from "../ui/number-field.js";
import { Select } from "../ui/select.js";
import { focusEnd } from "./gestures.js";
import { PartImage } from "./part-image.js";
import { translated } from "./part-words.js";
import { isMissing, type Lead, type Part, RX } from "./parts.js";
import {
  addPart,
  changePart,
  connectLead,
  isUnwired,
  partKey,
  parts,
  pinsFor,
  removalToConfirm,
  removePart,
  renameUnwiredPart,
  selected,
} from "./wiring.js";
import { t } from "./words.js";

function Palette() {
  const add = (type: string): void => {
    const name = addPart(type);
    const lead = parts.value.find((part) => part.name === name)?.leads.find(isMissing);
    if (lead) requestAnimationFrame(() => focusEnd({ lead }));
  };
  // A custom device needs a model, so it is added in the scenario's text.
  const kinds = Object.entries(catalogue.value?.devices ?? {}).filter(([, kind]) => !kind.hasModel);
  return (
    <Card title={t().parts} class="toolbox">
      <div class="palette">
        {kinds.map(([type, { about }]) => (
          <button
            key={type}
            type="button"
            aria-label={t().add(translated(about))}
            onClick={() => add(type)}
          >
            <PartImage config={{ type }} active={false} />
            {translated(about)}
          </button>
        ))}
      </div>
    </Card>
  );
}

function PinField({ lead }: { lead: Lead }) {
  return (
    <select
      aria-label={lead.terminal}
      value={lead.pin ?? ""}
      onChange={({ currentTarget: field }) => {
        connectLead(lead, field.value || null);
        // Keeps the old pin until the server confirms the wire, which may be rejected.
        field.value = lead.pin ?? "";
      }}
    >
      <option value="" disabled={!lead.optional}>
        –
      </option>
      {pinsFor(lead).map((pin) => (
        <option key={pin}>{pin}</option>
      ))}
    </select>
  );
}

function PinList({ part, listKey }: { part: Part; listKey: string }) {
  return part.leads
    .filter(({ key }) => key === listKey)
    .map((lead) => (
      <span key={lead.terminal}>
        <small aria-hidden="true">{lead.terminal}</small>
        <PinField lead={lead} />
      </span>
    ));
}

function PropertyField({ part, name, property }: { part: Part; name: string; property: Property }) {
  rerenderOnRequestError();
  const ideal = bench.value?.scenario.timing === "ideal" && property.kind === "duration";
  const value =
    part.config[name] ?? (ideal ? property.idealDefault : undefined) ?? property.default;
  const change = (to: string | number | boolean) => changePart(part.name, { [name]: to });
  if (property.kind === "flag") {
    return (
      <input
        type="checkbox"
        aria-label={name}
        checked={value === true}
        onChange={() => change(!value)}
      />
    );
  }
  if (property.kind === "choice") {
    return <Select label={name} options={property.options} value={value} onChange={change} />;
  }
  return (
    <>
      <NumberField
        label={name}
        value={Number(value)}
        min={property.min}
        max={property.max}
        onChange={change}
      />
      {property.kind === "duration" ? "ms" : property.unit}
    </>
  );
}

/** Renames at each key. Renaming on blur would re-render during the next click or drag. */
function NameField({ name, refused }: { name: string; refused: Signal<string | null> }) {
  const first = useRef(name).current;
  const rename = (typed: string): void => {
    const taken = typed !== name && parts.value.some((other) => other.name === typed);
    refused.value = taken ? typed : null;
    renameUnwiredPart(name, typed && !taken ? typed : first);
  };
  return (
    <input
      type="text"
      size={10}
      aria-label={t().name}
      defaultValue={first}
      onInput={(event) => rename(event.currentTarget.value.trim())}
      onChange={(event) => {
        event.currentTarget.value = selected.value ?? name;
      }}
    />
  );
}

function Properties({ part }: { part: Part }) {
  const { name, kind } = part;
  const explained = useSignal<string | null>(null);
  const refusedName = useSignal<string | null>(null);
  const field = (key: string, about: string, control: ComponentChildren, className?: string) => {
    const explain = (): void => {
      explained.value = `${key}: ${translated(about)}`;
    };
    return (
      <div key={key} class={className} onPointerMove={explain} onFocusCapture={explain}>
        <code>{key}</code>
        {control}
      </div>
    );
  };
  const actions = (
    <>
      <Button kind="danger" icon="trash" onClick={() => removePart(name)}>
        {t().remove}
      </Button>
      <Button
        icon="plus"
        onClick={() => {
          selected.value = null;
        }}
      >
        {t().another}
      </Button>
    </>
  );
  const confirmation = (
    <>
      <Button kind="danger" onClick={() => removePart(name, true)}>
        {t().removeAll}
      </Button>
      <Button
        onClick={() => {
          removalToConfirm.value = null;
        }}
      >
        {t().keep}
      </Button>
    </>
  );
  return (
    <Card title={`${name} · ${translated(kind.about)}`} class="toolbox" aside={actions}>
      {removalToConfirm.value === name && (
        <Notice tone="warning" actions={confirmation}>
          {t().inUse(name)}
        </Notice>
      )}
      <div class="properties">
        {isUnwired(name) &&
          field(t().name, t().nameAbout, <NameField name={name} refused={refusedName} />)}
        {kind.hasModel && field("model", t().modelAbout, <span>{String(part.config.model)}</span>)}
        {part.leads
          .filter(({ pin, place }) => pin !== RX && place === undefined)
          .map((lead) =>
            field(
              lead.terminal,
              kind.terminals[lead.key]?.about ?? t().modelPinAbout,
              <PinField lead={lead} />,
            ),
          )}
        {Object.entries(kind.terminals).map(
          ([key, { list, about }]) =>
            list && field(key, about, <PinList part={part} listKey={key} />, "pin-list"),
        )}
        {Object.entries(kind.properties).map(([key, property]) =>
          field(key, property.about, <PropertyField part={part} name={key} property={property} />),
        )}
      </div>
      {refusedName.value !== null && isUnwired(name) && (
        <Notice tone="warning">{t().nameTaken(refusedName.value)}</Notice>
      )}
      <p class="muted about-field">{explained.value ?? t().pointAtField}</p>
    </Card>
  );
}

export function Toolbox() {
  const part = parts.value.find(({ name }) => name === selected.value);
  return part ? <Properties key={partKey(part.name)} part={part} /> : <Palette />;
}
