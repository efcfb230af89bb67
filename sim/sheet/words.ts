// The headings and cell values of a sheet, for the page and for paper alike.
import { withDecimalMark } from "../messages/decimal-mark.js";
import type { RowOutcome, Verdict } from "./marks.js";
import {
  type Column,
  canOverflow,
  eventText,
  type Sheet,
  type SheetLanguage,
  type SheetRow,
} from "./sheet.js";

const en = {
  step: "Step",
  event: "Event",
  columns: {
    handled: "Handled",
    finished: "Handlers, as they finish",
    says: "Line that comes out",
    queue: "Queue afterwards",
    lost: "Lost",
    arrives: "Arrives (ms)",
    starts: "Starts (ms)",
    ends: "Ends (ms)",
    wait: "Waits (ms)",
    outcome: "Outcome",
  } satisfies Record<Column, string>,
  outcomes: {
    handled: "handled",
    rejected: "rejected",
    dropped: "dropped",
    coalesced: "coalesced",
    unposted: "never posted",
  } satisfies Record<RowOutcome, string>,
  verdicts: {
    right: "right",
    follows: "consistent",
    wrong: "wrong",
    blank: "no answer",
  } satisfies Record<Verdict, string>,
  post: (event: string) => `Post ${event}`,
  handle: "Handle one",
  postedBy: (event: string, row: string) => `${event}, posted by ${row}`,
  follows: "It differs from the key, but it follows from your earlier rows.",
  name: "Name",
  date: "Date",
  variant: (seed: number) => `Variant ${seed}`,
  key: "Answer key",
  exercise: "Exercise",
  result: "Result",
};

const es: typeof en = {
  step: "Paso",
  event: "Evento",
  columns: {
    handled: "Se atiende",
    finished: "Manejadores, según terminan",
    says: "Línea que sale",
    queue: "Cola después",
    lost: "Se pierde",
    arrives: "Llega (ms)",
    starts: "Empieza (ms)",
    ends: "Termina (ms)",
    wait: "Espera (ms)",
    outcome: "Qué le pasa",
  },
  outcomes: {
    handled: "atendido",
    rejected: "rechazado",
    dropped: "descartado",
    coalesced: "fusionado",
    unposted: "no se publica",
  },
  verdicts: {
    right: "correcta",
    follows: "coherente",
    wrong: "incorrecta",
    blank: "sin respuesta",
  },
  post: (event) => `Publicar ${event}`,
  handle: "Atender uno",
  postedBy: (event, row) => `${event}, publicado por ${row}`,
  follows: "No coincide con la solución, pero es coherente con tus filas anteriores.",
  name: "Nombre",
  date: "Fecha",
  variant: (seed) => `Variante ${seed}`,
  key: "Solución",
  exercise: "Ejercicio",
  result: "Resultado",
};

export const SHEET_WORDS = { en, es };

/** What a row is about: "Post L21", "Handle one", or an arrival's event. */
export function rowText(sheet: Sheet, row: SheetRow, language: SheetLanguage): string {
  const words = SHEET_WORDS[language];
  if (!row.event) return words.handle;
  const event = eventText(sheet, row.event, language);
  if (sheet.form !== "arrivals") return words.post(event);
  const parent = sheet.rows.find(({ id }) => id === row.postedBy);
  return parent ? words.postedBy(event, parent.number) : event;
}

/** Those that the rules allow, for one row or for any. */
export function allowedOutcomes({ rules, rows }: Sheet, row?: SheetRow): RowOutcome[] {
  const { queue } = rules;
  if (queue === "direct") return ["handled"];
  const fills = canOverflow(rules, rows);
  const hasRoom = queue.capacity > 0;
  const drops = hasRoom && queue.overflow === "drop-oldest";
  const allowed: Record<RowOutcome, boolean> = {
    handled: true,
    rejected: fills && (!drops || queue.priorities !== undefined),
    dropped: fills && drops,
    coalesced: hasRoom && queue.coalesce.length > 0,
    unposted: (row ? [row] : rows).some(({ postedBy }) => postedBy !== undefined),
  };
  return (Object.keys(allowed) as RowOutcome[]).filter((outcome) => allowed[outcome]);
}

export const possibleOutcomes = (sheet: Sheet, language: SheetLanguage, row?: SheetRow): string[] =>
  allowedOutcomes(sheet, row).map((outcome) => SHEET_WORDS[language].outcomes[outcome]);

/** The columns to show. Those of arrivals start with the time, even where every one is given. */
export function shownColumns({ form, columns }: Sheet): Column[] {
  return form === "arrivals" ? [...new Set<Column>(["arrives", ...columns])] : columns;
}

/** What the sheet itself gives in a cell that it does not ask for. */
export function givenText({ atMs }: SheetRow, column: Column, language: SheetLanguage): string {
  return column === "arrives" && atMs !== undefined ? withDecimalMark(atMs, language) : "";
}
