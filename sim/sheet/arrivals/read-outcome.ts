// Reads an outcome in a student's own words, in either language.
import type { RowOutcome } from "../marks.js";
import { folded, meansNothing } from "../read-text.js";

const LOSSES: RowOutcome[] = ["rejected", "dropped", "coalesced"];

const HANDLED =
  "handled?|served|processed|executed|runs?|done|atendid[oa]|atiende|(?:procesa|ejecuta|maneja|despacha|completa)(?:d[oa])?|hech[oa]";

/** Each wording, and all that it can mean. */
const WORDINGS: [string, RowOutcome[]][] = [
  [`${HANDLED}|ok|yes|si`, ["handled"]],
  ["reject(?:ed)?|refused|rechaz(?:o|a|ad[oa])|no (?:entra|cabe)|does not fit", ["rejected"]],
  // In everyday speech, a rejected event is dropped too.
  ["drop(?:ped)?|discarded|descart(?:e|a|ad[oa])", ["dropped", "rejected"]],
  ["coalesced?|merged|fusion(?:a|ad[oa])?", ["coalesced"]],
  ["replaced|sustitu(?:ye|id[oa])|reemplaza(?:d[oa])?", ["coalesced", "dropped"]],
  ["lost|pierde|perdid[oa]", LOSSES],
  ["unposted|(?:never|not|no|nunca) (?:posted|arrives|publica(?:d[oa])?|llega)", ["unposted"]],
  [`unhandled|(?:never|not|no|nunca|sin) (?:${HANDLED}|atender)`, [...LOSSES, "unposted"]],
];
const PATTERNS = WORDINGS.map(([words, meanings]) => ({
  pattern: new RegExp(`^(?:${words})$`),
  meanings,
}));
const FILLERS = new Set(["se", "es", "fue", "queda", "lo", "le", "it", "is", "was", "gets"]);

/**
 * What the text can mean, where the rules allow `possible`: none if it is not an outcome, and
 * several if it is ambiguous. Null for nothing.
 */
export function readOutcome(text: string, possible: RowOutcome[]): RowOutcome[] | null {
  if (meansNothing(text)) return null;
  const words = (folded(text).match(/[\p{L}\d]+/gu) ?? []).filter((word) => !FILLERS.has(word));
  const meanings = PATTERNS.find(({ pattern }) => pattern.test(words.join(" ")))?.meanings ?? [];
  const allowed = meanings.filter((outcome) => possible.includes(outcome));
  // Where the sheet itself offers "dropped", the word has the sheet's meaning.
  if (meanings[0] === "dropped" && allowed[0] === "dropped") return ["dropped"];
  return allowed.length > 0 ? allowed : meanings.slice(0, 1);
}
