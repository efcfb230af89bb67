import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import { explanationElement } from "../tooltips/explanation.js";
import { ask } from "./client.js";

/** So that D2 comes before D10. */
const byNumber = (name: string): string =>
  name.replace(/\d+/g, (digits) => digits.padStart(4, "0"));

export function completionIn(file: string): CompletionSource {
  return async (context) => {
    const { pos } = context;
    if (!context.explicit && !context.matchBefore(/(?:[\p{L}_$][\p{L}\d_$]*|[."'])$/u)) return null;
    const found = await ask((service, project) => service.completions(project, file, pos));
    if (!found) return null;
    const { from, place, entries } = found;
    // After a closing quote or a decimal point, a list would take the Enter that comes next.
    const isWanted = place === "string" || (place === "member" && context.matchBefore(/\.$/));
    if (from === pos && !isWanted && !context.explicit) return null;
    const options = entries.map(
      ({ name, kind }): Completion => ({
        label: name,
        // Without a type, a name merges with CodeMirror's own completion of it.
        ...(place === "member" && { type: kind === "method" ? "method" : "property" }),
        ...(place === "string" ? { type: "enum", sortText: byNumber(name) } : { info }),
      }),
    );
    return { from, options, validFor: /^[\p{L}\d_$]*$/u };

    async function info({ label }: Completion): Promise<Node | null> {
      const about = await ask((service, project) =>
        service.completionDoc(project, file, from, label),
      );
      return about && explanationElement([about.code], about.doc);
    }
  };
}
