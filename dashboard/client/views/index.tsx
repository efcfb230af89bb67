import "./views.css";
import type { Tab, TabId } from "../navigation.js";
import { Compare } from "./compare/compare.js";
import { Findings } from "./findings/findings.js";
import { Live } from "./live/live.js";
import { Queue } from "./queue/queue.js";
import { Resets } from "./resets/resets.js";
import { Serial } from "./serial/serial.js";
import { viewed, viewedResetCount } from "./side.js";
import { Timeline } from "./timeline/timeline.js";
import { common } from "./words.js";

const faultCount = (): number =>
  (viewed.value?.faults.length ?? 0) + (viewed.value?.omitted.faults ?? 0);

/** The tabs that show the run, in their order beside the board. */
export const VIEWS: Partial<Record<TabId, Tab>> = {
  live: { label: () => common().tabs.live, icon: "chart", View: Live },
  timeline: { label: () => common().tabs.timeline, icon: "wave", View: Timeline },
  queue: { label: () => common().tabs.queue, icon: "queue", View: Queue },
  resets: {
    label: () => common().tabs.resets,
    icon: "restart",
    View: Resets,
    badge: () => viewedResetCount.value || faultCount(),
  },
  findings: {
    label: () => common().tabs.findings,
    icon: "warning",
    View: Findings,
    badge: () => viewed.value?.findings.length ?? 0,
    tone: "warning",
  },
  serial: { label: () => common().tabs.serial, icon: "terminal", View: Serial },
  compare: { label: () => common().tabs.compare, icon: "compare", View: Compare },
};
