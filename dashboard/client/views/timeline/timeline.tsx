import "./timeline.css";
import { computed } from "@preact/signals";
import { progress } from "../../state/progress.js";
import { Button } from "../../ui/button.js";
import { Badge } from "../../ui/notice.js";
import { Progress } from "../../ui/progress.js";
import { Details, withCycles } from "./details.js";
import { zoomIn, zoomOut } from "./gestures.js";
import { Lanes } from "./lanes.js";
import { replaying } from "./polling.js";
import { showWorst } from "./selection.js";
import { fixedStartMs, followPresent, showWholeRun, spanMs } from "./viewport.js";
import { t } from "./words.js";

const following = computed(() => fixedStartMs.value === null);

function Toolbar() {
  return (
    <div class="row timeline-tools">
      <Button
        icon="play"
        aria-pressed={following.value}
        onClick={() => followPresent(!following.value)}
      >
        {t().follow}
      </Button>
      <Button icon="minus" label={t().zoomOut} onClick={zoomOut} />
      <Button icon="plus" label={t().zoomIn} onClick={zoomIn} />
      <Button onClick={showWholeRun}>{t().whole}</Button>
      <output class="caption-text" aria-label={t().span}>
        {withCycles(spanMs.value)}
      </output>
      {replaying.value && (
        <Badge tone="info">
          {t().replaying} <Progress label={t().replaying} fraction={progress.timeline.value ?? 0} />
        </Badge>
      )}
      <Button class="align-end" icon="clock" onClick={() => showWorst()}>
        {t().worst}
      </Button>
    </div>
  );
}

/** Everything that happened, lane by lane, from the whole run down to single cycles. */
export function Timeline() {
  return (
    <>
      <Toolbar />
      <Lanes />
      <Details />
    </>
  );
}
