import "./findings.css";
import { wordFinding } from "../../../../sim/engine/findings/wording.js";
import { labelledFinding } from "../../../../sim/scenario/labeller.js";
import type { Failure, Finding } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { dictionary, language } from "../../i18n/language.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { Icon } from "../../ui/icon.js";
import { TimestampLink } from "../../ui/links.js";
import { Empty } from "../../ui/notice.js";
import { ShowFailure } from "../check-status/status.js";
import { titleOf, violatedChecks, violations } from "../checks/failures.js";
import { sentenceOf } from "../checks/sentences.js";
import { SourceExcerpt } from "../source-excerpt.js";

const t = dictionary({
  en: {
    none: "Nothing looks wrong so far. The run is watched for code that never returns, heavy ISRs, lost interrupts, overload, starvation and races, among other faults. Whatever turns up appears here, with its evidence and its remedy.",
    remedy: "Remedy",
    seeAt: "See it at",
  },
  es: {
    none: "Por ahora no se ve nada mal. Se vigilan el código que nunca termina, las ISR pesadas, las interrupciones perdidas, la sobrecarga, la inanición y las condiciones de carrera, entre otros fallos. Lo que se detecte aparecerá aquí, con su evidencia y su remedio.",
    remedy: "Remedio",
    seeAt: "Verlo en",
  },
});

const findings = deepComputed(() => viewed.value?.findings ?? []);

function FindingCard({ finding }: { finding: Finding }) {
  const { title, message, remedy } = wordFinding(
    labelledFinding(finding, label()),
    language.value,
    (value) => formatNumber(value, 3),
  );
  const missed = violations.value.find(({ path }) => path === `deadlines.${finding.evidence.work}`);
  return (
    <article class="finding" aria-label={title}>
      <header>
        <Icon name="warning" />
        <h2 title={finding.code}>{title}</h2>
        {language.value === "en" && <code class="caption-text">{finding.code}</code>}
        <span class="align-end">
          {missed ? (
            <ShowFailure failure={missed} />
          ) : (
            <>
              <span class="muted">{t().seeAt}</span> <TimestampLink atMs={finding.atMs} />
            </>
          )}
        </span>
      </header>
      <p>{message}</p>
      {finding.where && <SourceExcerpt where={finding.where} around={0} />}
      <p>
        <b>{t().remedy}:</b> {remedy}
      </p>
    </article>
  );
}

function ViolationCard({ failure }: { failure: Failure }) {
  return (
    <article class="finding violation" aria-label={titleOf(failure)}>
      <header>
        <Icon name="error" />
        <h2>{titleOf(failure)}</h2>
        <span class="align-end">
          <ShowFailure failure={failure} />
        </span>
      </header>
      <p>{sentenceOf(failure)}</p>
    </article>
  );
}

/** What is wrong with the firmware, as far as its run shows. */
export function Findings() {
  if (findings.value.length + violatedChecks.value.length === 0)
    return <Empty icon="check">{t().none}</Empty>;
  return (
    <>
      {violatedChecks.value.map((failure) => (
        <ViolationCard key={failure.path} failure={failure} />
      ))}
      {findings.value.map((finding, index) => (
        <FindingCard key={index} finding={finding} />
      ))}
    </>
  );
}
