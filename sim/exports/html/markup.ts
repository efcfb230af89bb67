// HTML in which text stays text: whatever is put into a template is escaped, unless a template made it.

/** Markup that is safe as it stands. */
export class Markup {
  constructor(readonly source: string) {}
}

/** Null, undefined and false leave nothing, so that `condition && html`…`` works. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** An attribute's value must stand in double quotes. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(
    parts.reduce((text, part, index) => text + sourceOf(contents[index - 1]) + part),
  );
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null || content === undefined) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
