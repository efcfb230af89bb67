import type { Level } from "../../../../hal/hal.js";
import { STATEMENT_CYCLES } from "../../../../hal/mcu/meter.js";
import { ALL_PINS, LINES, PINS } from "../../../../hal/mcu/names.js";
import type { Scenario } from "../../scenario.js";
import type { Activity } from "../activity.js";
import type { Context } from "../context.js";
import { Occurrences } from "../occurrences.js";

/** Outside the pin's ISR and its handler, an output this soon after an edge counts as a reaction to it. */
const REACTION_CYCLES = 100 * STATEMENT_CYCLES;
/** An output that has changed for another reason this recently proves nothing. */
const QUIET_MS = 50;
const MOST_CHANGES = 4;
/** How many requests are remembered, for handlers that run much later. */
const MOST_REQUESTS = 64;
const FIRST_PIN_LINE = LINES.indexOf("D0");
/** Negative for a line that is no pin's. */
const pinOf = (line: number): number =>
  line < FIRST_PIN_LINE + PINS.length ? line - FIRST_PIN_LINE : -1;

/** Something that firmware does for the outside to see: a pin's number, or a print or a mark. */
export type Output = number;

export const outputAt = (point: number): Output => ALL_PINS.length + point;

/** One press or one release. */
interface Move {
  device: string;
  pressed: boolean;
  /** The level at which the contacts settle. */
  level: Level;
  /** The edge that firmware noticed last. */
  noticed: Edge | undefined;
  /** For each output, the edge on which firmware first changed it. */
  answered: Map<Output, Edge>;
  counted: boolean;
}

interface Edge {
  contact: Contact;
  move: Move;
  /** How many edges the pin had had. */
  number: number;
  level: Level;
  /** Whether it is the first that firmware noticed of its move, and goes the same way. */
  genuine: boolean;
}

/** A pin with a button that bounces. */
interface Contact {
  edges: number;
  level: Level;
  move: Move | undefined;
  /** The outputs that firmware changes on a genuine edge. */
  outputs: Set<Output>;
}

/** Watches for firmware that takes a contact's bounce for another press. */
export class Bounces {
  /** By device. The detail is 1 if a release acted as a press, 2 for the reverse, and else 0. */
  readonly mistakes = new Occurrences<string>();
  /** By pin number. */
  private readonly contacts: (Contact | undefined)[] = ALL_PINS.map(() => undefined);
  /** By device number. */
  private readonly buttons: ({ name: string; contact: Contact; closed: Level } | undefined)[];
  /** By the time of the request that the edge made. */
  private readonly requests = new Map<number, Edge>();
  /** The edge that firmware last read, or entered an ISR for. */
  private latest: { edge: Edge; at: number; point: number; changes: number } | undefined;
  private readonly lastUnrelated = new Map<Output, number>();
  private readonly watching: boolean;

  constructor(
    private readonly context: Context,
    scenario: Scenario,
    private readonly activity: Activity,
    /** The meter point of each line's ISR. */
    private readonly isrPoint: (line: number) => number,
  ) {
    this.buttons = Object.entries(scenario.devices).map(([name, { pin, bounce, to }]) => {
      if (!bounce || pin === undefined) return undefined;
      const number = ALL_PINS.indexOf(String(pin));
      this.contacts[number] ??= { edges: 0, level: 0, move: undefined, outputs: new Set() };
      return { name, contact: this.contacts[number], closed: to === "vcc" ? 1 : 0 };
    });
    this.watching = this.buttons.some(Boolean);
  }

  deviceMoved(device: number, pressed: boolean): void {
    const button = this.buttons[device];
    if (!button) return;
    const level = (pressed ? button.closed : 1 - button.closed) as Level;
    const { name, contact } = button;
    // biome-ignore format: one move
    contact.move = { device: name, pressed, level, noticed: undefined, answered: new Map(), counted: false };
  }

  pinChanged(pin: number, level: Level, floating: boolean): void {
    const contact = this.contacts[pin];
    if (!contact) return;
    contact.edges++;
    contact.level = level;
    // From here on its edges are noise, which has a finding of its own.
    if (floating) contact.move = undefined;
  }

  request(at: number, line: number): void {
    const edge = this.notice(pinOf(line));
    if (!edge) return;
    const requests = this.requests;
    requests.set(at, edge);
    if (requests.size > MOST_REQUESTS) requests.delete(requests.keys().next().value as number);
  }

  enter(at: number, line: number): void {
    if (!this.watches(line)) return;
    const edge = this.requests.get(this.activity.top.cause);
    if (edge) this.latest = { edge, at, point: -1, changes: 0 };
  }

  read(at: number, pin: number, point: number): void {
    const edge = this.notice(pin);
    if (edge) this.latest = { edge, at, point, changes: 0 };
  }

  act(at: number, output: Output): void {
    if (!this.watching) return;
    const { activity, latest } = this;
    const requested = activity.inMain ? undefined : this.requests.get(activity.top.cause);
    const recent = latest && at - latest.at <= REACTION_CYCLES ? latest : undefined;
    const edge = requested ?? recent?.edge;
    // Many changes in a row are a signal that firmware sends, during which bounces may come.
    const isSignal = !requested && recent && ++recent.changes > MOST_CHANGES;
    if (!edge || isSignal) {
      this.lastUnrelated.set(output, at);
      return;
    }
    const unrelatedAt = this.lastUnrelated.get(output) ?? Number.NEGATIVE_INFINITY;
    if (at - unrelatedAt < this.context.cycles(QUIET_MS)) return;

    const { contact, move } = edge;
    const first = move.answered.get(output) ?? edge;
    move.answered.set(output, first);
    if (edge.genuine) contact.outputs.add(output);
    else if (!move.counted && contact.outputs.has(output)) {
      const reversed = edge.level !== move.level;
      if (first === edge && !reversed) return;
      move.counted = true;
      const line = FIRST_PIN_LINE + this.contacts.indexOf(contact);
      const point = !requested && recent && recent.point >= 0 ? recent.point : this.isrPoint(line);
      this.mistakes.note(move.device, at, point, 0, first !== edge ? 0 : move.pressed ? 2 : 1);
    }
  }

  /** Whether a contact that bounces is on that line's pin. */
  watches(line: number): boolean {
    return this.isContact(pinOf(line));
  }

  private isContact(pin: number): boolean {
    return pin >= 0 && this.contacts[pin] !== undefined;
  }

  /** The pin's last edge. One that firmware notices twice, by an ISR and a read, is the same. */
  private notice(pin: number): Edge | undefined {
    if (!this.isContact(pin)) return undefined;
    const contact = this.contacts[pin] as Contact;
    const { move, edges: number, level } = contact;
    if (move && move.noticed?.number !== number) {
      const genuine = !move.noticed && level === move.level;
      move.noticed = { contact, move, number, level, genuine };
    }
    return move?.noticed;
  }
}
