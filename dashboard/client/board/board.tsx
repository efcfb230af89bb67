import "./board.css";
import "./part.css";
import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bench } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Card } from "../ui/card.js";
import { type Layout, usedWidth } from "./geometry.js";
import { wiringSurfaceProps } from "./gestures.js";
import { PartCard } from "./part-card.js";
import { PartList } from "./part-list.js";
import { Pads, Pcb } from "./pcb.js";
import { Wires } from "./wires.js";
import { editing, layout, parts } from "./wiring.js";
import { WiringHint } from "./wiring-hint.js";
import { t } from "./words.js";

/** A drawing too tall to fit at this scale scrolls, since its labels would get too small. */
const SMALLEST_SCALE = 0.72;
const LARGEST_SCALE = 1.6;
const MARGIN = 9;
/** With more parts than this a drawing must scroll, so they are listed until the student asks for it. */
const MOST_PARTS_DRAWN = 12;

const listChosen = signal<boolean | null>(null);
const isCrowded = computed(() => parts.value.length > MOST_PARTS_DRAWN);
const isListed = computed(() => !editing.value && (listChosen.value ?? isCrowded.value));

function Drawing({ layout }: { layout: Layout }) {
  const viewport = useRef<HTMLDivElement>(null);
  const [available, setRoom] = useState({ width: layout.width, height: layout.height });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([seen]) => seen && setRoom(seen.contentRect));
    if (viewport.current) observer.observe(viewport.current);
    return () => observer.disconnect();
  }, []);
  const { height } = layout;
  // While wiring, both columns keep their room, so that the board stays put as parts come and go.
  const { left, width } = editing.value ? { left: 0, width: layout.width } : usedWidth(layout);
  const scale = Math.min(
    LARGEST_SCALE,
    (available.width - 2 * MARGIN) / width,
    Math.max(
      isCrowded.value && !editing.value ? 1 : SMALLEST_SCALE,
      (available.height - 2 * MARGIN) / height,
    ),
  );
  return (
    <div class="board-viewport" ref={viewport} style={{ "--shape": width / height }}>
      <div
        class="board-scaled"
        style={{ width: `${width * scale}px`, height: `${height * scale}px` }}
      >
        <div
          class={editing.value ? "drawing editing" : "drawing"}
          style={{
            left: `${-left * scale}px`,
            width: `${layout.width}px`,
            height: `${height}px`,
            scale: String(scale),
          }}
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
          {!isListed.value && <Legend />}
          {!editing.value && (
            <Button
              kind={isListed.value ? "plain" : "quiet"}
              icon="grid"
              label={t().asList}
              aria-pressed={isListed.value}
              onClick={() => {
                listChosen.value = !isListed.value;
              }}
            />
          )}
          {toggle}
        </>
      }
    >
      {layout.value &&
        bench.value &&
        (isListed.value ? <PartList /> : <Drawing layout={layout.value} />)}
      <div class="wiring-hint">
        <WiringHint />
      </div>
    </Card>
  );
}
