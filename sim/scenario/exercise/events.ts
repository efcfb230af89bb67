// Reads an exercise's `events`, and an event as a step or a post writes it: "L21", "P:SUBIR", "cafe".
import {
  type Condition,
  numberIn,
  OPERATORS,
  type PaperEvent,
  type PaperHandler,
} from "../../engine/exercise/exercise.js";
import { bare } from "../../engine/typos.js";
import { suggest } from "../../spelling.js";
import {
  about,
  type Field,
  isMapping,
  list,
  named,
  optional,
  section,
  withDefault,
} from "../field.js";
import { EXERCISE_LIMITS } from "../limits.js";
import { quote, readEach, refuse, within } from "../mistake.js";
import { type Words, words } from "../presentation.js";
import { type Drawn, drawnDuration, drawnNumber, drawnText } from "./ranges.js";

export const HANDLE = "handle";
/** How people write that step when they do not know the word. */
const MEANT_HANDLE = /^(handle|take|pop|dispatch|atend|atiend|procesa|despach|saca|maneja)/;

/** One line, with single spaces. */
export const eventText: Field<string> = {
  schema: { type: "string" },
  read(value) {
    const [only, ...others] = isMapping(value) ? Object.entries(value) : [];
    if (only && others.length === 0 && typeof only[1] !== "object") {
      const [key, data] = only;
      const meant = bare(key) === "post" ? String(data) : `${key}:${data}`;
      refuse("YAML reads this as a key and a value, not as an event.", `Write ${quote(meant)}.`);
    }
    if (typeof value !== "string" || value.trim() === "") {
      refuse(
        `Expected an event, but found ${quote(value)}.`,
        'Write its type and then its data, as in L21 or "P:SUBIR". Text with {} or a comma goes in quotes.',
      );
    }
    if (value.length > EXERCISE_LIMITS.eventLength) {
      refuse(`The event is longer than the limit of ${EXERCISE_LIMITS.eventLength} characters.`);
    }
    return value.trim().replace(/\s+/g, " ");
  },
};

const CONDITION = new RegExp(`^(${OPERATORS.join("|")}) *([^<>=!].*)$`);
const SAME_OPERATOR: Record<string, string> = { "==": "=", "≥": ">=", "≤": "<=", "≠": "!=" };

const condition: Field<Drawn<Condition>> = {
  schema: { type: "string", pattern: "^ *[<>=!≥≤≠]" },
  read(value) {
    const typed = typeof value === "string" && value.length <= EXERCISE_LIMITS.eventLength;
    const plain = typed
      ? value.trim().replace(/^(==|[≥≤≠])/, (sign) => SAME_OPERATOR[sign] ?? "")
      : "";
    const [, sign, compared = ""] = CONDITION.exec(plain) ?? [];
    const operator = OPERATORS.find((each) => each === sign);
    if (!operator) {
      refuse(
        `Expected a test of the event's data, but found ${quote(value)}.`,
        `Write one of ${OPERATORS.join(" ")} and a value, in quotes, as in if: ">= 30".`,
      );
    }
    const draw = drawnText(compared);
    if (
      !operator.match(/^!?=$/) &&
      numberIn(compared.replace(/ *\.\. *-?\d+$/, "")) === undefined
    ) {
      refuse(
        `${quote(operator)} compares numbers, and ${quote(compared)} is not one.`,
        `Give one number with no unit, as in "${operator} 30". For text, use = or !=.`,
      );
    }
    return (random) => ({ operator, value: draw(random) });
  },
};

const fullPost = section("a post", {
  event: about('What it posts, as in event: "E:temperatura {}".', eventText),
  short: optional(about("A shorter way to write that event on the sheet.", eventText)),
  if: optional(
    about('It posts only if the handled event\'s data passes this: ">= 30".', condition),
  ),
});

const post: typeof fullPost = {
  schema: { anyOf: [eventText.schema, fullPost.schema] },
  read(value) {
    const keys = isMapping(value) ? Object.keys(value) : [];
    const isFull = keys.length > 1 || keys.some((key) => /^(event|short|if)/i.test(key));
    return fullPost.read(isFull ? value : { event: eventText.read(value) });
  },
};

/** One item needs no brackets. */
export function oneOrList<T>(item: Field<T>, most: number, items: string): Field<T[]> {
  const several = list(item, most, items);
  return {
    schema: { anyOf: [several.schema, item.schema] },
    read: (value) =>
      value === null || Array.isArray(value) ? several.read(value) : [item.read(value)],
  };
}

const line: Field<Words> = {
  schema: words.schema,
  read(value) {
    const read = words.read(value);
    for (const text of Object.values(read) as string[]) {
      if (text.trim() === "") refuse("The line is empty.", 'Give it a text, or remove "says".');
      if (/[\n\r]/.test(text.trim()))
        refuse("A handler says one line.", "Join the lines into one.");
      if (text.length > EXERCISE_LIMITS.lineLength) {
        refuse(`The line is longer than the limit of ${EXERCISE_LIMITS.lineLength} characters.`);
      }
      const [hole] = /\{[^{}]+\}/.exec(text) ?? [];
      if (hole) refuse(`${quote(hole)} stands for nothing.`, "Write {} for the event's data.");
    }
    return read;
  },
};

