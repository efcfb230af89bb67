import { concat, type Message, message } from "../../messages/message.js";
import { recognise } from "../../messages/recognise.js";

const LONGEST = 200;

/** A parser's own message, as a sentence. One that is not known stays in English, and says so. */
export function syntaxError(said: string): Message {
  const [text, end] = said.length > LONGEST ? [said.slice(0, LONGEST), "…"] : [said, "."];
  return concat(
    recognise("syntax", text) ?? message("compiler.otherSyntaxError", { said: text }),
    end,
  );
}
