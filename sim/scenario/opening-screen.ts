// The `opening` key: what a page shows first, and how it plays the run. It changes no result.

import { message } from "../messages/message.js";
import { fillAnswer, WAITS } from "./answer-text.js";
import { checkConditions, conditionParams } from "./expect-when.js";
import { about, type Field, flag, keyword, list, optional, section, withDefault } from "./field.js";
import { LIMITS } from "./limits.js";
import { refuse, within } from "./mistake.js";
import { type Control, type Words, words } from "./presentation.js";
import { duration, number } from "./quantity.js";
import { readReportPath } from "./report-path.js";
import { checkFigures, type WaitFor, waitFor } from "./wait-for.js";

/** The ids of the page's tabs. */
export const VIEW_IDS = [
  "flow",
  "live",
  "timeline",
  "queue",
  "resets",
  "findings",
  "serial",
  "compare",
  "code",
  "lab",
] as const;
export type ViewId = (typeof VIEW_IDS)[number];

export interface OpeningScreen {
  view?: ViewId;
  /** How much time the timeline and the charts span. */
  zoomMs?: number;
  /** False if the board starts folded away. */
  board: boolean;
  /** Whether a run waits at time 0, so that the student can predict it. */
  paused: boolean;
  /** What to predict, shown while it waits. */
  question?: Words;
  /** The first of these whose params the run has is asked in place of `question`. */
  questionWhen?: { params: Record<string, unknown>; question: Words }[];
  /** Simulated time over wall time. */
  speed: number;
  /** The run pauses here once, with the whole lesson still in view. */
  untilMs?: number;
  /** The first of these whose params the run has puts that pause off, until it is met. */
  waitFor?: WaitFor[];
  /** Shown at that pause, with the run's own figures in place of each `{path}`. */
  answer?: Words;
}

const span = duration({ min: 0.001, max: LIMITS.durationMs });

const question = about(message("presentation.question"), words);
const questionWhen = list(
  section(message("presentation.aQuestionEntry"), { params: conditionParams, question }),
  LIMITS.entries,
  message("nouns.entries"),
);

const answer: Field<Words> = {
  schema: words.schema,
  read(value) {
    const spelt = (text: string): string =>
      fillAnswer(text, (path) => `{${path.startsWith(WAITS) ? path : readReportPath(path).path}}`);
    const { en, es } = words.read(value);
    return { en: spelt(en), ...(es !== undefined && { es: spelt(es) }) };
  },
};

const written = section(message("presentation.theOpening"), {
  view: optional(
    about("The tab that is open at first.", keyword(message("presentation.view"), VIEW_IDS)),
  ),
  zoom: optional(about("How much time the timeline and the charts span.", span)),
  board: withDefault(about("With false, the board starts folded away.", flag), true),
  paused: optional(about("Whether the run waits at time 0, for a prediction.", flag)),
  question: optional(question),
  questionWhen: optional(about("Questions for certain values of params.", questionWhen)),
  speed: withDefault(
    about(
      "How fast the run plays: 0.1 is a tenth of real time.",
      number({ min: 0.001, max: 1000 }),
    ),
    1,
  ),
  until: optional(about("The run pauses here once, with the lesson still in view.", span)),
  waitFor: optional(about("What must have happened before that pause.", waitFor)),
  answer: optional(about("Shown at that pause, with a figure for each {path}.", answer)),
});

export const openingScreen: Field<OpeningScreen> = {
  schema: written.schema,
  read(value) {
    const { view, zoom, board, paused, until, ...rest } = written.read(value);
    const asks = rest.question !== undefined || rest.questionWhen !== undefined;
    if (asks && paused === false) {
      refuse(message("presentation.questionUnseen"), message("presentation.questionUnseenRemedy"), [
        "paused",
      ]);
    }
    for (const key of ["waitFor", "answer"] as const) {
      if (rest[key] === undefined || until !== undefined) continue;
      refuse(message("presentation.noUntil", { key }), message("presentation.noUntilRemedy"), [
        key,
      ]);
    }
    if (rest.answer && !asks) {
      refuse(
        message("presentation.answerWithoutQuestion"),
        message("presentation.answerWithoutQuestionRemedy"),
        ["answer"],
      );
    }
    return { view, zoomMs: zoom, board, paused: paused ?? asks, untilMs: until, ...rest };
  },
};

/** Refuses a question or a wait whose params the scenario could never have. */
export function checkOpening(
  opening: OpeningScreen,
  params: Record<string, unknown>,
  controls: Record<string, Control>,
): OpeningScreen {
  const { questionWhen: questions, waitFor: waits } = opening;
  return within("opening", () => ({
    ...opening,
    questionWhen:
      questions && within("questionWhen", () => checkConditions(questions, params, controls)),
    waitFor:
      waits &&
      within("waitFor", () => checkFigures(checkConditions(waits, params, controls), params)),
  }));
}
