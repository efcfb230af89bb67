// The rules of an exercise in sentences: all that a student needs to fill in its sheet.

import type { Condition, PaperHandler, PaperQueue } from "../engine/exercise/exercise.js";
import { withDecimalMark } from "../messages/decimal-mark.js";
import { labeller } from "../scenario/labeller.js";
import { orderText } from "./order-rules.js";
import { canOverflow, eventText, lineText, type Sheet, type SheetLanguage } from "./sheet.js";
import { possibleOutcomes } from "./words.js";

const en = {
  direct:
    "There is no queue: posting an event calls its handler at once, inside whatever posted it.",
  directArrivals:
    "An event that arrives from outside while a handler runs waits until that returns.",
  noRoom: "There is nowhere to wait: an event that arrives while a handler runs is rejected.",
  fifo: "The queue is a FIFO.",
  priorities: (list: string) =>
    `The highest priority leaves the queue first, and the oldest among equals. Priorities: ${list}.`,
  aging: (ms: string) => `Each full ${ms} ms of waiting adds 1 to an event's priority.`,
  quota: (count: number) =>
    `After ${count} in a row ${count === 1 ? "has" : "have"} left ahead of an older event, the oldest goes next.`,
  capacity: (count: number) => `It has room for ${count}.`,
  rejects: "When it is full, the new event is rejected.",
  drops: "When it is full, the oldest event is dropped.",
  dropsLeastUrgent:
    "When it is full, the oldest of the lowest priority is dropped, unless the new event's priority is lower still: then that is rejected.",
  coalesces: (types: string) =>
    `Coalescing of ${types}: a new event replaces the newest one that waits, if that has the same type.`,
  takes: (ms: string) => `takes ${ms} ms`,
  chunks: (count: number) =>
    `runs in ${count} equal chunks, and goes back into the queue between them`,
  posts: (event: string) => `posts ${event}`,
  onlyIf: (test: string) => ` if ${test}`,
  says: (line: string) => `says “${line}”`,
  nothing: "does nothing more",
  instant: "takes no time",
  data: "Here [x] stands for the event's data.",
  outcomes: (list: string) =>
    `Its outcome is one of these: ${list}. An event that is not handled has no start, end or wait.`,
  tasks: {
    steps:
      "Fill in each step. Write the queue with the next to leave first, and a dash for nothing.",
    direct: "For each step, write the handlers in the order in which they finish.",
    arrivals: "Fill in each event's times. The wait runs from its arrival to its start.",
  },
};

const es: typeof en = {
  direct:
    "No hay cola: publicar un evento llama a su manejador en el acto, dentro de quien lo publica.",
  directArrivals:
    "Un evento que llega de fuera mientras corre un manejador espera a que este vuelva.",
  noRoom: "No hay dónde esperar: un evento que llega mientras corre un manejador se rechaza.",
  fifo: "La cola es FIFO.",
  priorities: (list) =>
    `De la cola sale primero el de mayor prioridad y, entre iguales, el más antiguo. Prioridades: ${list}.`,
  aging: (ms) => `Cada ${ms} ms completos de espera suman 1 a la prioridad de un evento.`,
  quota: (count) =>
    `Cuando ${count === 1 ? "1 evento ha" : `${count} seguidos han`} adelantado a otro más antiguo, sale el más antiguo.`,
  capacity: (count) => `Tiene sitio para ${count}.`,
  rejects: "Si está llena, se rechaza el evento nuevo.",
  drops: "Si está llena, se descarta el evento más antiguo.",
  dropsLeastUrgent:
    "Si está llena, se descarta el más antiguo de los de menor prioridad, salvo que el nuevo tenga aún menos: entonces se rechaza el nuevo.",
  coalesces: (types) =>
    `Fusión de ${types}: un evento nuevo sustituye al último en espera, si es de su mismo tipo.`,
  takes: (ms) => `tarda ${ms} ms`,
  chunks: (count) => `se hace en ${count} trozos iguales y vuelve a la cola entre uno y otro`,
  posts: (event) => `publica ${event}`,
  onlyIf: (test) => ` si ${test}`,
  says: (line) => `dice «${line}»`,
  nothing: "no hace nada más",
  instant: "no tarda nada",
  data: "Aquí [x] es el dato del evento.",
  outcomes: (list) =>
    `Qué le puede pasar: ${list}. Un evento que no se atiende no tiene inicio, fin ni espera.`,
  tasks: {
    steps:
      "Completa cada paso. Escribe la cola empezando por el próximo en salir, y un guion si no hay nada.",
    direct: "Para cada paso, escribe los manejadores en el orden en que terminan.",
    arrivals: "Completa los tiempos de cada evento. La espera va de su llegada a su inicio.",
  },
};

