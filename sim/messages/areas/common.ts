// Pieces that messages of every area are made from.
import type { Templates } from "../template.js";

export const common = {
  text: { en: "{{text}}", es: "{{text}}" },
} as const satisfies Templates;
