import type { BenchSummary, Fault, Verdict } from "../../class/protocol/messages.js";
import { Dialog } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { sentenceOf } from "../views/checks/sentences.js";
import { FaultBadge, faultText, findingTitles, VerdictBadge } from "./bench-tile.js";
import { ConnectionNotices, problemText } from "./notices.js";
import { Removal, StudentLink } from "./roster.js";
import { selectedBench, wall } from "./wall-store.js";
import { t } from "./words.js";

function close(): void {
  selectedBench.value = null;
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
  const file = "file" in verdict ? verdict.file : null;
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
      {verdict.kind === "judged" &&
        verdict.failures.map((failure) => (
          <p key={failure.path}>
            <code>{failure.path}</code>: {sentenceOf(failure)}
          </p>
        ))}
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
      {vitals && vitals.violated.length > 0 && (
        <p>
          {t().failing} <code>{vitals.violated.join(", ")}</code>
        </p>
      )}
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
