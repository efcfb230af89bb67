// Finds the quote or bracket that is left open. The parser notices only where it has to give up,
// which may be the end of the file.
import { CST, Lexer } from "yaml";

export interface Unclosed {
  /** Where it opens. */
  offset: number;
  opener: string;
  closer: string;
}

const CLOSERS: Record<string, string> = { "{": "}", "[": "]" };
/** The lexer's own marks, which are not in the text. */
const MARKS: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** The first in a text that the parser has refused at `errorAt`. */
export function findUnclosed(text: string, errorAt: number): Unclosed | undefined {
  const open: Unclosed[] = [];
  /** Closed by a bracket that is indented like an outer one, so that the outer one seems open. */
  let suspect: Unclosed | undefined;
  let [end, isPlain] = [0, false];
  for (const token of new Lexer().lex(text)) {
    const offset = end;
    const wasPlain: boolean = isPlain;
    isPlain = !wasPlain && token === CST.SCALAR;
    if (wasPlain || !MARKS.includes(token)) end += token.length;
    if (wasPlain) continue;
    if (token === CST.FLOW_END || (open.length === 0 && offset > errorAt)) break;

    const first = token.charAt(0);
    const closer = CLOSERS[first];
    if (closer) open.push({ offset, opener: first, closer });
    else if (first === '"' || first === "'") {
      const goesOn = /^ *[^\s,:\]}#]/.test(text.slice(end, end + 20));
      if (!isClosed(token) || (goesOn && endsAtAnotherText(token)))
        return { offset, opener: first, closer: first };
    } else if (token === open.at(-1)?.closer) {
      const closed = open.pop() as Unclosed;
      if (open.length === 0) suspect = undefined;
      else if (isOutdented(text, closed.offset, offset)) suspect ??= closed;
    } else if (token === open.at(-2)?.closer) break;
  }
  return suspect ?? open.at(-1);
}

/** Inside double quotes a quote is written \", and inside single ones it is written twice. */
function isClosed(quoted: string): boolean {
  const escapes = quoted.startsWith('"') ? /\\./gs : /''/g;
  return quoted.slice(1).replace(escapes, "").endsWith(quoted.charAt(0));
}

/** Whether the quote that closes it seems to be the one that opens a later value. */
function endsAtAnotherText(quoted: string): boolean {
  return quoted.includes("\n") || /[:,[{] *.$/.test(quoted.slice(-20));
}

/** Whether the closing bracket starts a line that is indented less than that of the opening one. */
function isOutdented(text: string, opening: number, closing: number): boolean {
  const lineUpTo = (offset: number): string => {
    const before = text.slice(Math.max(0, offset - 200), offset);
    return before.slice(before.lastIndexOf("\n") + 1);
  };
  const indentation = lineUpTo(closing);
  return indentation.trim() === "" && indentation.length < lineUpTo(opening).search(/\S|$/);
}
