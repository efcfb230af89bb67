// Finds the code of what clang says, so that it can be worded in Spanish.
import { type Message, message, type Value } from "../../messages/message.js";
import { recognise } from "../../messages/recognise.js";

/** Advice at the end of a message. The remedy gives it in more words. */
const POINTER_HINT = /; (take the address with &|dereference with \*|remove [&*])$/;
/** A type that has no name, which clang tells by its place in the source. */
const UNNAMED = /(?:(struct|union|enum|class) )?\((?:unnamed|anonymous)(?: (\w+))? at [^)]*\)/g;
const ALIAS = /^('[^']*') \(aka ('[^']*')\)$/;

/** A text that is not known stays in English, and says so. */
export function diagnosticText(said: string): Message {
  const text = said
    .replace(POINTER_HINT, "")
    .replace(UNNAMED, (_, before, inside) => `${before ?? inside ?? "struct"} {…}`);
  return recognise("clang", text, readValue) ?? message("c.said", { text: said });
}

/** Refuses a value that holds English, which would end up in the middle of a Spanish sentence. */
function readValue(text: string, name: string): Value | undefined {
  switch (name) {
    case "diagnostic":
      return recognise("clang", text, readValue);
    case "conversion":
    case "result":
    case "when":
      return recognise("clangParts", text, readValue);
    // The Spanish leaves these out.
    case "ignored":
    case "noun":
      return text;
    // Source code, which the template puts in quotes. It may be a character, such as 'a'.
    case "name":
    case "other":
    case "code":
      return /^([^']*|'\S+')$/.test(text) ? text : undefined;
    default: {
      const [, type, plain] = ALIAS.exec(text) ?? [];
      if (type && plain) return message("clangParts.alias", { type, plain });
      return /^('[^']*'|\S+)$/.test(text) ? text : undefined;
    }
  }
}
