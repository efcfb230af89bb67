// Changes a scenario's text, and keeps the rest of it as the person typed it.
import { type Document, parseDocument } from "yaml";

interface YamlEdit {
  document: Document;
  /** The text with the changes made to `document`. Throws if they removed an anchor that is in use. */
  write(): string;
}

export function editYaml(text: string): YamlEdit {
  const document = parseDocument(text, { merge: true, stringKeys: true, uniqueKeys: false });
  const untouched = document.clone();
  const write = (): string =>
    withSpacingOf(text, writeLike(text, untouched), writeLike(text, document));
  return { document, write };
}

/** JSON stays JSON, and a file keeps its kind of line end. */
function writeLike(original: string, document: Document): string {
  const text = isJson(original)
    ? `${JSON.stringify(document.toJS(), null, 2)}\n`
    : document.toString({ lineWidth: 0, flowCollectionPadding: true });
  return text.replace(/\r?\n/g, original.includes("\r\n") ? "\r\n" : "\n");
}

/**
 * The library respaces every line, as in `[a]` to `[ a ]`. A line that is the same in `untouched` and
 * `rewritten` goes back to the way it was typed, so that a wire that is put back leaves no change.
 */
function withSpacingOf(original: string, untouched: string, rewritten: string): string {
  const linesOf = (text: string): string[] =>
    text.split(/\r?\n/).filter((line) => line.trim() !== "");
  const [typed, respaced] = [linesOf(original), linesOf(untouched)];
  const bare = (line = ""): string => line.replace(/(?<=\S) +/g, "");
  if (respaced.some((line, index) => bare(line) !== bare(typed[index]))) return rewritten;
  const asTyped = new Map(respaced.map((line, index) => [line, typed[index]]));
  return rewritten.replace(/[^\r\n]+/g, (line) => asTyped.get(line) ?? line);
}

function isJson(text: string): boolean {
  try {
    return Boolean(JSON.parse(text.trim()));
  } catch {
    return false;
  }
}
