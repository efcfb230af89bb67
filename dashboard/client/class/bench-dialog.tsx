import { useSignal } from "@preact/signals";
import type { BenchSummary } from "../../class/messages.js";
import { link } from "../connection.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { findingTitles, problemText, VerdictBadge } from "./bench-tile.js";
import { chosenBench } from "./choice.js";
import { order, wall } from "./line.js";
import { t } from "./words.js";

function close(): void {
  chosenBench.value = null;
}

/** Fetched only when asked for, since the wall may be on the projector. */
function StudentLink({ number }: { number: number }) {
  const links = useSignal<string[] | undefined>(undefined);
  const reveal = async (): Promise<void> => {
    links.value = await order({ type: "links", number });
  };
  return (
    <section class="stack">
      <h3>{t().theirLink}</h3>
      <p class="soft">{t().aboutLink}</p>
      {!links.value && <Button onClick={reveal}>{t().showLink}</Button>}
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

function Removal({ number }: { number: number }) {
  const asked = useSignal(false);
  const remove = async (): Promise<void> => {
    if (asked.value) await order({ type: "remove", number }).then(close);
    else asked.value = true;
  };
  return (
    <section class="stack">
      {asked.value && <Notice tone="warning">{t().aboutRemoving}</Notice>}
      <Button kind="danger" icon="trash" onClick={remove}>
        {asked.value ? t().reallyRemove : t().remove}
      </Button>
    </section>
  );
}

function Details({ bench: { number, name, verdict, problem, vitals } }: { bench: BenchSummary }) {
  const trouble = problem ?? (verdict.kind === "unrunnable" ? verdict.problem : null);
  const findings = findingTitles(vitals);
  return (
    <Dialog title={`${number} · ${name}`} class="narrow bench-details" onClose={close}>
      {link.value === "lost" && <Notice tone="warning">{t().lost}</Notice>}
      {trouble && <Notice tone="danger">{problemText(trouble)}</Notice>}
      <section class="stack">
        <h3 class="row">
          {t().yourChecks} <VerdictBadge verdict={verdict} />
        </h3>
        {verdict.kind === "judged" && verdict.failed.length > 0 && (
          <p>
            {t().failing} <code>{verdict.failed.join(", ")}</code>
          </p>
        )}
      </section>
      {findings.length > 0 && (
        <section class="stack">
          <h3>{t().findings}</h3>
          <ul>
            {findings.map((title) => (
              <li key={title}>{title}</li>
            ))}
          </ul>
        </section>
      )}
      <StudentLink number={number} />
      <Removal number={number} />
    </Dialog>
  );
}

export function BenchDialog() {
  const bench = wall.value?.benches.find(({ number }) => number === chosenBench.value);
  return bench ? <Details key={bench.number} bench={bench} /> : null;
}
