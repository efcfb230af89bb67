import type { Target } from "../../lab/handout.js";
import type { Problem } from "../../problem.js";

export type { Target };

/** A handout in one language. */
export interface ShownHandout {
  /** Its name in the lab's folder. */
  file: string;
  /** Null for handout.md. */
  language: string | null;
  /**
   * Safe to show. `<textarea data-field="0">` stands for the first of `fields`, and an `<a>` or
   * `<img>` with `data-reference="0"` leads to the first of `targets`.
   */
  html: string;
  /** What `answer` takes for each field. */
  fields: { key: string; question: string }[];
  targets: Target[];
  /** What its author should correct. Empty in a class. */
  warnings: Problem[];
}

/** A picture, or another file that a handout refers to. */
export interface Attachment {
  /** A media type, such as "image/png". */
  type: string;
  base64: string;
}