export interface Statement {
  queue: string;
  /** What the handler of each type does, in order. */
  handlers: { type: string; does: string }[];
  /** What happens before what. It may be "". */
  order: string;
  task: string;
}

const SIGNS: Partial<Record<Condition["operator"], string>> = { ">=": "≥", "<=": "≤", "!=": "≠" };

export function statementOf(sheet: Sheet, language: SheetLanguage): Statement {
  const words = { en, es }[language];
  const { form, rules, columns } = sheet;
  const label = labeller(sheet.labels, language);

  function queueSentences(queue: PaperQueue): (string | false | 0 | undefined)[] {
    const { capacity, priorities, agingMs, maxUrgentInARow, coalesce } = queue;
    if (capacity === 0) return [words.noRoom];
    const given = new Map(Object.entries(priorities ?? {}));
    const ranked = rules.handlers
      .map(({ type }) => ({ type, priority: given.get(type) ?? 0 }))
      .sort((a, b) => b.priority - a.priority)
      .map(({ type, priority }) => `${label.event(type)}\u00a0=\u00a0${priority}`);
    const drops = priorities ? words.dropsLeastUrgent : words.drops;
    return [
      priorities ? words.priorities(ranked.join(", ")) : words.fifo,
      agingMs && words.aging(withDecimalMark(agingMs, language)),
      maxUrgentInARow && words.quota(maxUrgentInARow),
      words.capacity(capacity),
      canOverflow(rules, sheet.rows) && (queue.overflow === "drop-oldest" ? drops : words.rejects),
      coalesce.length > 0 && words.coalesces(coalesce.map(label.event).join(", ")),
    ];
  }

  function doings({ costMs, chunks, posts, says }: PaperHandler): string {
    const posted = posts.map(({ event, if: test }) => {
      const long = eventText(sheet, { ...event, short: event.name }, language);
      const name = event.short === event.name ? long : `${long} (${event.short})`;
      const compared =
        test && `{} ${SIGNS[test.operator] ?? test.operator} ${label.data(test.value)}`;
      return words.posts(name) + (compared ? words.onlyIf(compared) : "");
    });
    const cost = costMs > 0 ? words.takes(withDecimalMark(costMs, language)) : words.instant;
    const parts = [
      form === "arrivals" && cost,
      chunks > 1 && rules.queue !== "direct" && words.chunks(chunks),
      ...posted,
      says && words.says(lineText(says, language)),
    ];
    return `${parts.filter(Boolean).join("; ") || words.nothing}.`;
  }

  const sentences =
    rules.queue === "direct"
      ? [words.direct, form === "arrivals" && words.directArrivals]
      : queueSentences(rules.queue);
  const described = rules.handlers.map((each) => ({
    type: label.event(each.type),
    does: doings(each),
  }));
  const usesData = described.some(({ does }) => does.includes("{}"));
  return {
    queue: sentences.filter(Boolean).join(" "),
    handlers: described.map(({ type, does }) => ({ type, does: does.replaceAll("{}", "[x]") })),
    order: orderText(sheet, language),
    task: [
      usesData && words.data,
      words.tasks[form],
      columns.includes("outcome") && words.outcomes(possibleOutcomes(sheet, language).join(", ")),
    ]
      .filter(Boolean)
      .join(" "),
  };
}
