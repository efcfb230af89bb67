import { dictionary } from "../language.js";
import type { Tab, TabId } from "../navigation.js";

const t = dictionary({ en: { live: "Live" }, es: { live: "En vivo" } });

/** The tabs that show the run, in their order beside the board. */
export const VIEWS: Partial<Record<TabId, Tab>> = {
  live: { label: () => t().live, icon: "chart", View: () => null },
};
