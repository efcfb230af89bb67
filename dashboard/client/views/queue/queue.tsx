import "./queue.css";
import "./loops.css";
import { formatPercent } from "../../i18n/format.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { useTopics } from "../../state/topics.js";
import { Chart } from "../charts/chart.js";
import { cpuPlot } from "../charts/plots.js";
import { TimeRangeSwitch } from "../charts/time-range.js";
import { Frames } from "./frames.js";
import { Histograms } from "./histograms.js";
import { Interrupts } from "./interrupts.js";
import { Losses } from "./losses.js";
import { Phases } from "./phases.js";
import { QueueCard } from "./queue-card.js";
import { t } from "./words.js";

const shares = deepComputed(() => {
  const { isr = 0, main = 0, sleep = 0 } = viewed.value?.cpu ?? {};
  return t().shares(formatPercent(isr), formatPercent(main), formatPercent(sleep));
});

/** The inside of the loop: its queues, its losses, its interrupts, its latencies and its load. */
export function Queue() {
  useTopics({ inside: true, histograms: true });
  return (
    <>
      <Frames />
      <Phases />
      <QueueCard />
      <Losses />
      <Interrupts />
      <Histograms />
      <div class="card">
        <Chart plot={cpuPlot} />
        <div class="row">
          <p class="caption-text">{shares}</p>
          <span class="align-end">
            <TimeRangeSwitch />
          </span>
        </div>
      </div>
    </>
  );
}
