import type { ResetReport } from "../../../../sim/session/protocol/messages.js";
import { formatDuration, formatPercent, formatTimestamp } from "../../i18n/format.js";
import { common, describeRoutine } from "../../i18n/words.js";
import { inFirmwareLanguage } from "../../state/firmware-language.js";
import { viewedHasQueue } from "../../state/side.js";
import { Button } from "../../ui/button.js";
import { SourceLink, TimestampLink } from "../../ui/links.js";
import { Notice } from "../../ui/notice.js";
import { type Colour, EventName, eventMarker } from "../markers.js";
import { rewindBefore } from "../selected-reset.js";
import { SourceExcerpt } from "../source-excerpt.js";
import { showRange } from "../timeline/viewport.js";
import { t } from "./words.js";

const ROUTINES_LISTED = 5;
/** A report lists no more of the waiting events than this. */
const QUEUED_LISTED = 32;
const JUST_BEFORE_MS = 1;

function explain(reset: ResetReport): string {
  const { cause, tripped, faulted, injected, atMs, lastFeedMs, ranSince } = reset;
  if (cause === "external" || cause === "software") return inFirmwareLanguage(t()[cause]);
  const gap = formatDuration(atMs - (lastFeedMs ?? 0));
  if (tripped === "window") return t().early(gap);
  if (faulted) return `${t().unfed(gap)} ${t().hung}`;
  if (injected) return `${t().unfed(gap)} ${t().injected}`;
  if (reset.mainReturned) return `${t().unfed(gap)} ${t().mainReturned}`;
  const [longest] = ranSince;
  if (!longest) return t().unfed(gap);
  const length = formatDuration(longest.ms, 4);
  const culprit =
    longest.what === "sleep"
      ? t().slept(length)
      : t().usedCpu(describeRoutine(longest.what), length);
  return `${t().unfed(gap)} ${culprit}`;
}

function colourOf(routine: string): Colour {
  if (routine === "main" || routine === "sleep") return "--text-muted";
  return routine.startsWith("irq:") ? "--series-6" : eventMarker(routine).colour;
}

function RanSince({ reset: { ranSince, lastFeedMs } }: { reset: ResetReport }) {
  const totalMs = ranSince.reduce((sum, { ms }) => sum + ms, 0);
  const title = lastFeedMs === null ? t().sinceBoot : t().sinceFeed;
  const rest = ranSince.slice(ROUTINES_LISTED);
  const rows = ranSince
    .slice(0, ROUTINES_LISTED)
    .map(({ what, ms }) => ({ label: describeRoutine(what), colour: colourOf(what), ms }));
  if (rest.length > 0) {
    const ms = rest.reduce((sum, routine) => sum + routine.ms, 0);
    rows.push({ label: common().more(rest.length), colour: "--text-muted", ms });
  }
  return (
    <section aria-label={title}>
      <h3 class="subhead">{title}</h3>
      <ul class="shares">
        {rows.map(({ label, colour, ms }) => (
          <li key={label}>
            <span>{label}</span>
            <span class="track">
              <i style={{ width: `${(100 * ms) / totalMs}%`, background: `var(${colour})` }} />
            </span>
            <b>{formatDuration(ms, 4)}</b>
            <span class="muted">{formatPercent(ms / totalMs)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function QueuedEvents({ reset: { queued } }: { reset: ResetReport }) {
  if (!viewedHasQueue.value) return null;
  const several = new Set(queued.map(({ queue }) => queue)).size > 1;
  return (
    <section aria-label={t().held}>
      <h3 class="subhead">{t().held}</h3>
      {queued.length === 0 ? (
        <p>{t().heldNothing}</p>
      ) : (
        <ol class="queued-events">
          {queued.map(({ queue, type, data, text, waitedMs }, index) => (
            <li key={index}>
              <EventName type={type} data={data} text={text} />
              <span class="caption-text">
                {several && `${queue} · `}
                {t().waited(formatDuration(waitedMs))}
              </span>
            </li>
          ))}
        </ol>
      )}
      {queued.length === QUEUED_LISTED && (
        <p class="caption-text">{t().oldestOnly(QUEUED_LISTED)}</p>
      )}
    </section>
  );
}

function Actions({ reset }: { reset: ResetReport }) {
  const { atMs, lastFeedMs } = reset;
  return (
    <div class="row">
      {lastFeedMs !== null && (
        <Button icon="rewind" onClick={() => rewindBefore(reset, lastFeedMs)}>
          {t().toFeed}
        </Button>
      )}
      <Button icon="rewind" onClick={() => rewindBefore(reset, Math.max(0, atMs - JUST_BEFORE_MS))}>
        {t().toBefore}
      </Button>
      <Button icon="wave" onClick={() => showRange(lastFeedMs ?? atMs - 100, atMs)}>
        {common().seeInTimeline}
      </Button>
    </div>
  );
}

/** Why the chip was reset. With `isRewound`, the run has since been rewound to before it. */
export function PostMortem({ reset, isRewound }: { reset: ResetReport; isRewound: boolean }) {
  const { atMs, lastFeedMs, stack, running, where } = reset;
  const routines = stack.at(-1) === running ? stack : [...stack, running];
  return (
    <article class="post-mortem" aria-label={t().postMortem}>
      <header>
        <h2>{t().heading(common().causes[reset.cause], formatTimestamp(atMs))}</h2>
        <p>{explain(reset)}</p>
      </header>
      {isRewound ? <Notice tone="info">{t().rewoundReset}</Notice> : <Actions reset={reset} />}
      {lastFeedMs === null ? (
        <p class="muted">{t().notRunning}</p>
      ) : (
        <p class="countdown">
          <span>
            {t().lastFeed} <TimestampLink atMs={lastFeedMs} />
          </span>
          <b>{formatDuration(atMs - lastFeedMs)}</b>
          <span>
            {t().reset} {formatTimestamp(atMs)}
          </span>
        </p>
      )}
      {reset.ranSince.length > 0 && <RanSince reset={reset} />}
      <section aria-label={t().running}>
        <h3 class="subhead">
          {t().running}: <b class="stack-trace">{routines.map(describeRoutine).join(" › ")}</b>
        </h3>
        {where && !reset.injected && <SourceExcerpt where={where} />}
        {where && reset.injected && (
          <p>
            {t().heldAt} <SourceLink where={where} />
          </p>
        )}
      </section>
      <QueuedEvents reset={reset} />
    </article>
  );
}
