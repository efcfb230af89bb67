// Reads an exercise's `events`, and an event as a step or a post writes it: "L21", "P:SUBIR", "cafe".

import {
  type Condition,
  numberIn,
  OPERATORS,
  type PaperEvent,
  type PaperHandler,
} from "../../engine/exercise/exercise.js";
import { bare } from "../../engine/typos.js";
import { hasCode, type Message, message } from "../../messages/message.js";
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
      refuse(
        message("exercise.eventAsKey"),
        message("exercise.eventAsKeyRemedy", { meant: quote(meant) }),
      );
    }
    if (typeof value !== "string" || value.trim() === "") {
      refuse(
        message("exercise.notEvent", { value: quote(value) }),
        message("exercise.notEventRemedy"),
      );
    }
    if (value.length > EXERCISE_LIMITS.eventLength) {
      refuse(message("exercise.eventTooLong", { eventLength: EXERCISE_LIMITS.eventLength }));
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
        message("exercise.notTest", { value: quote(value) }),
        message("exercise.notTestRemedy", { operators: OPERATORS.join(" ") }),
      );
    }
    const draw = drawnText(compared);
    if (
      !operator.match(/^!?=$/) &&
      numberIn(compared.replace(/ *\.\. *-?\d+$/, "")) === undefined
    ) {
      refuse(
        message("exercise.comparesNumbers", {
          operator: quote(operator),
          compared: quote(compared),
        }),
        message("exercise.comparesNumbersRemedy", { operator }),
      );
    }
    return (random) => ({ operator, value: draw(random) });
  },
};

const fullPost = section(message("exercise.aPost"), {
  event: about(message("exercise.postEvent"), eventText),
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
export function oneOrList<T>(item: Field<T>, most: number, items: Message): Field<T[]> {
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
      if (text.trim() === "")
        refuse(message("exercise.emptyLine"), message("exercise.emptyLineRemedy"));
      if (/[\n\r]/.test(text.trim()))
        refuse(message("exercise.severalLines"), message("exercise.severalLinesRemedy"));
      if (text.length > EXERCISE_LIMITS.lineLength) {
        refuse(message("exercise.lineTooLong", { lineLength: EXERCISE_LIMITS.lineLength }));
      }
      const [hole] = /\{[^{}]+\}/.exec(text) ?? [];
      if (hole)
        refuse(
          message("exercise.unknownHole", { hole: quote(hole) }),
          message("exercise.unknownHoleRemedy"),
        );
    }
    return read;
  },
};

const handler = section(message("exercise.anEvent"), {
  says: optional(about("The line that its handler says. {} stands for the data.", line)),
  posts: withDefault(
    about(
      "What its handler posts.",
      oneOrList(post, EXERCISE_LIMITS.postsOfHandler, message("nouns.posts")),
    ),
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
  message("nouns.events"),
);

/** A student's answer counts in any case and with any accents, so those cannot tell types apart. */
function checkType(type: string, types: string[]): void {
  if (!/^[\p{L}_][\p{L}\d_ -]*$/u.test(type) || type.length > EXERCISE_LIMITS.typeLength) {
    refuse(
      message("exercise.badType", { type: quote(type) }),
      message("exercise.badTypeRemedy", { typeLength: EXERCISE_LIMITS.typeLength }),
    );
  }
  if (bare(type) === HANDLE) {
    refuse(
      message("exercise.reservedType", { handle: HANDLE }),
      message("exercise.reservedTypeRemedy"),
    );
  }
  const folded = (each: string): string => bare(each).replace(/[ _-]/g, "");
  const first = types.find((other) => folded(other) === folded(type));
  if (first === type) return;
  refuse(
    message("exercise.indistinct", { type: quote(type), first: quote(first) }),
    message("exercise.indistinctRemedy"),
  );
}

export function refuseType(typed: string, types: string[]): never {
  const [word = typed] = /^[\p{L}_]+/u.exec(typed) ?? [];
  const hint = suggest(word, types, message("exercise.theEvents"));
  const remedy = hasCode(hint, "common.didYouMean")
    ? hint
    : message("exercise.unknownEventRemedy", { hint });
  return refuse(message("exercise.unknownEvent", { typed: quote(typed) }), remedy);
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
      message("exercise.braces", { text: quote(text) }),
      isTemplate ? message("exercise.writeHole") : message("exercise.writeData"),
    );
  }
  const second = written
    .split(/[ ,;]+/)
    .slice(1)
    .find((word) => isEvent(word, types));
  if (second && !isTemplate) {
    refuse(
      message("exercise.severalEvents", { text: quote(text) }),
      message("exercise.severalEventsRemedy"),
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
    refuse(
      message("exercise.notStep", { text: quote(text) }),
      message("exercise.notStepRemedy", { handle: HANDLE }),
    );
  }
  return readEvent(text, types);
}

export function readHandlers(written: ReturnType<typeof events.read>): Drawn<PaperHandler[]> {
  const types = Object.keys(written);
  if (types.length === 0) {
    refuse(message("exercise.noEvents"), message("exercise.noEventsRemedy"));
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
    refuse(message("exercise.shortWithRange"), message("exercise.shortWithRangeRemedy"), ["short"]);
  }
  if (short !== undefined && event.includes("{}") !== short.includes("{}")) {
    refuse(
      message("exercise.shortWithoutData", { event: quote(event), short: quote(short) }),
      message("exercise.shortWithoutDataRemedy"),
      ["short"],
    );
  }
  return (random) => {
    const drawn = draw(random);
    return { event: { ...drawn, short: short ?? drawn.name }, if: test?.(random) ?? null };
  };
}
