// The questions of an exercise. A sheet comes from the exercise's text and never from its run, so
// that not even its rows and columns tell anything of the key. Plain data, which survives JSON.
import {
  type Arrival,
  type Exercise,
  type Line,
  lineOf,
  type PaperEvent,
  postsOf,
  type Rules,
} from "../engine/exercise/exercise.js";
import { revisionOf } from "../files/revision.js";
import { labeller } from "../scenario/labeller.js";
import type { Labels } from "../scenario/labels.js";

export type SheetLanguage = keyof Line;

export const COLUMNS = [
  "handled",
  "finished",
  "says",
  "queue",
  "lost",
  "arrives",
  "starts",
  "ends",
  "wait",
  "outcome",
] as const;
export type Column = (typeof COLUMNS)[number];

/** The texts of one row. */
export type Cells = Partial<Record<Column, string>>;

export interface SheetRow {
  /** "2" is the third step or arrival, and "2.0" is the first of its handler's `posts`. */
  id: string;
  /** What the sheet calls it, counted from 1: "3", "3.1". */
  number: string;
  /** What is posted, or null for a step that handles an event. */
  event: PaperEvent | null;
  /** The time of an arrival from outside. */
  atMs?: number;
  /** The id of the row whose handler posts this one. */
  postedBy?: string;
  /** The cells to fill in. */
  asks: Column[];
}

export interface Sheet {
  /** Changes with the questions, so that answers to one variant are never taken for another's. */
  id: string;
  /** "direct" is steps with no queue. */
  form: "steps" | "direct" | "arrivals";
  rules: Rules;
  columns: Column[];
  rows: SheetRow[];
  /** To pick from. They include what a handler would post if its condition held. */
  events: PaperEvent[];
  labels?: Labels;
}

/** An exercise with more still runs, but nobody could fill in its sheet. */
export const MOST_ROWS = 100;
const MOST_EVENTS = 200;

/** Null if it would have more than `MOST_ROWS` rows. */
export function sheetOf(exercise: Exercise, labels?: Labels): Sheet | null {
  const rules = { queue: exercise.queue, handlers: exercise.handlers };
  const [form, rows] =
    "arrivals" in exercise
      ? (["arrivals", arrivalRows(rules, exercise.arrivals)] as const)
      : ([rules.queue === "direct" ? "direct" : "steps", stepRows(rules, exercise.steps)] as const);
  if (rows.length > MOST_ROWS) return null;
  const { queue } = rules;
  const unasked: Column[] = [
    ...(canLose(rules, rows) ? [] : (["lost", "outcome"] as const)),
    ...(rules.handlers.some(({ says }) => says) ? [] : (["says"] as const)),
    ...(queue === "direct" ? (["queue"] as const) : []),
  ];
  for (const row of rows) row.asks = row.asks.filter((column) => !unasked.includes(column));
  const columns = COLUMNS.filter((column) => rows.some(({ asks }) => asks.includes(column)));
  const id = revisionOf(JSON.stringify(exercise));
  return { id, form, rules, columns, rows, events: possibleEvents(rules, rows), labels };
}

const numbered = (id: string): Pick<SheetRow, "id" | "number"> => ({
  id,
  number: id.replace(/\d+/g, (index) => String(Number(index) + 1)),
});

function stepRows({ queue, handlers }: Rules, steps: (PaperEvent | "handle")[]): SheetRow[] {
  const handlersPost = handlers.some(({ posts, chunks }) => posts.length > 0 || chunks > 1);
  const afterPost: Column[] = queue === "direct" ? ["finished", "says"] : ["queue", "lost"];
  const afterHandling: Column[] = ["handled", "says", "queue"];
  if (handlersPost) afterHandling.push("lost");
  return steps.map((step, index) => ({
    ...numbered(String(index)),
    event: step === "handle" ? null : step,
    asks: step === "handle" && queue !== "direct" ? afterHandling : afterPost,
  }));
}

/** Under each arrival, what its handler posts. If the arrival is lost, those are never posted. */
function arrivalRows(rules: Rules, arrivals: Arrival[]): SheetRow[] {
  const asks: Column[] = ["starts", "ends", "wait", "outcome"];
  const postedBy = (parent: string, handled: PaperEvent): SheetRow[] =>
    postsOf(rules, handled).flatMap(({ place, event }) => {
      const id = `${parent}.${place}`;
      const row: SheetRow = {
        ...numbered(id),
        event,
        postedBy: parent,
        asks: ["arrives", ...asks],
      };
      return [row, ...postedBy(id, event)];
    });
  return arrivals.flatMap(({ atMs, event }, index) => [
    { ...numbered(String(index)), event, atMs, asks },
    ...postedBy(String(index), event),
  ]);
}

function canLose(rules: Rules, rows: SheetRow[]): boolean {
  return rules.queue !== "direct" && (rules.queue.coalesce.length > 0 || canOverflow(rules, rows));
}

/** False only where that is plain without working the exercise: there is room for every post. */
export function canOverflow(rules: Rules, rows: SheetRow[]): boolean {
  const { queue } = rules;
  if (queue === "direct") return false;
  const posted = rows.flatMap(({ event }) => event ?? []);
  const mostOfHandler = Math.max(...rules.handlers.map(({ posts }) => posts.length));
  // A step that handles an event frees one place before its handler posts.
  const growth = (rows.length - posted.length) * Math.max(0, mostOfHandler - 1);
  return posted.length + growth > queue.capacity;
}

/** In the order of their names, which tells nothing of the order of handling. */
function possibleEvents(rules: Rules, rows: SheetRow[]): PaperEvent[] {
  const found = new Map<string, PaperEvent>();
  const addWithPosts = (first: PaperEvent[], by: Rules, depth: number): void => {
    let level = first;
    for (let left = depth; level.length > 0 && left >= 0 && found.size < MOST_EVENTS; left--) {
      for (const event of level) found.set(event.name, event);
      const posted = level.flatMap((event) => postsOf(by, event).map((post) => post.event));
      level = [...new Map(posted.map((event) => [event.name, event])).values()].filter(
        ({ name }) => !found.has(name),
      );
    }
  };
  const handles = rows.filter(({ event }) => !event).length;
  const written = rows.flatMap(({ event }) => event ?? []);
  addWithPosts(written, rules, rules.queue === "direct" ? Number.POSITIVE_INFINITY : handles);
  const handlers = rules.handlers.map((handler) => ({
    ...handler,
    posts: handler.posts.map(({ event }) => ({ event, if: null })),
  }));
  addWithPosts([...found.values()], { ...rules, handlers }, 1);
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...found.values()].sort((a, b) => compare(a.short, b.short));
}

/** An event as the sheet writes it: its short form, or else its name with the scenario's labels. */
export function eventText(
  { labels }: Pick<Sheet, "labels">,
  { type, data, name, short }: PaperEvent,
  language: SheetLanguage,
): string {
  if (short !== name) return short;
  const label = labeller(labels, language);
  const separator = name.slice(type.length, name.length - data.length);
  return label.event(type) + separator + label.data(data);
}

export const lineText = (line: Line, language: SheetLanguage): string => line[language] ?? line.en;

/** The lines to pick from. */
export function possibleLines({ rules, events }: Sheet, language: SheetLanguage): string[] {
  const lines = events.flatMap((event) => lineOf(rules, event) ?? []);
  return [...new Set(lines.map((line) => lineText(line, language)))];
}
