// Remedies for the mistakes that beginners make in a sketch, beyond those of ../remedies.ts.
import { type Message, message } from "../../../messages/message.js";
import type { CodedProblem } from "../../../problem.js";
import { withoutComments } from "../language.js";

const UNKNOWN_NAME = /^(?:use of undeclared identifier|unknown type name|no member named) '(\w+)'/;

/** The compiler suggests a name only if few of its letters differ, and counts a wrong case as one. */
const COMMON_NAMES = `HIGH LOW INPUT OUTPUT INPUT_PULLUP LED_BUILTIN RISING FALLING CHANGE
  A0 A1 A2 A3 A4 A5 DEC HEX BIN PI PROGMEM true false pinMode digitalRead digitalWrite analogRead
  analogWrite digitalPinToInterrupt begin print println available read write parseInt parseFloat
  readString toInt setCursor attach`.split(/\s+/);

/** What the compiler says, what the line has, and the remedy. The first that fits is taken. */
const MISTAKES = [
  [/^use of undeclared identifier 'D\d+'/, /^/, "pinIsNumber"],
  [/^no member named 'printf'/, /^/, "noPrintf"],
  [/^cannot use dot op/, /\b(Servo|LiquidCrystal)\./, "useObject"],
  [/^(a type specifier is required|unknown type name 'Serial'|cannot use dot op)/, /^/, "outside"],
  [/^expected unqualified-id/, /^\s*(if|else|for|while|do|switch|return)\b/, "outside"],
  [/^redefinition of '(setup|loop)'/, /^/, "onlyOnce"],
  [/as different kind of symbol$/, /^/, "nameTaken"],
  [/^cannot initialize.* 'void \*'|^assigning to .* 'void \*'/, /^/, "castIt"],
  [
    /^(assigning to '\w+' from incompatible type 'int'|cannot (in|de)crement.* enum)/,
    /^/,
    "toEnum",
  ],
  [/^no matching function for call to 'attachInterrupt'/, /^/, "isrShape"],
  [/^no matching member function for call to 'print(ln)?'/, /^/, "printOne"],
  [/^invalid operands.*\('const char ?[[*].* and '(const char|float|double)/, /^/, "joinTexts"],
  [/^switch condition type 'String'/, /^/, "switchOnString"],
  [/(from 'String' to '(int|long|float)'|'(int|long|float)' from .* 'String')/, /^/, "toNumber"],
  [/^use of undeclared identifier '\w+'$/, /^/, "declareIt"],
] as const;

export function remedyInSketch(said: string, line: string): Message | undefined {
  const [, name] = UNKNOWN_NAME.exec(said) ?? [];
  const meant = COMMON_NAMES.find((each) => each.toLowerCase() === name?.toLowerCase());
  if (meant && meant !== name) return message("arduino.letterCase", { meant });
  const remedy = MISTAKES.find(([words, code]) => words.test(said) && code.test(line))?.[2];
  return remedy && message(`arduino.${remedy}`);
}

/** A string, a character, a keyword with its bracket, or a bracket with any `;` and `{` after it. */
const HEAD_TOKEN =
  /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\b(if|for|while)\s*\(|\(|\)([ \t]*;(\s*\{)?)?|\n/g;

/** `if (x);`, and `for (…); {`. clang does not warn of these after a `#line`, which every tab has. */
export function emptyBodiesIn(file: string, text: string): CodedProblem[] {
  const found: CodedProblem[] = [];
  /** For each open bracket, its keyword. */
  const open: (string | undefined)[] = [];
  let line = 1;
  const code = withoutComments(text.replace(/\r\n?/g, "\n"));
  for (const [token, opener, semicolon, brace] of code.matchAll(HEAD_TOKEN)) {
    const keyword = token.startsWith(")") ? open.pop() : undefined;
    if (opener || token === "(") open.push(opener);
    if (keyword && (keyword === "if" ? semicolon : brace)) {
      const cause = message("arduino.emptyBody", { keyword });
      found.push({ file, line, cause, remedy: message("arduino.removeSemicolon") });
    }
    line += token.split("\n").length - 1;
  }
  return found;
}
