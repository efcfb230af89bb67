// A sweep's result in sentences, for the terminal and the page alike.
import { withDecimalMark } from "../messages/decimal-mark.js";
import type { Onset, Sweep, Trouble } from "./sweep.js";

const PHRASES = {
  en: {
    watchdog: [
      "The watchdog first bites",
      "The watchdog already bites",
      "The watchdog never bites",
    ],
    queue: ["The queue gives way", "The queue already gives way", "No queue overflows"],
    latch: ["Interrupts are first lost", "Interrupts are already lost", "No interrupt is lost"],
    failure: ["The scenario first fails", "The scenario already fails", "The scenario never fails"],
    named: (path: string) => [`${path} first fails`, `${path} already fails`],
    harmless: " Harmless losses, such as bounce, are not counted.",
    at: (value: string) => ` at ${value}`,
    seeds: (some: number, all: number) => `, with ${some} of ${all} seeds`,
    before: (value: string) => ` (not at ${value})`,
    gone: (value: string) => `; no longer at ${value}`,
  },
  es: {
    watchdog: [
      "El watchdog salta por primera vez",
      "El watchdog ya salta",
      "El watchdog nunca salta",
    ],
    queue: ["La cola se desborda", "La cola ya se desborda", "Ninguna cola se desborda"],
    latch: [
      "Empiezan a perderse interrupciones",
      "Ya se pierden interrupciones",
      "No se pierde ninguna interrupción",
    ],
    failure: ["El escenario empieza a fallar", "El escenario ya falla", "El escenario nunca falla"],
    named: (path: string) => [`${path} empieza a fallar`, `${path} ya falla`],
    harmless: " No se cuentan las pérdidas inofensivas, como los rebotes.",
    at: (value: string) => ` con ${value}`,
    seeds: (some: number, all: number) => `, en ${some} de ${all} semillas`,
    before: (value: string) => ` (con ${value} no)`,
    gone: (value: string) => `; con ${value} ya no`,
  },
};

export function wordOnsets(
  sweep: Sweep,
  language: keyof typeof PHRASES,
): { trouble: Trouble; text: string }[] {
  const phrases = PHRASES[language];
  const ranAny = sweep.points.some(({ runs }) => runs.some(({ error }) => error === undefined));
  const troubles = (Object.keys(sweep.onsets) as Trouble[]).filter(
    (trouble) => ranAny && (trouble !== "failure" || sweep.judged),
  );
  const hadHarmless = sweep.points.some(({ figures }) => figures.lostHarmlessly);
  const shown = (value: string): string => withDecimalMark(value, language);
  const sentence = ([begins, already]: string[], { first, before, seeds, gone }: Onset): string =>
    [
      before === null ? already : begins,
      phrases.at(shown(first)),
      before === null ? "" : phrases.before(shown(before)),
      sweep.seeds > 1 ? phrases.seeds(seeds, sweep.seeds) : "",
      gone === null ? "" : phrases.gone(shown(gone)),
    ].join("");
  const general = troubles.map((trouble) => {
    const onset = sweep.onsets[trouble];
    const note = trouble === "latch" && hadHarmless ? phrases.harmless : "";
    const said = onset ? sentence(phrases[trouble], onset) : phrases[trouble][2];
    return { trouble, text: `${said}.${note}` };
  });
  const named = Object.entries(sweep.failures).map(([path, onset]) => ({
    trouble: "failure" as const,
    text: `${sentence(phrases.named(path), onset)}.`,
  }));
  return [...general, ...named];
}
