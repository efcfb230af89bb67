import "./board.css";
import "./part.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bench } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Card } from "../ui/card.js";
import { wiringSurfaceProps } from "./gestures.js";
import type { Layout } from "./layout.js";
import { PartCard } from "./part-card.js";
import { Pads, Pcb } from "./pcb.js";
import { Wires } from "./wires.js";
import { editing, layout } from "./wiring.js";
import { WiringHint } from "./wiring-hint.js";
import { t } from "./words.js";

/** A drawing too tall to fit at this scale scrolls, since its labels would get too small. */
const SMALLEST_SCALE = 0.72;
const MARGIN = 9;

function Drawing({ layout }: { layout: Layout }) {
  const viewport = useRef<HTMLDivElement>(null);
  const [available, setRoom] = useState({ width: layout.width, height: layout.height });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([seen]) => seen && setRoom(seen.contentRect));
    if (viewport.current) observer.observe(viewport.current);
    return () => observer.disconnect();
  }, []);
  const { width, height } = layout;
  const scale = Math.min(
    (available.width - 2 * MARGIN) / width,
    Math.max(SMALLEST_SCALE, (available.height - 2 * MARGIN) / height),
  );
  return (
    <div class="board-viewport" ref={viewport}>
      <div
        class="board-scaled"
        style={{ width: `${width * scale}px`, height: `${height * scale}px` }}
      >
        <div
          class={editing.value ? "drawing editing" : "drawing"}
          style={{ width: `${width}px`, height: `${height}px`, scale: String(scale) }}
          {...(editing.value && wiringSurfaceProps)}
        >
          <Pcb board={layout.board} />
          <Wires layout={layout} />
          {layout.cards.map((card) => (
            <PartCard key={card.part.name} part={card.part} card={card} />
          ))}
          <Pads layout={layout} />
        </div>
      </div>
    </div>
  );
}

function Legend() {
  return (
    <span class="legend muted">
      {(["high", "low", "floating"] as const).map((level) => (
        <span key={level}>
          <svg width="20" height="8" aria-hidden="true">
            <path class={`wire ${level}`} d="M2 4h16" />
          </svg>
          {t().levels[level]}
        </span>
      ))}
    </span>
  );
}

export function Board() {
  const toggle = (
    <Button
      kind={editing.value ? "primary" : "plain"}
      icon={editing.value ? "check" : "plug"}
      disabled={!bench.value}
      onClick={() => {
        editing.value = !editing.value;
      }}
    >
      {editing.value ? t().done : t().edit}
    </Button>
  );
  return (
    <Card
      title={t().board}
      class="board"
      aside={
        <>
          <Legend />
          {toggle}
        </>
      }
    >
      {layout.value && bench.value && <Drawing layout={layout.value} />}
      <div class="wiring-hint">
        <WiringHint />
      </div>
    </Card>
  );
}
