// A name that the HAL takes as a text, written with no quotes, as C has it.
import { ALL_PINS, LINES } from "../../../hal/mcu/names.js";
import { type Message, message } from "../../messages/message.js";

/** These and the interrupt lines could be variables too, so they count only as arguments of the HAL. */
const CHOICES = /^(input|output|pullup|pulldown|rising|falling|change|low|high)$/;
const IN_HAL_CALL = /\bhal\.(gpio|irq|timer)\.\w+\(([^()]*,)? *$/;

/** For a name that nothing declares. `before` is its line up to it. */
export function quotesRemedy(name: string, before: string): Message | undefined {
  const isChoice = CHOICES.test(name) || LINES.includes(name);
  const isText = ALL_PINS.includes(name) || (isChoice && IN_HAL_CALL.test(before));
  return isText ? message("syntaxRemedies.quotes", { name }) : undefined;
}
