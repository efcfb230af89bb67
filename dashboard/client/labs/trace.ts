// The trace sheet's answers come from the marks that the firmware leaves, one for each step.

export interface TraceStep {
  number: number;
  /** The event that the step posts, or null if it handles one. */
  posts: string | null;
  /** Next out first. */
  queue: string[];
}

export type Verdict = "right" | "order" | "wrong" | "blank";

/** What a student writes for a queue with nothing in it. */
export const EMPTY = "∅";

const MARK = /^(\d+) (.*?) ?\| queue:(.*)$/;
/** Spaces, commas, brackets, bars and arrows. A lone hyphen can be part of a name, as in L-5. */
const SEPARATORS = /(?:[-=–—]+>|<[-=–—]+|[\s,;|/·•<>[\](){}«»\u2190-\u21ff\u2794-\u27ff]|\ufe0f)+/;
const NOTHING = /^(∅|-+|–|—|0|empty|none|vac[ií][ao]|nada)$/i;

export function eventsIn(text: string): string[] {
  return text
    .replace(/\s*:\s*/g, ":")
    .split(SEPARATORS)
    .filter((word) => word !== "" && !NOTHING.test(word));
}

export function stepsFrom(marks: { text: string }[]): TraceStep[] {
  return marks.flatMap(({ text }) => {
    const [found, number, does = "", queue = ""] = MARK.exec(text) ?? [];
    if (!found) return [];
    return {
      number: Number(number),
      posts: /^post (.+)/.exec(does)?.[1] ?? null,
      queue: eventsIn(queue),
    };
  });
}

export function judge(answer: string, { queue }: TraceStep): Verdict {
  if (answer.trim() === "") return "blank";
  const given = eventsIn(answer.toUpperCase());
  const wanted = queue.map((event) => event.toUpperCase());
  if (given.join(" ") === wanted.join(" ")) return "right";
  return given.sort().join(" ") === wanted.sort().join(" ") ? "order" : "wrong";
}
