import type { Exercise } from "../../engine/exercise/exercise.js";
import { holesIn, type Labels } from "../labels.js";

/** Adds the Spanish for what an exercise's run writes in English: its marks and its lines. */
export function exerciseLabels({ handlers }: Exercise, own: Labels): Labels {
  const lines = handlers.flatMap(({ says }) => {
    const [en = "", es] = [says?.en.trim(), says?.es?.trim()];
    const isLabel = es !== undefined && holesIn(en) === holesIn(es) && !en.includes("{}{}");
    return isLabel ? [[en, { es }]] : [];
  });
  const output = {
    "{} post {} | queue:{}": { es: "{} publica {} | cola:{}" },
    "{} handle {} | queue:{}": { es: "{} atiende {} | cola:{}" },
    ...Object.fromEntries(lines),
  };
  return {
    ...own,
    queues: { events: { es: "eventos" }, ...own.queues },
    output: { ...output, ...own.output },
  };
}
