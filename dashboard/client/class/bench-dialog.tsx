import { useSignal } from "@preact/signals";
import type { BenchSummary, Fault, Verdict } from "../../class/protocol/messages.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { FaultBadge, faultText, findingTitles, problemText, VerdictBadge } from "./bench-tile.js";
import { ConnectionNotices } from "./notices.js";
import { selectedBench, sendCommand, stale, wall } from "./wall-store.js";
import { t } from "./words.js";

function close(): void {
  selectedBench.value = null;
}

/** Fetched only when asked for, since the wall may be on the projector. */
function StudentLink({ number }: { number: number }) {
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

function Removal({ number }: { number: number }) {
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

function FaultList({ faults }: { faults: Fault[] }) {
  return (
    <ul class="faults">
      {faults.map((fault) => (
        <li key={faultText(fault)}>{faultText(fault)}</li>
      ))}
    </ul>
  );
}

/** How the saved firmware does in the teacher's scenario. */
function Checks({ verdict }: { verdict: Verdict }) {
  const file = verdict.kind === "pending" ? null : verdict.file;
  return (
    <section class="stack">
      <h3 class="row">
        {t().yourChecks} <VerdictBadge verdict={verdict} />
      </h3>
      {file && (
        <p>
          {t().checkedFile} <code>{file}</code>
        </p>
      )}
      {verdict.kind === "unrunnable" && (
        <Notice tone="danger">{problemText(verdict.problem)}</Notice>
      )}
      {verdict.kind === "judged" && verdict.failed.length > 0 && (
        <p>
          {t().failing} <code>{verdict.failed.join(", ")}</code>
        </p>
      )}
      {verdict.kind === "judged" && verdict.faults.length > 0 && (
        <FaultList faults={verdict.faults} />
      )}
    </section>
  );
}

/** What is wrong on the bench itself, with the student's own scenario and inputs. */
function LiveRun({ bench: { running, problem, vitals } }: { bench: BenchSummary }) {
  if (!running && !vitals?.faultCount) return null;
  return (
    <section class="stack">
      <h3 class="row">
        {t().theirRun} <FaultBadge vitals={vitals} />
      </h3>
      {running && (
        <p>
          {t().runningFile} <code>{running}</code>
        </p>
      )}
      {problem && <Notice tone="danger">{problemText(problem)}</Notice>}
      {vitals && vitals.faults.length > 0 && <FaultList faults={vitals.faults} />}
    </section>
  );
}

function Details({ bench }: { bench: BenchSummary }) {
  const { number, name, verdict, vitals } = bench;
  const findings = findingTitles(vitals);
  return (
    <Dialog title={`${number} · ${name}`} class="narrow bench-details" onClose={close}>
      <ConnectionNotices />
      <Checks verdict={verdict} />
      <LiveRun bench={bench} />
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
  const bench = wall.value?.benches.find(({ number }) => number === selectedBench.value);
  return bench ? <Details key={bench.number} bench={bench} /> : null;
}
