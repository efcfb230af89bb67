import "../views/views.css";
import type { ComponentType } from "preact";
import { viewed, viewedResetCount } from "../state/side.js";
import { problems } from "../state/store.js";
import type { IconName } from "../ui/icon.js";
import { lazy } from "../ui/lazy.js";
import type { TabId } from "../ui/navigation.js";
import type { Tone } from "../ui/notice.js";
import { violatedChecks } from "../views/checks/failures.js";
import { Compare } from "../views/compare/compare.js";
import { Findings } from "../views/findings/findings.js";
import { FlowView } from "../views/flow/flow.js";
import { Live } from "../views/live/live.js";
import { Queue } from "../views/queue/queue.js";
import { Resets } from "../views/resets/resets.js";
import { Serial } from "../views/serial/serial.js";
import { Timeline } from "../views/timeline/timeline.js";

/** One tab beside the board. Only the open tab's view is mounted, in a panel that scrolls. */
export interface Tab {
  icon: IconName;
  View: ComponentType;
  /** A count of things that need attention. 0 shows nothing. */
  badge?(): number;
  /** The badge's tone. The default is "danger". */
  tone?: Tone;
}

const faultCount = (): number =>
  (viewed.value?.faults.length ?? 0) + (viewed.value?.omitted.faults ?? 0);

/** The tabs that show the run, in their order beside the board. */
export const VIEWS: Partial<Record<TabId, Tab>> = {
  live: { icon: "chart", View: Live },
  flow: { icon: "flow", View: FlowView },
  timeline: { icon: "wave", View: Timeline },
  queue: { icon: "queue", View: Queue },
  resets: { icon: "restart", View: Resets, badge: () => viewedResetCount.value || faultCount() },
  findings: {
    icon: "warning",
    View: Findings,
    badge: () => (viewed.value?.findings.length ?? 0) + violatedChecks.value.length,
    tone: "warning",
  },
  serial: { icon: "terminal", View: Serial },
  compare: { icon: "compare", View: Compare },
};

export const TABS: Partial<Record<TabId, Tab>> = {
  ...VIEWS,
  code: {
    icon: "code",
    View: lazy(async () => (await import("../code/code-view.js")).CodeView),
    badge: () => problems.value.length,
  },
  lab: { icon: "book", View: lazy(async () => (await import("../labs/lab-view.js")).LabView) },
};