const handler = section("an event", {
  says: optional(about("The line that its handler says. {} stands for the data.", line)),
  posts: withDefault(
    about("What its handler posts.", oneOrList(post, EXERCISE_LIMITS.postsOfHandler, "posts")),
    [],
  ),
  cost: withDefault(
    about("How long its handler takes.", drawnDuration({ min: 0, max: EXERCISE_LIMITS.timeMs })),
    0,
  ),
  chunks: withDefault(
    about(
      "In how many parts the cost is done. Each part posts the next.",
      drawnNumber(1, EXERCISE_LIMITS.posts),
    ),
    1,
  ),
});

export const events = named(
  { ...handler, schema: { ...handler.schema, type: ["object", "null"] } },
  EXERCISE_LIMITS.types,
  "events",
);

/** A student's answer counts in any case and with any accents, so those cannot tell types apart. */
function checkType(type: string, types: string[]): void {
  if (!/^[\p{L}_][\p{L}\d_ -]*$/u.test(type) || type.length > EXERCISE_LIMITS.typeLength) {
    refuse(
      `${quote(type)} cannot be an event's type.`,
      `A type is a word of at most ${EXERCISE_LIMITS.typeLength} characters that starts with a letter, such as L or cafe. Its data goes in the steps or arrivals.`,
    );
  }
  if (bare(type) === HANDLE) {
    refuse(`"${HANDLE}" is the step that handles an event.`, "Give this event another name.");
  }
  const folded = (each: string): string => bare(each).replace(/[ _-]/g, "");
  const first = types.find((other) => folded(other) === folded(type));
  if (first === type) return;
  refuse(
    `${quote(type)} and ${quote(first)} would be the same in a student's answer.`,
    "Rename one of them. Letter case, accents and spaces do not count there.",
  );
}

export function refuseType(typed: string, types: string[]): never {
  const [word = typed] = /^[\p{L}_]+/u.exec(typed) ?? [];
  const hint = suggest(word, types, "The events");
  const remedy = hint.startsWith("Did") ? hint : `${hint} Add a new one under "events".`;
  return refuse(`There is no event ${quote(typed)}.`, remedy);
}

/** The longest type that the text starts with counts. A colon, a space or a number starts the data. */
export function readEvent(text: string, types: string[], isTemplate = false): Drawn<PaperEvent> {
  const startsData = /^( ?: ?| |(?=[+-]?\d|\{\}|$))/;
  const type = types
    .filter((each) => text.startsWith(each) && startsData.test(text.slice(each.length)))
    .sort((a, b) => b.length - a.length)[0];
  if (type === undefined) refuseType(text, types);
  const [separator = ""] = startsData.exec(text.slice(type.length)) ?? [];
  const written = text.slice(type.length + separator.length);
  if (/[{}]/.test(isTemplate ? written.replaceAll("{}", "") : written)) {
    refuse(
      `The braces in ${quote(text)} stand for nothing.`,
      isTemplate ? "Write {} for the handled event's data." : "Write the data itself, as in L21.",
    );
  }
  const second = written
    .split(/[ ,;]+/)
    .slice(1)
    .find((word) => isEvent(word, types));
  if (second && !isTemplate) {
    refuse(
      `${quote(text)} looks like more than one event.`,
      "Make each an item of the list: between [ and ], put a comma after each.",
    );
  }
  const draw = drawnText(written);
  return (random) => {
    const data = draw(random);
    const name = type + (separator.trim() || separator) + data;
    return { type, data, name, short: name };
  };
}

const isEvent = (word: string, types: string[]): boolean =>
  word === HANDLE ||
  types.some((type) => word.startsWith(type) && /^[\d:]/.test(word.slice(type.length)));

export function readStep(text: string, types: string[]): Drawn<PaperEvent | typeof HANDLE> {
  if (bare(text) === HANDLE) return () => HANDLE;
  if (MEANT_HANDLE.test(bare(text)) && !types.some((type) => text.startsWith(type))) {
    refuse(`${quote(text)} is not a step.`, `Write "${HANDLE}", once for each event to handle.`);
  }
  return readEvent(text, types);
}

export function readHandlers(written: ReturnType<typeof events.read>): Drawn<PaperHandler[]> {
  const types = Object.keys(written);
  if (types.length === 0) {
    refuse("There are no events.", 'Name each type, as in L: { says: "Lectura {}" } or cafe: {}.');
  }
  const handlers = readEach(Object.entries(written), (each, type): Drawn<PaperHandler> => {
    checkType(type, types);
    const posts = within("posts", () => readEach(each.posts.entries(), (p) => readPost(p, types)));
    return (random) => ({
      type,
      costMs: each.cost(random),
      chunks: each.chunks(random),
      says: each.says ?? null,
      posts: posts.map(([, draw]) => draw(random)),
    });
  });
  return (random) => handlers.map(([, draw]) => draw(random));
}

function readPost(
  { event, short, if: test }: ReturnType<typeof post.read>,
  types: string[],
): Drawn<PaperHandler["posts"][number]> {
  const draw = within("event", () => readEvent(event, types, true));
  if (short !== undefined && /\d *\.\./.test(event + short)) {
    refuse("A short form cannot follow a range.", 'Remove "short", or the range.', ["short"]);
  }
  if (short !== undefined && event.includes("{}") !== short.includes("{}")) {
    refuse(
      `Only one of ${quote(event)} and ${quote(short)} has the data.`,
      "Put {} in both or in neither, so that a short form stands for one event.",
      ["short"],
    );
  }
  return (random) => {
    const drawn = draw(random);
    return { event: { ...drawn, short: short ?? drawn.name }, if: test?.(random) ?? null };
  };
}
