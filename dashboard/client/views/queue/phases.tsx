import type { Span } from "../../../../sim/session/protocol/messages.js";
import { formatDuration } from "../../i18n/format.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { getOwn } from "../../state/store.js";
import { inside } from "../../state/topics.js";
import { Card } from "../../ui/card.js";
import { SourceLink } from "../../ui/links.js";
import { phasesInOrder } from "../phase-order.js";
import { t } from "./words.js";

const CALLS_LISTED = 6;

const now = deepComputed(() => {
  const underWay = viewed.value?.underWay ?? [];
  const queues = Object.entries(viewed.value?.queues ?? {});
  return {
    phase: underWay.find(({ lane }) => lane === "phase")?.name,
    stack: underWay
      .filter(({ lane }) => lane === "call")
      .map(({ name, where }) => ({ name, where })),
    depths: Object.fromEntries(queues.map(([name, { depth }]) => [name, depth])),
  };
});

function Calls({ calls }: { calls: (Pick<Span, "name" | "where"> & { note?: string })[] }) {
  const listed = calls.toReversed().slice(0, CALLS_LISTED);
  return (
    <ol class="calls">
      {listed.map(({ name, where, note }, index) => (
        <li key={index}>
          <code>{name}</code> <span class="caption-text">{note}</span>{" "}
          {where && <SourceLink where={where} />}
        </li>
      ))}
      {calls.length > listed.length && <li class="muted">…</li>}
    </ol>
  );
}

/** Where a loop with phases is in its turn, and the calls under way. */
export function Phases() {
  const { phase, stack, depths } = now.value;
  if (phase === undefined) return null;
  const ended = inside.value?.phases ?? [];
  const seen = [...ended.filter(({ lane }) => lane === "phase").map(({ name }) => name), phase];
  const names = phasesInOrder(seen.toSorted());
  const between = Object.entries(depths).filter(([queue]) => !names.includes(queue));
  const returned = ended
    .filter(({ lane }) => lane === "call")
    .slice(-CALLS_LISTED)
    .map((call) => ({ ...call, note: formatDuration(call.endMs - call.startMs) }));
  return (
    <Card title={t().phases} aside={<span class="caption-text">{t().stepHint}</span>}>
      <ol class="phases">
        {names.map((name) => {
          const depth = getOwn(depths, name);
          return (
            <li key={name} aria-current={name === phase && "step"}>
              <b>{name}</b> {depth !== undefined && <span>{t().ready(depth)}</span>}
            </li>
          );
        })}
      </ol>
      <p class="counts caption-text">
        {between.map(([queue, depth]) => (
          <span key={queue}>
            <b>{queue}</b> {t().ready(depth)}
          </span>
        ))}
      </p>
      <div class="call-lists">
        <section aria-label={t().stack}>
          <h3 class="subhead">{t().stack}</h3>
          {stack.length > 0 ? (
            <Calls calls={stack} />
          ) : (
            <p class="caption-text">{t().stackEmpty}</p>
          )}
        </section>
        <section aria-label={t().returned}>
          <h3 class="subhead">{t().returned}</h3>
          {returned.length > 0 ? (
            <Calls calls={returned} />
          ) : (
            <p class="caption-text">{t().noneReturned}</p>
          )}
        </section>
      </div>
    </Card>
  );
}
