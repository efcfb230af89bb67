// A number written with a comma, as in 1,000 or 0,5. Every language here reads it as two.
import { type Message, message } from "../messages/message.js";

/** What to write instead, if a comma between digits is just where `before` ends and `after` starts. */
export function numberCommaRemedy(before: string, after: string): Message | undefined {
  const [left] = /(?<![\w.])\d+,(?:\d+,)*$/.exec(before.slice(-40)) ?? [];
  const [right] = /^\d+(?:,\d{3}\b)*/.exec(after.slice(0, 40)) ?? [];
  if (left === undefined || right === undefined) return undefined;
  const isGrouped = (text: string): boolean => /^[1-9]\d{0,2}(,\d{3})+$/.test(text);
  // Of f(13,0,5), the first number is an argument of its own.
  const written = isGrouped(left + right) ? left + right : /\d+,$/.exec(left) + right;
  const [whole, decimal] = [written.replaceAll(",", ""), written.replace(",", ".")];
  if (!isGrouped(written)) return message("syntaxRemedies.decimalComma", { written, decimal });
  if (decimal.includes(",") || written.endsWith("000"))
    return message("syntaxRemedies.thousandsComma", { written, whole });
  return message("syntaxRemedies.eitherComma", { written, whole, decimal });
}
