// The figures in `opening.answer`. It imports nothing, so that a page bundles none of the reader.

const FIGURE = /\{([^{}]*)\}/g;

/** `{waits.TYPE}` lists the wait of each event of that type. Any other figure is a report path. */
export const WAITS = "waits.";

export const fillAnswer = (text: string, figure: (path: string) => string): string =>
  text.replace(FIGURE, (_, path: string) => figure(path.trim()));
