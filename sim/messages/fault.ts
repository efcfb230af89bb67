// A fault is its English text: the report holds it, expectations compare it, and firmware can
// write its own with hal.fault(). So it gets its code here, outside the engine and the sandbox.
// The text is untrusted. It only ever becomes a message's data, which is shown as text.
import { concat, type Language, type Message, type Value, word } from "./message.js";
import { recognise } from "./recognise.js";

/** The errors that an engine throws. Any other is the firmware's own. */
const ENGINE_ERROR = /^(?:Type|Range|Reference|Syntax)Error: /;

/** A text that is not one of irqlab's or of an engine's is the firmware's own, and stays as it is. */
export function faultMessage(text: string): Message {
  return recognise("faults", text, readPart) ?? concat(text);
}

export function wordFault(text: string, language: Language): string {
  return word(faultMessage(text), language);
}

function readPart(text: string, name: string): Value | undefined {
  switch (name) {
    case "wanted":
    case "hint":
      return recognise("faultParts", text);
    case "argument":
    case "value":
      // Text in quotes is the firmware's, whatever it looks like.
      return text.startsWith('"') ? text : (recognise("faultParts", text) ?? text);
    case "error": {
      const [kind] = ENGINE_ERROR.exec(text) ?? [];
      const known = kind && recognise("runtimeErrors", text.slice(kind.length));
      return known ? concat(kind, known) : text;
    }
    default:
      return text;
  }
}
