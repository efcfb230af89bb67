import "./flow.css";
import "./step-bar.css";
import "./queues.css";
import "./stages.css";
import "./event-card.css";
import "./event-table.css";
import "./narrow.css";
import { status } from "../../state/store.js";
import { useTopics } from "../../state/topics.js";
import { Empty } from "../../ui/notice.js";
import { EventTable } from "./event-table.js";
import { Finished } from "./finished.js";
import { Handlers } from "./handlers.js";
import { useMotion } from "./motion.js";
import { Output } from "./output.js";
import { Producers } from "./producers.js";
import { Queues } from "./queues.js";
import { StepBar } from "./step-bar.js";
import { flow, tooFast } from "./stepping.js";
import { t } from "./words.js";

/** Producers, the queue, the running handler and the output, above the table of events. */
export function FlowView() {
  useTopics({ flow: true });
  const shown = flow.value;
  const root = useMotion(tooFast.value ? undefined : shown?.step);
  if (!shown) return status.value === "stopped" ? <Empty icon="flow">{t().stopped}</Empty> : null;
  const isRanked = shown.queues.some(
    ({ discipline, sortedBy }) =>
      sortedBy === "order" || (sortedBy === "urgency" && discipline === "priority"),
  );
  return (
    <>
      <div class="flow" ref={root}>
        <StepBar flow={shown} onTable={() => root.current?.nextElementSibling?.scrollIntoView()} />
        <section class={`flow-picture ${isRanked ? "ranked" : ""}`} aria-label={t().picture}>
          <Producers flow={shown} />
          <Queues flow={shown} />
          <Handlers flow={shown} />
          <Output flow={shown} />
          <Finished flow={shown} />
        </section>
      </div>
      <EventTable flow={shown} />
    </>
  );
}
