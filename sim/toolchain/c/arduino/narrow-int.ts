// An int has 32 bits here and 16 on an Uno. So that a sketch does not work only here, clang reads it
// once more as a compiler for the AVR, and what overflows there becomes a warning.
import { type Message, message } from "../../../messages/message.js";
import { withoutComments } from "../language.js";

/** The C library's headers would make these of the wrong width. */
export const AVR_TYPES = {
  path: "avr-types.h",
  text: `#define __DEFINED_int32_t
#define __DEFINED_uint32_t
#define __DEFINED_size_t
typedef long int32_t;
typedef unsigned long uint32_t;
typedef __SIZE_TYPE__ size_t;
#include <stdint.h>
#define INT32_C(number) number##L
#define UINT32_C(number) number##UL
`,
};

const LARGEST_INT = 32_767;
const PRODUCT_OR_SHIFT = /[\w)]\s*(\*|<<)\s*[\w(]/;
const NUMBER = /(?<!begin\s{0,9}\(\s{0,9})\b(0x[\da-f]+|\d+)\b/gi;
const SET_FROM_CLOCK = /\b(\w+)\s*=\s*(?:millis|micros)\b/g;
const LONG_DECLARATION = /\b(?:long|u?int32_t)\b[^;]*/g;

/** False if the text has nothing to warn of, which saves a run of the compiler. */
export function mayOverflow(text: string): boolean {
  const code = withoutComments(text);
  const longs = new Set(code.match(LONG_DECLARATION)?.join(" ").match(/\w+/g));
  return (
    PRODUCT_OR_SHIFT.test(code) ||
    (code.match(NUMBER) ?? []).some((number) => Number(number) > LARGEST_INT) ||
    [...code.matchAll(SET_FROM_CLOCK)].some(([, name = ""]) => !longs.has(name))
  );
}

const WRONG_VALUE =
  /^overflow in expression; result is (\S+) with type 'int'|to '(?:const |volatile )*(?:unsigned )?int' changes value from \S+ to (\S+)/;
const OUT_OF_RANGE = /^result of comparison of constant (\d+) with expression of type '[a-z ]*int'/;
const FROM_LONG = /loses integer precision: 'unsigned long' to '(?:volatile )?(?:unsigned )?int'/;

/** `code` is the source from the warning's place on. Undefined if the warning is about something else. */
export function explainOverflow(
  said: string,
  code: string,
): { cause: Message; remedy: Message } | undefined {
  const remedy = message("arduino.useLong");
  const [, result, converted] = WRONG_VALUE.exec(said) ?? [];
  const value = (result ?? converted)?.replaceAll("'", "");
  if (value) return { cause: message("arduino.wrapsOnUno", { value }), remedy };
  if (/^(shift count >= width|signed shift result .* requires)/.test(said))
    return { cause: message("arduino.shiftsOutOnUno"), remedy };
  const [, limit] = OUT_OF_RANGE.exec(said) ?? [];
  if (limit) return { cause: message("arduino.unreachedOnUno", { limit }), remedy };
  const [, clock] = /^(millis|micros)\b/.exec(code) ?? [];
  if (!clock || !FROM_LONG.test(said)) return undefined;
  return { cause: message("arduino.clockInInt", { clock }), remedy: message("arduino.clockType") };
}
