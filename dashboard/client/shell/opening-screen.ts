// Shows what a scenario's `opening` asks for: once, as that scenario opens, so that the student's
// own choice of tab outlasts a restart or a reload.
import { persistedSignal } from "../signals/persisted-signal.js";
import { onMessage } from "../state/connection.js";
import { currentTab, openTab, type TabId } from "../ui/navigation.js";
import { TABS } from "./tabs.js";

/** Whether the open view has the whole width, as suits a timeline on a projector. */
export const boardHidden = persistedSignal("boardHidden", false, "sessionStorage");

const applied = persistedSignal("opening", "", "sessionStorage");

/** Until the first scenario arrives. On a slow connection, the student may choose a tab before that. */
let tabAtLoad: TabId | undefined = currentTab.peek();

onMessage("bench", ({ startId, lab, scenarioFile, opening: { view, board } }) => {
  const isChosen = tabAtLoad !== undefined && currentTab.peek() !== tabAtLoad;
  tabAtLoad = undefined;
  const key = JSON.stringify([startId, lab, scenarioFile, view, board]);
  if (key === applied.value) return;
  applied.value = key;
  boardHidden.value = !board;
  scrollTo(0, 0);
  if (view && view in TABS && !isChosen) openTab(view as TabId);
});
