import { charactersIn } from "../../files/text.js";

const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
/** Such as `count`, `queue->slots[head].data` or `*next`. */
const VARIABLE = new RegExp(
  String.raw`(?:(?<=(?:^|[(;{=,])\s*)\*+)?${NAME}(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|(?:\.|->|::)${NAME})*`,
  "gu",
);
const LONGEST_LINE = 1000;

/**
 * The variable that an instruction uses, as its line spells it. The compiler gives the column of
 * the variable, or for a store that of the operator beside it.
 */
export function expressionAt(line: string, byteColumn: number): string {
  if (line.length > LONGEST_LINE) return "";
  return variableAt(line, charactersIn(line, byteColumn - 1));
}

function variableAt(text: string, column: number): string {
  const found = [...text.matchAll(VARIABLE)].map(({ 0: name, index }) => ({
    name,
    start: index,
    end: index + name.length,
  }));
  const around = found.find(({ start, end }) => start <= column && column < end);
  if (around) {
    // The column may be in an index, as that of `head++` is in `slots[head++]`.
    const open = text.lastIndexOf("[", column);
    const isInIndex =
      open > around.start && open < column && !text.slice(open, column).includes("]");
    return isInIndex ? variableAt(text.slice(open + 1), column - open - 1) : around.name;
  }
  const before = found.findLast(({ end }) => end <= column);
  const isBeside = before && /^[\s)]*$/.test(text.slice(before.end, column));
  const isKeyword = before?.name === "else" || before?.name === "return" || before?.name === "do";
  const isPrefix = /^(\+\+|--)\s*[\p{L}_(*]/u.test(text.slice(column));
  if (isBeside && !isKeyword && !isPrefix) return before.name;
  return found.find(({ start }) => start > column)?.name ?? "";
}
