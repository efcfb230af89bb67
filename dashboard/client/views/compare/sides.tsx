import type { BenchMessage, Side, Variant } from "../../../../sim/session/protocol/messages.js";
import { optionLabel } from "../../experiments/settings.js";
import { SIDES, viewedSide } from "../../state/side.js";
import { bench, getOwn } from "../../state/store.js";
import { Segmented } from "../../ui/segmented.js";
import { paramLabel } from "./setup.js";
import { t } from "./words.js";

export function describeSide(
  on: BenchMessage,
  { params = {}, firmware }: Variant,
  side: Side,
): string {
  const parts = Object.entries(params).map(([param, value]) => {
    const own = side === "a" ? getOwn(on.scenario.params, param) : value;
    const control = getOwn(on.controls, param);
    const unit = (control && "unit" in control && control.unit) || "";
    return `${paramLabel(on, param)}: ${optionLabel(own)} ${unit}`.trim();
  });
  if (firmware !== undefined) parts.unshift(side === "a" ? on.firmwareFile : firmware);
  return parts.join(", ") || t().identical;
}

/** Chooses the side that the open view shows, while there are two. */
export function SideSwitch() {
  const on = bench.value;
  const variant = on?.variant;
  if (!variant) return null;
  return (
    <div class="side-switch">
      <Segmented
        label={t().sideShown}
        options={SIDES.map((value) => ({
          value,
          label: `${value.toUpperCase()} · ${describeSide(on, variant, value)}`,
        }))}
        value={viewedSide.value}
        onChange={(side) => {
          viewedSide.value = side;
        }}
      />
      {viewedSide.value === "b" && <span class="caption-text">{t().boardIsA}</span>}
    </div>
  );
}
