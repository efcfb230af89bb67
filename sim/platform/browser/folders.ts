// Where a site keeps things in its `FileStore`.
import { resolve } from "#path";

/** The labs that the site was written with. Nothing changes them. */
export const LABS_FOLDER = resolve("/irqlab/labs");
