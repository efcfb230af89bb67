import { useComputed } from "@preact/signals";
import { formatNumber, formatPwm } from "../i18n/format.js";
import { tryRequest } from "../state/connection.js";
import { bench, resetCount } from "../state/store.js";
import type { Box, Layout, Pad } from "./geometry.js";
import { focusEnd, wireEndProps } from "./gestures.js";
import { blurredPwm, GLYPHS, levelOf } from "./levels.js";
import { RX } from "./parts.js";
import { editing, pendingEnd, wireErrorFor } from "./wiring.js";
import { t } from "./words.js";

export const boxStyle = ({ x, y, width, height }: Box) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

export function Pcb({ board }: { board: Box }) {
  const megahertz = useComputed(() => (bench.value?.scenario.chip.clockHz ?? 0) / 1e6).value;
  const resets = resetCount.value;
  return (
    <div class="pcb" style={boxStyle(board)}>
      <div class="usb" />
      {/* A new element at each reset, so that it flashes again. */}
      <div key={resets} class={resets > 0 ? "package was-reset" : "package"}>
        <span>irqlab · {formatNumber(megahertz, 3)} MHz</span>
      </div>
      <button
        type="button"
        class="reset"
        title={t().reset}
        aria-label={`RESET: ${t().reset}`}
        onClick={() => tryRequest("input", { step: { reset: "external" } })}
      >
        RESET
      </button>
    </div>
  );
}

function neighbour(pads: Pad[], from: Pad, key: string): Pad | undefined {
  const column = (same: boolean) =>
    pads.filter(({ side, pin }) => pin !== RX && (side === from.side) === same);
  const row = column(true).indexOf(from);
  if (key === "ArrowUp") return column(true)[row - 1];
  if (key === "ArrowDown") return column(true)[row + 1];
  if (key === "ArrowLeft" || key === "ArrowRight")
    return column(false)[row] ?? column(false).at(-1);
  return undefined;
}

/** The board's pins. While wiring they are buttons: one stop for Tab, and the arrows move on. */
export function Pads({ layout: { pads, wires } }: { layout: Layout }) {
  const pending = pendingEnd.value;
  return pads.map((pad, index) => {
    const { pin, side, x, y } = pad;
    const level = levelOf(pin, wires.find(({ lead }) => lead.pin === pin)?.lead);
    const pwm = blurredPwm.value[pin];
    const label = `${t().pin(pin)}: ${pwm ? formatPwm(pwm) : t().levels[level]}`;
    const fit =
      pending && "lead" in pending && pin !== RX
        ? wireErrorFor(pending.lead, pin)
          ? "not-allowed"
          : "allowed"
        : "";
    const attributes = {
      class: `pad ${side} ${level} ${fit}`,
      style: { left: `${x}px`, top: `${y}px` },
      title: label,
    };
    const face = (
      <>
        <b>{GLYPHS[level]}</b>
        {pin}
      </>
    );
    if (!editing.value || pin === RX) {
      return (
        <span key={pin} role="img" aria-label={label} {...attributes}>
          {face}
        </span>
      );
    }
    const onKeyDown = (event: KeyboardEvent): void => {
      const next = neighbour(pads, pad, event.key);
      if (!next) return;
      event.preventDefault();
      focusEnd({ pin: next.pin });
    };
    return (
      <button
        key={pin}
        type="button"
        aria-label={label}
        tabIndex={index === 0 ? 0 : -1}
        onKeyDown={onKeyDown}
        {...attributes}
        {...wireEndProps({ pin })}
      >
        {face}
      </button>
    );
  });
}
