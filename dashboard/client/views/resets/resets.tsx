import { faultText } from "../../i18n/faults.js";
import "./resets.css";
import { computed } from "@preact/signals";
import { LOG_KEEPS } from "../../../../sim/engine/live/views.js";
import type { FaultReport } from "../../../../sim/session/protocol/messages.js";
import { formatTimestamp } from "../../i18n/format.js";
import { common, describeRoutine } from "../../i18n/words.js";
import { usesWatchdog, viewedResetCount } from "../../state/side.js";
import { log, useTopics } from "../../state/topics.js";
import { Card } from "../../ui/card.js";
import { SourceLink, TimestampLink } from "../../ui/links.js";
import { Empty } from "../../ui/notice.js";
import { type Column, Table } from "../../ui/table.js";
import { rewoundReset, selectedResetMs, showPostMortem } from "../selected-reset.js";
import { SourceExcerpt } from "../source-excerpt.js";
import { PostMortem } from "./post-mortem.js";
import { t } from "./words.js";

const FAULTS_LISTED = 10;

const resets = computed(() => log.value.reset);
const faults = computed(() => log.value.fault);
const shown = computed(() => {
  const selected =
    resets.value.find(({ atMs }) => atMs === selectedResetMs.value) ?? resets.value.at(-1);
  return rewoundReset.value ?? selected?.reset;
});

function ResetList() {
  const earlier =
    resets.value.length < LOG_KEEPS.reset ? 0 : viewedResetCount.value - LOG_KEEPS.reset;
  return (
    <nav class="reset-list" aria-label={t().resets}>
      <ol>
        {resets.value.toReversed().map(({ reset, order }) => (
          <li key={order}>
            <button
              type="button"
              aria-current={reset === shown.value}
              onClick={() => showPostMortem(reset.atMs)}
            >
              <b>{formatTimestamp(reset.atMs)}</b> <span>{common().causes[reset.cause]}</span>{" "}
              <span class="caption-text">{describeRoutine(reset.running)}</span>{" "}
              {reset.injected ? (
                <span class="caption-text">{common().injected}</span>
              ) : (
                <code class="caption-text">{reset.where}</code>
              )}
            </button>
          </li>
        ))}
      </ol>
      {earlier > 0 && <p class="caption-text">{t().earlier(earlier)}</p>}
    </nav>
  );
}

function Faults() {
  const latest = faults.value.slice(-FAULTS_LISTED).reverse();
  const columns: Column<FaultReport>[] = [
    { title: common().when, cell: ({ atMs }) => <TimestampLink atMs={atMs} /> },
    { title: t().message, cell: ({ message }) => faultText(message) },
    { title: common().sourceLine, cell: ({ where }) => where && <SourceLink where={where} /> },
  ];
  return (
    <Card
      title={t().faults}
      class="compact faults"
      aside={<span class="caption-text">{t().faultsHang}</span>}
    >
      <Table label={t().faults} columns={columns} rows={latest} />
      {!shown.value && latest[0]?.where && <SourceExcerpt where={latest[0].where} around={2} />}
    </Card>
  );
}

export function Resets() {
  useTopics({ log: true });
  const reset = shown.value;
  if (!reset && faults.value.length === 0) {
    return (
      <Empty icon="restart">
        {t().none} {usesWatchdog.value && t().provoke}
      </Empty>
    );
  }
  return (
    <>
      {reset && (
        <div class="resets">
          {resets.value.length > (rewoundReset.value ? 0 : 1) && <ResetList />}
          <PostMortem reset={reset} isRewound={reset === rewoundReset.value} />
        </div>
      )}
      {faults.value.length > 0 && <Faults />}
    </>
  );
}
