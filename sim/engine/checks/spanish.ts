import type { Evidence } from "../findings/evidence.js";
import type { Figures, Wording } from "../findings/texts.js";
import { type ActiveWord, type Comparison, type Condition, negated, partsOf } from "./check.js";
import type { Miss, Reading } from "./failure.js";
import { type FailureTexts, joined, type Rule, type Style } from "./texts.js";

/** When it holds, and when it does not. They agree with "el dispositivo", whatever its name. */
const STATES: Record<ActiveWord, [string, string]> = {
  on: ["encendido", "apagado"],
  pressed: ["pulsado", "suelto"],
  active: ["activo", "inactivo"],
};

const COMPARISONS: Record<Comparison, [string, string]> = {
  "<": ["por debajo de", "al menos en"],
  "<=": ["como mucho en", "por encima de"],
  "=": ["justo en", "en un valor distinto de"],
  ">=": ["al menos en", "por debajo de"],
  ">": ["por encima de", "como mucho en"],
};

interface Tense {
  was: string;
  were: string;
  showed: string;
}

/** For a length of time, for one moment, and for a rule. */
const LASTED: Tense = { was: "estuvo", were: "estuvieron", showed: "mostró" };
const THEN: Tense = { was: "estaba", were: "estaban", showed: "mostraba" };
const NOW: Tense = { was: "está", were: "están", showed: "muestra" };
/** For a change. */
const BECAME: Tense = { was: "pasó a estar", were: "pasaron a estar", showed: "pasó a mostrar" };

const named = (device: string, s: Style): string => `«${s.device(device)}»`;

/** "«green» y «walk» estuvieron encendidos a la vez". */
function state(condition: Condition, tense: Tense, s: Style): string {
  const holds = condition.kind !== "not";
  const inner = holds ? condition : negated(condition);
  const form = holds ? 0 : 1;
  switch (inner.kind) {
    case "active":
      return `${named(inner.device, s)} ${tense.was} ${STATES[inner.word][form]}`;
    case "value":
      return `«${s.device(inner.device)}.${inner.value}» ${tense.was} ${COMPARISONS[inner.comparison][form]} ${s.value(inner.threshold)}`;
    case "shows": {
      const stopped = tense === BECAME ? "dejó de mostrar" : `no ${tense.showed}`;
      return `${named(inner.device, s)} ${holds ? tense.showed : stopped} "${inner.text}"`;
    }
    case "not":
      return state(inner.of, tense, s);
    case "all": {
      const parts = partsOf(inner);
      const clauses = parts.map((part) => state(holds ? part : negated(part), tense, s));
      return (holds && together(parts, tense, s)) || joined(clauses, holds ? "y" : "o");
    }
  }
}

/** One clause for devices that were all in the same state. */
function together(parts: Condition[], tense: Tense, s: Style): string | undefined {
  const names: string[] = [];
  const words = new Set<string>();
  for (const part of parts) {
    const term = part.kind === "not" ? part.of : part;
    if (term.kind !== "active") return undefined;
    names.push(named(term.device, s));
    words.add(STATES[term.word][term === part ? 0 : 1]);
  }
  if (words.size > 1) return undefined;
  return `${joined(names, "y")} ${tense.were} ${[...words][0]}s a la vez`;
}

const reading = (each: Reading, s: Style): string =>
  "value" in each
    ? `«${s.device(each.device)}.${each.value}» valía ${s.value(each.actual)}`
    : `${named(each.device, s)} mostraba ${JSON.stringify(each.actual)}`;

const inAll = (count: number, { number }: Figures): string =>
  count > 1 ? ` Ocurrió ${number(count)} veces.` : "";

function routine(label: string): string {
  if (label === "main") return "el programa principal";
  if (label === "sleep") return "el reposo";
  return label.startsWith("irq:") ? `la ISR de ${label.slice(4)}` : `el manejador de «${label}»`;
}

function outcome({ how, tookMs, deadlineMs }: Miss, { time }: Figures): string {
  return {
    late: `terminó de atenderse tras ${time(tookMs)}, es decir, ${time(tookMs - deadlineMs)} tarde`,
    unfinished: `no había terminado de atenderse tras ${time(tookMs)}`,
    queue: "se perdió porque su cola estaba llena",
    latch: "se perdió porque la anterior seguía esperando",
    reset: "se perdió en un reinicio",
    unhandled: "salió de su cola, pero ningún manejador lo atendió",
  }[how];
}

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `when` says which work was the first to miss, as " de los 2,500 s". */
function missed(miss: Miss, f: Figures, when = ""): string {
  const { work, deadlineMs, missed: count } = miss;
  const what = work.startsWith("irq:") ? "la petición" : "el evento";
  const first = count > 1 ? `La primera vez, ${what}` : capitalized(what);
  return `${capitalized(routine(work))} incumplió su plazo de ${f.time(deadlineMs)} ${count > 1 ? `${f.number(count)} veces` : "una vez"}. ${first}${when} ${outcome(miss, f)}.`;
}

const UNTRIED = "No llegó a probarse:";

