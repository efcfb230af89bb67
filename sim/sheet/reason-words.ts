// Why a row is wrong. Each names the rule, and none gives the answer away.
import type { Reason, RowOutcome } from "./marks.js";
import type { SheetLanguage } from "./sheet.js";
import { SHEET_WORDS } from "./words.js";

/** English, then Spanish. A {} stands for the reason's text or column, and [] for its outcomes. */
const REASONS: Record<Reason["code"], [string, string]> = {
  "unreadable-event": [
    "“{}” is not an event of this exercise.",
    "«{}» no es un evento de este ejercicio.",
  ],
  "unreadable-time": [
    "“{}” is not a time. Write a number of milliseconds.",
    "«{}» no es un tiempo. Escribe un número de milisegundos.",
  ],
  "unreadable-outcome": [
    "“{}” is not an outcome. Write one of these: [].",
    "«{}» no es un resultado. Escribe uno de estos: [].",
  ],
  "ambiguous-outcome": [
    "“{}” can mean more than one thing here. Say which: [].",
    "«{}» puede significar más de una cosa aquí. Di cuál: [].",
  ],
  "ambiguous-event": [
    "“{}” can mean more than one event. Write its type and its data.",
    "«{}» puede ser más de un evento. Escribe su tipo y su dato.",
  ],
  "unreadable-line": [
    "“{}” is not worded as this handler's line. Copy it from the rules, with the event's data.",
    "«{}» no tiene las palabras de la línea de este manejador. Cópiala de las reglas, con el dato del evento.",
  ],
  "missing-cell": ["Something belongs under “{}”.", "Falta algo en «{}»."],
  "two-at-once": [
    "Two events left at once. Each step handles only one.",
    "Han salido dos eventos a la vez. Cada paso atiende solo uno.",
  ],
  "posted-too-early": [
    "Posted too early. A handler posts when its own work is done, not before.",
    "Publicado antes de tiempo. Un manejador publica cuando acaba su trabajo, no antes.",
  ],
  "post-jumps-queue": [
    "What a handler posts does not jump the queue. It takes its place like any other event.",
    "Lo que publica un manejador no se cuela: ocupa su sitio en la cola como cualquier evento.",
  ],
  "post-forgotten": [
    "This handler posts something, which goes into the queue.",
    "Este manejador publica algo, que entra en la cola.",
  ],
  "condition-ignored": [
    "The handler posts that only if its condition holds, and here it does not.",
    "El manejador solo publica eso si se cumple su condición, y aquí no se cumple.",
  ],
  "priority-in-fifo": [
    "A FIFO has no priorities. Events leave in the order in which they came, however urgent.",
    "Una FIFO no tiene prioridades. Los eventos salen en orden de llegada, por urgentes que sean.",
  ],
  "priority-ignored": [
    "That is the order of arrival. In this queue the higher priority leaves first.",
    "Ese es el orden de llegada. En esta cola sale antes el de mayor prioridad.",
  ],
  "newest-first": [
    "The newest event does not go first. Write the next one to leave on the left.",
    "El evento más nuevo no va primero. Escribe a la izquierda el próximo en salir.",
  ],
  "quota-ignored": [
    "Only so many urgent events may leave in a row. Then it is the oldest one's turn.",
    "Solo pueden salir unos pocos urgentes seguidos. Después le toca al más antiguo.",
  ],
  "handled-stays": [
    "The event that is handled has left the queue.",
    "El evento que se atiende ya ha salido de la cola.",
  ],
  "handled-on-post": [
    "The event that is posted belongs in the queue. It waits there until a step handles it.",
    "El evento publicado entra en la cola, y espera ahí hasta que un paso lo atiende.",
  ],
  "not-next": [
    "A step handles the first event of the queue in the row above.",
    "Se atiende el primer evento de la cola de la fila anterior.",
  ],
  "queue-is-empty": [
    "The queue was empty, so nothing is handled.",
    "La cola estaba vacía, así que no se atiende nada.",
  ],
  "over-capacity": [
    "The queue has no room for so many events. One is lost.",
    "En la cola no caben tantos eventos. Se pierde uno.",
  ],
  "wrong-victim": [
    "An event is lost here, but not that one. Read the queue's rules again.",
    "Aquí se pierde un evento, pero no ese. Vuelve a leer las reglas de la cola.",
  ],
  "not-coalesced": [
    "This type is coalesced: it replaces the newest waiting event, if that has the same type.",
    "Este tipo se fusiona: sustituye al último evento en espera, si es de su mismo tipo.",
  ],
  "wrongly-coalesced": [
    "An event replaces only the newest one that waits, and only if that has the same type.",
    "Un evento solo sustituye al último en espera, y solo si es de su mismo tipo.",
  ],
  "chunk-forgotten": [
    "Only one chunk has been done. The event goes back into the queue for the next.",
    "Solo se ha hecho un trozo. El evento vuelve a la cola para el siguiente.",
  ],
  "wrong-order": [
    "The events are right, but not their order. Of equal priority, the oldest leaves first.",
    "Los eventos son esos, pero no su orden. A igual prioridad, sale antes el más antiguo.",
  ],
  "wrong-events": [
    "Those are not the right events. Follow what comes in and what goes out in this step.",
    "Los eventos no son esos. Repasa qué entra y qué sale en este paso.",
  ],
  "wrong-line": [
    "That is not what comes out. A handler says its line as it finishes, with its event's data.",
    "No sale eso. Cada manejador dice su línea al terminar, con el dato de su evento.",
  ],
  "wrong-loss": [
    "“Lost” is the event that is rejected, dropped or replaced in this very step.",
    "«Se pierde» es el evento rechazado, descartado o sustituido en este mismo paso.",
  ],
  "caller-first": [
    "A direct call runs inside its caller, so the caller finishes after it.",
    "Una llamada directa se ejecuta dentro de quien llama, que termina después.",
  ],
  "starts-before-arrival": [
    "An event cannot start before it arrives.",
    "Un evento no puede empezar antes de llegar.",
  ],
  "interrupts-handler": [
    "That would be two handlers at once. The one that is running finishes first.",
    "Serían dos manejadores a la vez. Antes termina el que se está ejecutando.",
  ],
  "loop-idle": [
    "The loop never rests while an event waits. It takes the next as soon as it is free.",
    "El bucle no descansa si hay un evento esperando. Toma el siguiente en cuanto queda libre.",
  ],
  "out-of-turn": [
    "At that moment it is the turn of another waiting event.",
    "En ese momento le toca a otro evento que espera.",
  ],
  "wrong-start": [
    "It starts when all that is ahead of it has run, whether whole handlers or chunks.",
    "Empieza cuando se ha ejecutado todo lo que tiene delante, sean manejadores o trozos.",
  ],
  "wrong-cost": [
    "A handler ends at its start plus its cost.",
    "Un manejador termina en su inicio más lo que tarda.",
  ],
  "chunks-not-interleaved": [
    "It ends with its last chunk. Add the time of whatever runs between its chunks.",
    "Termina con su último trozo. Suma el tiempo de lo que se ejecuta entre sus trozos.",
  ],
  "wait-includes-handler": [
    "The wait ends when the handler starts. It does not include the handler's own time.",
    "La espera acaba cuando empieza el manejador. No incluye lo que este tarda.",
  ],
  "wrong-wait": [
    "The wait is the start minus the arrival.",
    "La espera es el inicio menos la llegada.",
  ],
  "wrong-arrival": [
    "It arrives at the moment when the handler that posts it has done its own work.",
    "Llega en el momento en que el manejador que lo publica acaba su trabajo.",
  ],
  "no-room": [
    "This event is not handled. Count the events that wait, and the room that there is.",
    "Este evento no se atiende. Cuenta los eventos que esperan y el sitio que hay.",
  ],
  "not-lost": [
    "This event is not lost. The one whose handler is running takes no place in the queue.",
    "Este evento no se pierde. El que se está atendiendo no ocupa sitio en la cola.",
  ],
  "wrong-outcome": ["That is not what happens to it. []", "No es eso lo que le pasa. []"],
  "lost-has-times": [
    "An event that is not handled has no such time.",
    "Un evento que no se atiende no tiene ese tiempo.",
  ],
};

