import { useComputed } from "@preact/signals";
import { formatNumber } from "../i18n/format.js";
import { bench } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { currentTab, openTab, type TabId } from "../ui/navigation.js";
import { Badge } from "../ui/notice.js";
import { Tabs } from "../ui/tabs.js";
import { SideSwitch } from "../views/compare/sides.js";
import { boardHidden } from "./opening-screen.js";
import { TABS, type Tab, VIEWS } from "./tabs.js";
import { t } from "./words.js";

function TabLabel({ id, tab }: { id: TabId; tab: Tab }) {
  const count = useComputed(() => tab.badge?.() ?? 0).value;
  return (
    <>
      <Icon name={tab.icon} />
      {t()[id]}
      {count > 0 && <Badge tone={tab.tone ?? "danger"}>{formatNumber(count)}</Badge>}
    </>
  );
}

export function Workspace() {
  const open = TABS[currentTab.value];
  const tabs = Object.entries(TABS).map(([id, tab]) => ({
    id: id as TabId,
    label: <TabLabel id={id as TabId} tab={tab} />,
  }));
  return (
    <section class="workspace" aria-label={t().views}>
      <div class="workspace-bar">
        <Tabs label={t().views} tabs={tabs} current={currentTab.value} onChange={openTab} />
        <Button
          kind="quiet"
          icon="expand"
          label={boardHidden.value ? t().narrow : t().widen}
          onClick={() => {
            boardHidden.value = !boardHidden.value;
          }}
        />
      </div>
      {currentTab.value in VIEWS && currentTab.value !== "compare" && <SideSwitch />}
      <div
        class="panel"
        role="tabpanel"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={t()[currentTab.value]}
        key={currentTab.value}
      >
        {open && (bench.value || currentTab.value === "code") && <open.View />}
      </div>
    </section>
  );
}
