// An exercise on paper once it has been read and its variant drawn. Plain data, which survives JSON.

/** Text in English, and perhaps in Spanish. */
export interface Line {
  en: string;
  es?: string;
}

export interface PaperEvent {
  type: string;
  /** As it is written, or "" if there is none. */
  data: string;
  /** The type and the data together: "L21", "E:temperatura 31". */
  name: string;
  /** A shorter way to write it, or else its name. */
  short: string;
}

export const OPERATORS = ["<=", ">=", "!=", "<", ">", "="] as const;

/** A test of the handled event's data. Only "=" and "!=" compare text. */
export interface Condition {
  operator: (typeof OPERATORS)[number];
  value: string;
}

export interface PaperHandler {
  type: string;
  /** Of all its chunks together. */
  costMs: number;
  chunks: number;
  /** Here and in `posts`, each {} stands for the handled event's data. */
  says: Line | null;
  posts: { event: PaperEvent; if: Condition | null }[];
}

/** These mean what `EventQueue`'s options do. */
export interface PaperQueue {
  name?: string;
  capacity: number;
  overflow: "reject-newest" | "drop-oldest";
  priorities?: Record<string, number>;
  agingMs?: number;
  maxUrgentInARow?: number;
  coalesce: string[];
}

export type PaperStep = PaperEvent | "handle";

export interface Arrival {
  atMs: number;
  event: PaperEvent;
}

/** All that says how events are treated, apart from which ones come. */
export interface Rules {
  queue: PaperQueue | "direct";
  handlers: PaperHandler[];
}

/** Every time is a whole number of microseconds. Arrivals are in the order in which they happen. */
export type Exercise = Rules & ({ steps: PaperStep[] } | { arrivals: Arrival[] });

/** With a decimal point or a decimal comma. */
export function numberIn(data: string): number | undefined {
  return /^[+-]?\d+([.,]\d+)?$/.test(data) ? Number(data.replace(",", ".")) : undefined;
}

export const toMicroseconds = (ms: number): number => Math.round(ms * 1000) / 1000;

export function handlerOf({ handlers }: Rules, { type }: PaperEvent): PaperHandler {
  return handlers.find((handler) => handler.type === type) as PaperHandler;
}

const fill = (template: string, data: string): string => template.split("{}").join(data).trim();

function holds({ operator, value }: Condition, data: string): boolean {
  const [left = Number.NaN, right = Number.NaN] = [numberIn(data), numberIn(value)];
  const isEqual = data === value || left === right;
  const results = {
    "=": isEqual,
    "!=": !isEqual,
    "<": left < right,
    "<=": left <= right,
    ">": left > right,
    ">=": left >= right,
  };
  return results[operator];
}

/** What the handler of `event` posts, each with its place in the handler's `posts`. */
export function postsOf(rules: Rules, event: PaperEvent): { place: number; event: PaperEvent }[] {
  const { data } = event;
  return handlerOf(rules, event).posts.flatMap((post, place) => {
    if (post.if && !holds(post.if, data)) return [];
    const { type, name, short } = post.event;
    const filled = { name: fill(name, data), short: fill(short, data) };
    return { place, event: { type, data: fill(post.event.data, data), ...filled } };
  });
}

/** What the handler of `event` says. */
export function lineOf(rules: Rules, event: PaperEvent): Line | null {
  const { says } = handlerOf(rules, event);
  if (!says) return null;
  const en = fill(says.en, event.data);
  return says.es === undefined ? { en } : { en, es: fill(says.es, event.data) };
}
