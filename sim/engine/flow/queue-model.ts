import { agedPriority, leavingOrder } from "../../../firmware/events/queue-order.js";
import type { QueueRules } from "../facts.js";
import type { Discipline } from "../tally/queue-order.js";
import { FLOW_KEEPS, type FlowEvent, type FlowQueue } from "./picture.js";

/** One place in a queue. A merge changes its event, and nothing else. */
export interface Place {
  readonly queue: QueueModel;
  event: FlowEvent;
  readonly postedMs: number;
  /** As the trace gave it, whatever it stands for. */
  priority: number;
  /** Each counts as one overtaking of this place and of every older one, so a take is one addition. */
  overtakings: number;
  older: Place | null;
  newer: Place | null;
}

const NO_RULES: QueueRules = { capacity: 0, agingMs: 0, maxUrgentInARow: 0, sortedBy: "urgency" };

/** The events that wait in one queue, linked by age. Only `picture` takes time that grows with them. */
export class QueueModel {
  rules = NO_RULES;
  discipline: Discipline = "fifo";
  urgentInARow = 0;
  oldest: Place | null = null;
  /** The events that will be posted to it, by the id that firmware gave. */
  scheduled = new Map<number, FlowEvent>();
  private newest: Place | null = null;

  constructor(readonly name: string) {}

  /** The next boot may build another kind of queue under the same name. */
  reset(): void {
    this.rules = { ...NO_RULES, capacity: this.rules.capacity };
    this.discipline = "fifo";
    this.urgentInARow = 0;
    this.scheduled.clear();
  }

  append(event: FlowEvent, postedMs: number, priority: number): Place {
    const older = this.newest;
    const place = { queue: this, event, postedMs, priority, overtakings: 0, older, newer: null };
    if (older) older.newer = place;
    else this.oldest = place;
    this.newest = place;
    return place;
  }

  remove({ older, newer, overtakings }: Place): void {
    if (older) {
      older.newer = newer;
      older.overtakings += overtakings;
    } else this.oldest = newer;
    if (newer) newer.older = older;
    else this.newest = older;
  }

  take(place: Place): void {
    this.urgentInARow = place.older ? this.urgentInARow + 1 : 0;
    if (place.older && this.discipline === "fifo") this.discipline = "unknown";
    place.overtakings++;
    this.remove(place);
  }

  /** The new event takes the place, but nothing has overtaken it yet. */
  merge(place: Place, event: FlowEvent): void {
    event.merged = place.event.merged + 1;
    place.event = event;
    let overtaken = 0;
    for (let each: Place | null = place; each; each = each.newer) overtaken += each.overtakings;
    place.overtakings -= overtaken;
    if (place.older) place.older.overtakings += overtaken;
  }

  /** What aging has added to the priority of that place. */
  aged({ postedMs }: Place, atMs: number): number {
    return this.rules.agingMs > 0 ? agedPriority(0, atMs - postedMs, this.rules.agingMs) : 0;
  }

  /** Oldest first. */
  places(): Place[] {
    const places: Place[] = [];
    for (let place = this.oldest; place; place = place.newer) places.push(place);
    return places;
  }

  /** As indexes into `places`. */
  leaving(places: Place[], atMs: number): number[] {
    const ages = places.map((_, age) => age);
    if (this.discipline !== "priority") return ages;
    const urgency = places.map((place) => place.priority + this.aged(place, atMs));
    const limit = this.rules.maxUrgentInARow || Number.POSITIVE_INFINITY;
    return leavingOrder(ages, (age) => urgency[age] as number, limit, this.urgentInARow);
  }

  /** Why that place leaves now although another has a larger priority, or null if none has. */
  reasonToLeave(place: Place, atMs: number): "aging" | "limit" | null {
    const others = this.places();
    const urgency = (each: Place): number => each.priority + this.aged(each, atMs);
    const { agingMs, maxUrgentInARow } = this.rules;
    if (maxUrgentInARow > 0 && others.some((each) => urgency(each) > urgency(place)))
      return "limit";
    return agingMs > 0 && others.some((each) => each.priority > place.priority) ? "aging" : null;
  }

  picture(atMs: number): FlowQueue {
    const places = this.places();
    const leaving = this.leaving(places, atMs);
    const overtaken: number[] = places.map(({ overtakings }) => overtakings);
    for (let age = places.length - 2; age >= 0; age--) {
      overtaken[age] = (overtaken[age] as number) + (overtaken[age + 1] as number);
    }
    const describe = (age: number, overtakes: number) => {
      const place = places[age] as Place;
      const aged = this.aged(place, atMs);
      return { ...place.event, aged, overtakes, overtaken: overtaken[age] as number };
    };
    const list = leaving
      .slice(0, FLOW_KEEPS.waiting)
      .map((age, index) => describe(age, olderBehind(leaving, index)));
    const last = leaving.at(-1);
    return {
      name: this.name,
      ...this.rules,
      discipline: this.discipline,
      urgentInARow: this.urgentInARow,
      waiting: { list, total: places.length },
      last: last === undefined ? null : describe(last, 0),
    };
  }

  copy(): QueueModel {
    const copy = new QueueModel(this.name);
    copy.scheduled = new Map(this.scheduled);
    copy.rules = this.rules;
    copy.discipline = this.discipline;
    copy.urgentInARow = this.urgentInARow;
    for (const { event, postedMs, priority, overtakings } of this.places()) {
      copy.append({ ...event }, postedMs, priority).overtakings = overtakings;
    }
    return copy;
  }
}

/** How many older events leave after the one at `index` of an order of leaving. */
export function olderBehind(leaving: readonly number[], index: number): number {
  const age = leaving[index] as number;
  return age - leaving.slice(0, index).filter((ahead) => ahead < age).length;
}
