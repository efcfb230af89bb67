// What a wall offers for any bench, in a lab or in an exam.
import { useSignal } from "@preact/signals";
import type { BenchIdentity } from "../../class/protocol/messages.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { selectedBench, sendCommand, stale } from "./wall-store.js";
import { t } from "./words.js";

export function TileHeader({ number, name }: BenchIdentity) {
  return (
    <div class="tile-header">
      <span class="muted">{number}</span>
      <h2>
        <a href={`${number}/`} target="_blank" rel="noreferrer" title={t().open}>
          <bdi>{name}</bdi>
        </a>
      </h2>
      <Button
        kind="quiet"
        icon="info"
        label={t().details}
        aria-haspopup="dialog"
        onClick={() => {
          selectedBench.value = number;
        }}
      />
    </div>
  );
}

/** Fetched only when asked for, since the wall may be on the projector. */
export function StudentLink({ number }: { number: number }) {
  const links = useSignal<string[] | undefined>(undefined);
  const reveal = async (): Promise<void> => {
    links.value = await sendCommand({ type: "links", number });
  };
  return (
    <section class="stack">
      <h3>{t().theirLink}</h3>
      <p class="muted">{t().aboutLink}</p>
      {!links.value && (
        <Button disabled={stale.value} onClick={reveal}>
          {t().showLink}
        </Button>
      )}
      {links.value?.map((each) => (
        <div key={each} class="row">
          <input
            type="text"
            readOnly
            aria-label={t().theirLink}
            value={each}
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
      ))}
    </section>
  );
}

export function Removal({ number }: { number: number }) {
  const asked = useSignal(false);
  const remove = async (): Promise<void> => {
    // The dialog closes with its tile, once the server has removed the bench.
    if (asked.value) await sendCommand({ type: "remove", number });
    else asked.value = true;
  };
  return (
    <section class="stack">
      {asked.value && <Notice tone="warning">{t().aboutRemoving}</Notice>}
      <Button kind="danger" icon="trash" disabled={stale.value} onClick={remove}>
        {asked.value ? t().reallyRemove : t().remove}
      </Button>
    </section>
  );
}
