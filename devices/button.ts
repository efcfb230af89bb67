// A tactile pushbutton between a pin and ground. Its contacts bounce on press and on release, for
// about as long as Ganssle's survey of switches found (1.6 ms on average). Left out: wear, contact
// resistance, and the analog slopes between levels.
import type { Level } from "../hal/hal.js";
import type { DeviceKind } from "./device.js";

const MOST_EXTRA_PULSES = 4;

export const button: DeviceKind = {
  about: "Pushbutton",
  terminals: { pin: { role: "switches", about: "Tied to ground while pressed" } },
  properties: {
    bounce: {
      kind: "duration",
      default: 1.5,
      idealDefault: 0,
      min: 0,
      max: 100,
      about: "How long the contacts chatter",
    },
    to: {
      kind: "choice",
      default: "ground",
      options: ["ground", "vcc"],
      about: "What the other leg is wired to",
    },
  },
  accepts: { press: true },

  create(config, { name, clock, pins, random, setActive }) {
    const contact = pins.wire(String(config.pin)).connect(name);
    const closedLevel: Level = config.to === "vcc" ? 1 : 0;
    const bounce = clock.cycles(Number(config.bounce));
    let pressed = false;
    let closed = false;
    let edges: number[] = [];

    const touch = (closes: boolean): void => {
      closed = closes;
      contact.drive(closes ? closedLevel : undefined);
    };
    const scheduleEdge = (): void => {
      const next = edges.shift();
      if (next !== undefined) clock.schedule(chatter, next);
    };
    const chatter = clock.alarm(() => {
      touch(!closed);
      scheduleEdge();
    });

    /** An even number of edges, each in its own share of the bounce time, so it ends as it began. */
    const drawEdges = (): number[] => {
      const pulses = 1 + Math.floor(random.next() * MOST_EXTRA_PULSES);
      const count = 2 * Math.min(pulses, Math.floor(bounce / 2));
      const share = Math.floor(bounce / count);
      return Array.from(
        { length: count },
        (_, edge) => clock.now + Math.ceil(share * (edge + 0.5 + random.next() / 2)),
      );
    };

    const move = (down: boolean): void => {
      if (down === pressed) return;
      pressed = down;
      setActive(down);
      clock.cancel(chatter);
      touch(down);
      edges = drawEdges();
      scheduleEdge();
    };
    return { press: () => move(true), release: () => move(false) };
  },
};
