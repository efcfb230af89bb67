import { language } from "../../i18n/language.js";
import spanish from "./comments.es.json" with { type: "json" };

/** The comments of the HAL, the library and the headers, by their English text. */
const IN_SPANISH = new Map(Object.entries(spanish));

/** Both are plain text. */
export interface Explanation {
  code: string;
  doc: string;
}

/** Of the name between two offsets. */
export type Hover = Explanation & { from: number; to: number };

export interface Signature {
  /** The call's declaration, cut around the parameter that the cursor is at. */
  code: [before: string, parameter: string, after: string];
  doc: string;
}

/** A declaration and its doc comment, for a tooltip. Strings become text, never markup. */
export function explanationElement(code: (string | Node)[], doc: string): HTMLElement {
  const declaration = document.createElement("code");
  declaration.append(...code);
  const element = Object.assign(document.createElement("div"), { className: "explanation" });
  element.append(declaration, (language.peek() === "es" && IN_SPANISH.get(doc)) || doc);
  return element;
}
