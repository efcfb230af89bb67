// The metal contact of a button, a switch or an encoder, which bounces as it closes and opens.
import type { Level } from "../hal/hal.js";
import type { Alarm } from "../hal/mcu/clock.js";
import type { Driver, Wire } from "../hal/mcu/pins.js";
import type { Board, DeviceConfig, Property } from "./device.js";

const MOST_EXTRA_PULSES = 4;

export const BOUNCE = {
  kind: "duration",
  default: 1.5,
  idealDefault: 0,
  min: 0,
  max: 100,
  about: "How long the contacts chatter",
} satisfies Property;

/** Those of a part that is one contact on one `pin`. */
export const CONTACT_PROPERTIES: Record<string, Property> = {
  bounce: BOUNCE,
  to: {
    kind: "choice",
    default: "ground",
    options: ["ground", "vcc"],
    about: "What the other leg is wired to",
  },
  resistor: { kind: "flag", default: false, about: "Has its own pull resistor" },
};

export class Contact {
  private readonly driver: Driver;
  private readonly chatter: Alarm;
  private touching = false;
  private edges: number[] = [];

  constructor(
    private readonly board: Board,
    wire: Wire,
    private readonly closedLevel: Level,
  ) {
    this.driver = wire.connect(board.name);
    this.chatter = board.clock.alarm(() => this.touch(!this.touching));
  }

  /** It first touches or parts now, and has settled `bounce` cycles later. */
  move(closes: boolean, bounce: number): void {
    this.board.clock.cancel(this.chatter);
    this.edges = this.drawEdges(bounce);
    this.touch(closes);
  }

  private touch(touching: boolean): void {
    this.touching = touching;
    this.driver.drive(touching ? this.closedLevel : undefined);
    const next = this.edges.shift();
    if (next !== undefined) this.board.clock.schedule(this.chatter, next);
  }

  /** An even number of edges, each in its own share of the bounce time, so it ends as it began. */
  private drawEdges(bounce: number): number[] {
    const { clock, random } = this.board;
    const pulses = 1 + Math.floor(random.next() * MOST_EXTRA_PULSES);
    const count = 2 * Math.min(pulses, Math.floor(bounce / 2));
    const share = Math.floor(bounce / count);
    return Array.from(
      { length: count },
      (_, edge) => clock.now + Math.ceil(share * (edge + 0.5 + random.next() / 2)),
    );
  }
}

/** Wires a part that has `CONTACT_PROPERTIES`, and returns what closes and opens it. */
export function createSingleContact(
  config: DeviceConfig,
  board: Board,
  closedAtStart: boolean,
): (closes: boolean) => void {
  const wire = board.pins.wire(String(config.pin));
  const toVcc = config.to === "vcc";
  const contact = new Contact(board, wire, toVcc ? 1 : 0);
  let closed = false;
  const move = (closes: boolean, bounce: number): void => {
    if (closes === closed) return;
    closed = closes;
    board.setActive(closes);
    contact.move(closes, bounce);
  };
  move(closedAtStart, 0);
  if (config.resistor) wire.addPull(toVcc ? 0 : 1);
  return (closes) => move(closes, board.clock.cycles(Number(config.bounce)));
}
