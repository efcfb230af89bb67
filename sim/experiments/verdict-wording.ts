// A comparison's verdict in sentences, for the dashboard, the terminal and the page alike.
import type { Measure } from "./measures.js";
import type { Score, Verdict } from "./score.js";

type Language = keyof Measure["label"];

const en = {
  tie: "A tie: no variant does better on any score.",
  winner: (name: string) => `${name} does better.`,
  winners: (names: string) => `A tie for the best: ${names}.`,
  mixed: "No variant does better at everything.",
  wins: (name: string, scores: string) => `${name} wins on ${scores}.`,
  unequal: (names: string) =>
    `But these did not act equally often: ${names}. Add a probe to score that.`,
  even: "tie",
  didLess: (names: string) => `${names} lower, but did less`,
  rule:
    "Only what became of the inputs and the parts is scored. Work inside an ISR waits and is lost at a latch, " +
    "and never in a queue, so the place does not count. Nor does a contact’s bounce.",
};

const es: typeof en = {
  tie: "Empate: ninguna variante es mejor en nada de lo que puntúa.",
  winner: (name) => `${name} lo hace mejor.`,
  winners: (names) => `Empate en el primer puesto: ${names}.`,
  mixed: "Ninguna variante es mejor en todo.",
  wins: (name, scores) => `${name} gana en ${scores}.`,
  unequal: (names) =>
    `Pero no actuaron el mismo número de veces: ${names}. Añade una sonda para que puntúe.`,
  even: "empate",
  didLess: (names) => `${names} menor, pero hizo menos`,
  rule:
    "Solo puntúa lo que pasó con las entradas y los componentes. El trabajo hecho en una ISR espera y se pierde en " +
    "un latch, nunca en una cola, así que el lugar no cuenta. Los rebotes de un contacto tampoco.",
};

export const VERDICT_WORDS = { en, es };

/** A variant's name may have commas in it. */
function named(places: readonly number[], names: readonly string[]): string {
  return places.map((place) => names[place]).join(" | ");
}

/** The result, and then who wins on what. `names` are in the order of the runs. */
export function wordVerdict(
  { result, winners, scores, unequal }: Verdict,
  names: readonly string[],
  language: Language,
): { headline: string; details: string[] } {
  const words = VERDICT_WORDS[language];
  const best = winners.length > 1 ? words.winners : words.winner;
  const details = names.flatMap((name, place) => {
    const won = scores.filter((score) => score.winners.includes(place));
    const labels = won.map(({ label }) => `“${label[language]}”`);
    return won.length > 0 ? words.wins(name, labels.join(", ")) : [];
  });
  if (unequal.length > 0) details.push(words.unequal(unequal.join(", ")));
  return { headline: result === "winner" ? best(named(winners, names)) : words[result], details };
}

/** Who is better by one score, or "" if it has fewer than two figures. */
export function wordScore(score: Score, names: readonly string[], language: Language): string {
  const words = VERDICT_WORDS[language];
  if (score.winners.length > 0) return named(score.winners, names);
  if (score.didLess.length > 0) return words.didLess(named(score.didLess, names));
  return score.values.filter((value) => value !== null).length > 1 ? words.even : "";
}