const MEANINGS: Record<RowOutcome, [string, string]> = {
  handled: [
    "Handled: its handler runs to its end.",
    "Atendido: su manejador se ejecuta hasta el final.",
  ],
  rejected: ["Rejected: it does not get in.", "Rechazado: no llega a entrar."],
  dropped: [
    "Dropped: it leaves the full queue to make room.",
    "Descartado: sale de la cola llena para dejar sitio.",
  ],
  coalesced: [
    "Coalesced: a later one of its type takes its place.",
    "Fusionado: otro posterior de su tipo ocupa su sitio.",
  ],
  unposted: [
    "Never posted: the handler that posts it is not completed.",
    "No se publica: el manejador que lo publica no llega a completarse.",
  ],
};

export function reasonText(reason: Reason, language: SheetLanguage): string {
  const pick = ([en, es]: [string, string]): string => ({ en, es })[language];
  const words = SHEET_WORDS[language];
  const column = "column" in reason ? words.columns[reason.column] : "";
  const among = "among" in reason ? reason.among : [];
  const outcomes =
    reason.code === "wrong-outcome"
      ? among.map((outcome) => pick(MEANINGS[outcome])).join(" ")
      : among.map((outcome) => words.outcomes[outcome]).join(", ");
  return pick(REASONS[reason.code])
    .replace("[]", outcomes)
    .replace("{}", () => ("text" in reason ? reason.text : column));
}
