/**
 * The texts between the fixed `pieces` of a pattern, each as short as it can be, or null if the
 * line does not fit. A regular expression could take minutes over a long line with many holes.
 */
export function holesOf(line: string, pieces: string[]): string[] | null {
  const [first = "", ...inner] = pieces;
  const last = inner.pop();
  if (last === undefined) return line === first ? [] : null;
  const end = line.length - last.length;
  if (end < first.length || !line.startsWith(first) || !line.endsWith(last)) return null;
  const holes: string[] = [];
  let rest = line.slice(first.length, end);
  for (const piece of inner) {
    const at = rest.indexOf(piece);
    if (at < 0) return null;
    holes.push(rest.slice(0, at));
    rest = rest.slice(at + piece.length);
  }
  return [...holes, rest];
}
