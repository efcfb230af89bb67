// The rules of order that a key depends on. A sheet states each one wherever it can matter.
import type { PaperHandler } from "../engine/exercise/exercise.js";
import { canOverflow, type Sheet, type SheetLanguage } from "./sheet.js";

/** English, then Spanish. */
const RULES = {
  postsAtEnd: [
    "A handler posts at its end, when all its time has passed. That is when the posted event arrives.",
    "Un manejador publica al final, cuando ha pasado todo su tiempo. En ese momento llega el evento publicado.",
  ],
  postsInStep: [
    "A handler posts in the step that handles its event.",
    "Un manejador publica en el paso en que se atiende su evento.",
  ],
  callsAfterCost: [
    "A handler first takes its own time and then posts. It ends when all that it has called returns.",
    "Un manejador primero gasta su tiempo y luego publica. Termina cuando vuelve todo lo que ha llamado.",
  ],
  saysLast: [
    "A handler says its line last, after all that it has called.",
    "Un manejador dice su línea al final, después de todo lo que ha llamado.",
  ],
  postsInOrder: [
    "Several posts go in the order in which they are listed.",
    "Si publica varios eventos, lo hace en el orden indicado.",
  ],
  freesPlace: [
    "The event being handled takes no place in the queue.",
    "El evento que se está atendiendo no ocupa sitio en la cola.",
  ],
  chunkInStep: ["A step runs one chunk.", "Cada paso hace un solo trozo."],
  chunkTimes: [
    "An event in chunks starts with its first and ends with its last.",
    "Un evento en trozos empieza con el primero y termina con el último.",
  ],
  chunkIsNew: [
    "After a chunk, it enters the queue like a new event.",
    "Tras un trozo, entra en la cola como un evento nuevo.",
  ],
  chunkCanBeLost: [
    "If it is lost then, it counts as lost and not as handled.",
    "Si entonces se pierde, cuenta como perdido y no como atendido.",
  ],
  lastChunkActs: [
    "Only the last chunk posts or says anything.",
    "Solo el último trozo publica o dice algo.",
  ],
  agedVictim: [
    "Aging also counts in choosing what a full queue loses.",
    "Lo que suma la espera también cuenta al elegir qué pierde la cola llena.",
  ],
  takesPlace: [
    "In coalescing, the earlier event is lost and the new one takes its place, even in a full queue.",
    "En una fusión se pierde el evento anterior y el nuevo ocupa su sitio, aunque la cola esté llena.",
  ],
  takesAge: [
    "It keeps the earlier one's aging, but its own wait runs from its own arrival.",
    "Hereda la antigüedad del anterior para la prioridad, pero su espera cuenta desde su propia llegada.",
  ],
  ties: [
    "At one instant, arrivals come first, in the order of the rows, and then the loop takes an event.",
    "En un mismo instante van primero las llegadas, en el orden de las filas, y después el bucle toma un evento.",
  ],
  tiesWithPosts: [
    "At one instant, arrivals from outside come first, in the order of the rows. Then comes what a handler puts in the queue, and then the loop takes an event.",
    "En un mismo instante van primero las llegadas de fuera, en el orden de las filas; luego lo que un manejador pone en la cola, y después el bucle toma un evento.",
  ],
  tiesWithNoRoom: [
    "A handler no longer runs at the instant when it ends. Of the events that come then, or together while none runs, only the first is accepted.",
    "En el instante en que termina, un manejador ya no corre. De los eventos que llegan entonces, o a la vez sin que corra ninguno, solo se acepta el primero.",
  ],
  directTies: [
    "Events from outside run in the order of the rows.",
    "Los eventos de fuera se atienden en el orden de las filas.",
  ],
  emptyQueue: [
    "With an empty queue, a step handles nothing.",
    "Con la cola vacía, un paso no atiende nada.",
  ],
} satisfies Record<string, [string, string]>;

export type OrderRule = keyof typeof RULES;

/** From the exercise's text alone, so that they tell nothing of the key. */
export function orderRulesOf({ form, rules, rows, columns }: Sheet): OrderRule[] {
  const { queue, handlers } = rules;
  const isTimed = form === "arrivals";
  const posts = handlers.some((each) => each.posts.length > 0);
  const postsInOrder = handlers.some((each) => each.posts.length > 1);
  const those = (applies: Partial<Record<OrderRule, boolean>>): OrderRule[] =>
    (Object.keys(RULES) as OrderRule[]).filter((rule) => applies[rule]);
  if (queue === "direct") {
    const saysLast = !isTimed && handlers.some((each) => each.says && each.posts.length > 0);
    return those({ callsAfterCost: isTimed && posts, saysLast, postsInOrder, directTies: isTimed });
  }
  const chunked = handlers.filter(({ chunks }) => chunks > 1);
  const acts = (each: PaperHandler): boolean =>
    each.posts.length > 0 || (columns.includes("says") && each.says !== null);
  const hasChunks = chunked.length > 0;
  const requeues = posts || hasChunks;
  const hasRoom = queue.capacity > 0;
  const fills = hasRoom && canOverflow(rules, rows);
  const coalesces = hasRoom && queue.coalesce.length > 0;
  const ages = Boolean(queue.agingMs);
  return those({
    postsAtEnd: isTimed && posts,
    postsInStep: !isTimed && posts,
    postsInOrder,
    freesPlace: fills && (isTimed || requeues),
    chunkInStep: !isTimed && hasChunks,
    chunkTimes: isTimed && hasChunks,
    chunkIsNew: hasChunks,
    chunkCanBeLost: hasChunks && columns.includes("outcome"),
    lastChunkActs: chunked.some(acts),
    agedVictim: ages && fills && queue.overflow === "drop-oldest",
    takesPlace: coalesces,
    takesAge: coalesces && ages,
    ties: isTimed && !requeues,
    tiesWithPosts: isTimed && requeues,
    tiesWithNoRoom: !hasRoom,
    emptyQueue: !isTimed && rows.some(({ event }) => !event),
  });
}

export const orderText = (sheet: Sheet, language: SheetLanguage): string =>
  orderRulesOf(sheet)
    .map((rule) => RULES[rule][language === "es" ? 1 : 0])
    .join(" ");
