// A KY-040 rotary encoder: two contacts to ground, a quarter of a cycle apart, with the module's
// pull-up resistors. It rests at a detent with both open. Left out: the shaft's pushbutton (add a
// button), the uneven speed of a hand, and a turn that stops between two detents.
import { BOUNCE, Contact } from "./contact.js";
import type { DeviceKind } from "./device.js";
import { watchEncoderBounce } from "./encoder-bounce.js";
import { watchEncoderReads } from "./encoder-reads.js";

export const EDGES_PER_DETENT = 4;

interface Turn {
  by: number;
  cycles: number;
  /** How often it is still to be made. A step that repeats too fast is kept once. */
  times: number;
}

export const encoder: DeviceKind = {
  about: "Rotary encoder",
  terminals: {
    a: { role: "switches", about: "Falls first in a positive turn" },
    b: { role: "switches", about: "Falls first in a negative turn" },
  },
  properties: { bounce: { ...BOUNCE, default: 0.5 } },
  values: { position: "" },
  accepts: { turn: true },

  create(config, board) {
    const { clock, pins, setActive, show } = board;
    const wires = [pins.wire(String(config.a)), pins.wire(String(config.b))] as const;
    const contacts = [new Contact(board, wires[0], 0), new Contact(board, wires[1], 0)] as const;
    const bounce = clock.cycles(Number(config.bounce));
    const watchers = [
      watchEncoderReads(board, wires),
      ...watchEncoderBounce(board, wires[0], wires[1]),
      ...watchEncoderBounce(board, wires[1], wires[0]),
    ];
    const turns: Turn[] = [];
    let position = 0;
    let startedAt = 0;
    /** How many of the first turn's edges have been made. */
    let made = 0;

    const edgesOf = ({ by }: Turn): number => Math.abs(by) * EDGES_PER_DETENT;
    const scheduleEdge = (): void => {
      const turn = turns[0];
      setActive(turn !== undefined);
      if (!turn) return;
      if (made === 0) startedAt = clock.now;
      clock.schedule(edge, startedAt + Math.ceil(((made + 1) * turn.cycles) / edgesOf(turn)));
    };
    const edge = clock.alarm(() => {
      const turn = turns[0] as Turn;
      const quarter = made++ % EDGES_PER_DETENT;
      const side = (quarter % 2 === 0) === turn.by > 0 ? 0 : 1;
      const halfGap = Math.floor(turn.cycles / edgesOf(turn) / 2);
      for (const beforeEdge of watchers) beforeEdge(wires[side], quarter < 2 ? 0 : 1);
      contacts[side].move(quarter < 2, Math.min(bounce, halfGap));
      if (quarter === EDGES_PER_DETENT - 1) {
        position += Math.sign(turn.by);
        show("position", position);
      }
      if (made === edgesOf(turn)) {
        made = 0;
        if (--turn.times === 0) turns.shift();
      }
      scheduleEdge();
    });

    for (const wire of wires) wire.addPull(1);
    show("position", position);
    return {
      turn(by, overMs) {
        const cycles = clock.cycles(overMs);
        const last = turns.at(-1);
        if (last?.by === by && last.cycles === cycles) last.times++;
        else turns.push({ by, cycles, times: 1 });
        if (!last) scheduleEdge();
      },
    };
  },
};