export const spanish: FailureTexts = {
  stretch({ state: held, lengthMs, allowedMs, ongoing, count }, s, at) {
    const allowed = allowedMs > 0 ? ` El máximo permitido es ${s.time(allowedMs)}.` : "";
    return `${state(held, LASTED, s)} durante ${s.time(lengthMs)}, desde los ${at}${ongoing ? ", y eso no había terminado" : ""}.${allowed}${inAll(count, s)}`;
  },
  instant({ state: held, readings }, s, at) {
    const actual = readings.map((each) => reading(each, s)).join(", ");
    return `A los ${at}, ${state(held, THEN, s)}${actual && ` (${actual})`}.`;
  },
  window({ trigger, response, withinMs, afterMs, count }, s, at) {
    const late = afterMs === null ? "" : ` Eso duró ${s.time(afterMs)}.`;
    return `${state(trigger, BECAME, s)} a los ${at}, pero ${state(negated(response), LASTED, s)} durante todo el plazo de ${s.time(withinMs)}.${late}${inAll(count, s)}`;
  },
  deadline: (miss, s, at) => missed(miss, s, ` de los ${at}`),
  "not-reached": ({ startMs }, s) =>
    `${UNTRIED} empieza a los ${s.moment(startMs)}, y la ejecución terminó antes.`,
  "no-window": ({ trigger, cut }, s) =>
    cut
      ? `${UNTRIED} ${state(trigger, BECAME, s)} tan cerca del final que no se agotó el plazo para responder.`
      : `${UNTRIED} en ningún momento ${state(trigger, BECAME, s)}.`,
  "unknown-value": ({ device, value, known }, s) =>
    `${named(device, s)} nunca mostró un valor llamado «${value}». ${known.length > 0 ? `Sus valores son: ${known.join(", ")}.` : "No mostró ninguno."}`,
  "no-work": ({ work, known }) =>
    `${UNTRIED} ${routine(work)} nunca se ejecutó hasta el final.${known.length > 0 ? ` Sí lo hicieron: ${known.join(", ")}.` : ""}`,
};

export function ruleInSpanish(rule: Rule, s: Style): string {
  if (!rule.kind) {
    return `${capitalized(routine(rule.work))} termina como mucho ${s.time(rule.deadlineMs)} después de su primera causa.`;
  }
  const present = (condition: Condition): string => state(condition, NOW, s);
  if (rule.kind === "at") return `A los ${s.moment(rule.atMs)}, ${present(rule.condition)}.`;
  const from = rule.fromMs > 0 ? ` desde los ${s.moment(rule.fromMs)}` : "";
  const to = rule.toMs === null ? "" : ` hasta los ${s.moment(rule.toMs)}`;
  const interval = from || to ? ` Se aplica${from}${to}.` : "";
  if (rule.kind === "when") {
    return `Cada vez que ${present(rule.trigger)}, ${present(rule.response)} en ${s.time(rule.withinMs)} como mucho.${interval}`;
  }
  const allowed = rule.forMs > 0 ? ` Una excepción puede durar ${s.time(rule.forMs)}.` : "";
  const start = rule.kind === "never" ? "En ningún momento" : "En todo momento,";
  return `${start} ${present(rule.condition)}.${allowed}${interval}`;
}

function cpuUse(e: Evidence["deadline-missed"], f: Figures): string {
  const shares = [
    [e.rival && routine(e.rival), e.rivalMs],
    [e.second && routine(e.second), e.secondMs],
    ["otras tareas", e.othersMs],
    [routine(e.work).replace(/^el/, "el propio").replace(/^la/, "la propia"), e.ownMs],
  ] as const;
  const parts = shares.flatMap(([who, ms]) => (who && ms ? `${f.time(ms)} en ${who}` : []));
  if (parts.length === 0) return "";
  const during = e.seenMs === e.tookMs ? "En ese tiempo" : `En los ${f.time(e.seenMs)} anteriores`;
  return ` ${during}, la CPU pasó ${joined(parts, "y")}.`;
}

function remedy({ work, how, rival, rivalMs = 0, ownMs, seenMs }: Evidence["deadline-missed"]) {
  if (how === "reset") {
    return "Averigua por qué se reinició el chip. Un reinicio borra todo el trabajo pendiente.";
  }
  if (how === "unhandled") {
    return "Entrega cada evento a su manejador con runLoop() o runOnce(), o si no con hal.trace.handle().";
  }
  if (seenMs === 0)
    return "Llegó más deprisa de lo que se puede atender. Deja sitio para una ráfaga.";
  if (!rival || ownMs >= rivalMs) {
    return "La mayor parte de ese tiempo es su propio trabajo. Acórtalo, o pídelo menos a menudo.";
  }
  if (rival.startsWith("irq:")) {
    return `Acorta ${routine(rival)}: que publique un evento, y que el manejador haga el trabajo.${work.startsWith("irq:") ? " O dale más prioridad a esta interrupción." : ""}`;
  }
  if (work.startsWith("irq:")) {
    return "El código que no es una ISR solo retrasa una interrupción mientras está enmascarada o deshabilitada. Acorta ese tiempo, y comprueba que la línea tiene una ISR.";
  }
  return rival === "main" || rival === "sleep"
    ? "Vuelve antes al bucle: no esperes ni duermas mientras haya un evento en la cola."
    : `Un manejador se ejecuta hasta el final antes de que empiece otro. Divide ${routine(rival)} en trozos que publiquen cada uno el siguiente, y dale la mayor prioridad al evento más urgente.`;
}

export const deadlineMissedInSpanish = (e: Evidence["deadline-missed"], f: Figures): Wording => ({
  title: "Plazo incumplido",
  message: missed(e, f) + cpuUse(e, f),
  remedy: remedy(e),
});
