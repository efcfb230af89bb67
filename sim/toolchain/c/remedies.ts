// Remedies for the mistakes that beginners make most in C and C++, where what the compiler says
// does not name them. Those that only a sketch has are in arduino/mistakes.ts.
import { type Message, message } from "../../messages/message.js";
import { numberCommaRemedy } from "../number-comma.js";

/** The line of source that the compiler points at, cut at its column. */
export interface Excerpt {
  before: string;
  after: string;
}

/** The type of a function, or of a pointer to one, in quotes. */
const FUNCTION = String.raw`'[\w *]+(?:\(\*\))?\([^']*\)'`;
/** A function where its result is wanted. */
const NOT_CALLED = new RegExp(
  [
    `^incompatible pointer to integer conversion.* ${FUNCTION}`,
    `^passing ${FUNCTION}.* incompatible type`,
    `^(initializing|assigning to|cannot initialize[a-z ]*) '[^'(]*'.* ${FUNCTION}`,
    `^((ordered )?comparison between pointer and|invalid operands|format specifies).*${FUNCTION}`,
    "^(address|comparison) of function|^arithmetic on a pointer to the function|must be called",
  ].join("|"),
);

/** What the compiler says, what the line has, and the remedy. The first that fits is taken. */
const MISTAKES = [
  [/'hal_pin_t'.*'hal_irq_t'/, /^/, "pinAsLine"],
  [/'(const )?char ?(\*|\[\d+\])'.*'hal_pin_t'/, /"[DA]\d+"/, "pinInQuotes"],
  [/^use of undeclared identifier 'hal'/, /\bhal\./, "halFunctions"],
  [/^call to undeclared function 'els?e?if'/, /^/, "elseIf"],
  [/^call to undeclared/, /^/, "declareIt"],
  [/character <U\+201[89CD]>/, /^/, "straightQuotes"],
  [/^passing 'void' to parameter .*\(\*\)/, /^/, "passTheFunction"],
  [/^cannot jump from switch|^label followed by a declaration/, /^/, "bracesInCase"],
  [/^using the result of an assignment/, /^/, "assignedInCondition"],
  [/^(function definition is not allowed|expected '\}')/, /^/, "openBrace"],
  [/^expected expression/, /\belse\b/, "strayElse"],
  [/^expected expression/, /=>|=<|<>|===|!==/, "comparisons"],
  [/^(expected expression|array type .* not assignable)/, /^\s*\w+(\[\w*\])? *= *\{/, "fillArray"],
  [/^(expected ';' in 'for'|redefinition)/, /\bfor\s*\([^;]*,/, "forSemicolons"],
  [/^expression is not assignable/, /\b(if|while)\b/, "compareWithTwo"],
  [/^chained comparison/, /^/, "chained"],
  [/^use of logical '\|\|' with constant/, /==/, "compareEach"],
  [/has lower precedence than|' within '|^logical not is only/, /^/, "parentheses"],
  [/^array type '(volatile )?char ?\[/, /^/, "copyText"],
  [/^array type .* is not assignable/, /^/, "fillArray"],
  [/^array initializer|'(const )?char \*'/, /(=|\(|,) *'[^']+' *[;,)]/, "doubleQuotes"],
  [/'(unsigned )?char'.*'(const )?char ?(\*|\[2\])'/, /"/, "singleQuotes"],
  [/'(char|int)'.* to parameter of type 'const char \*'/, /^/, "textWanted"],
  [/^no viable conversion from '(\w+) \*' to '\1'/, /\bnew\b/, "noNew"],
  [NOT_CALLED, /^/, "callIt"],
  [/^invalid operands.*'(float|double)'/, /%/, "floatRemainder"],
  [/^'(break|continue)' statement not in/, /^/, "strayBreak"],
  [/^invalid digit '.' in octal/, /^/, "leadingZero"],
  [/^implicit conversion from '(int|long|long long)' .* changes value/, /^/, "widerType"],
  [/volatile.* discards qualifiers$/, /^/, "keepVolatile"],
] as const;

const UNIT = /^(?:invalid suffix '|no matching literal .*"")(?:[muµn]?s|se[cg]|min|[kM]?Hz)'/i;
/** A variable, with any members and indexes, that is a whole argument or value. */
const VARIABLE = /^[\p{L}_][\p{L}\d_]*(?:(?:\.|->)[\p{L}\d_]+|\[\w+\])*(?=\s*[,;)])/u;
const SPLIT_NUMBER =
  /^(too many arguments|no matching function|expected (identifier|unqualified))|result unused$/;
/** Where the compiler points at the call or the comparison that ends in such a number. */
const UP_TO_COMMA = /^(?:delay\w*\(|[<>=!]+ *)\d+,/;

export function remedyFor(said: string, { before, after }: Excerpt): Message | undefined {
  const [ahead = ""] = UP_TO_COMMA.exec(after) ?? [];
  const comma =
    SPLIT_NUMBER.test(said) && numberCommaRemedy(before + ahead, after.slice(ahead.length));
  if (comma) return comma;
  if (UNIT.test(said)) return message("cRemedies.unit");
  const [, name] = /^([\p{L}_][\p{L}\d_]*)\s*;/u.exec(after) ?? [];
  if (name && said === "expression result unused") return message("cRemedies.nameAlone", { name });
  const line = before + after;
  const remedy = MISTAKES.find(([words, code]) => words.test(said) && code.test(line))?.[2];
  return remedy ? message(`cRemedies.${remedy}`) : pointerRemedy(said, VARIABLE.exec(after)?.[0]);
}

/** From the hint that ends what the compiler says. `name` is the variable, where it is known. */
function pointerRemedy(said: string, name: string | undefined): Message | undefined {
  if (/; take the address (of the argument )?with &$/.test(said)) {
    // Except in a call, the compiler points at the variable that receives the value.
    const isArgument = name !== undefined && /\bpassing /.test(said);
    return isArgument
      ? message("cRemedies.passAddress", { name })
      : message("cRemedies.addAddress");
  }
  if (/; dereference (the argument )?with \*$/.test(said)) return message("cRemedies.addStar");
  if (said.endsWith("; remove &")) return message("cRemedies.removeAddress");
  if (said.endsWith("; remove *")) return message("cRemedies.removeStar");
  const [, wanted, given] = /^format specifies type '(.+?) \*'.* has type '(.+?)'/.exec(said) ?? [];
  // As for scanf. A char for printf's %s is another mistake.
  if (name && wanted && wanted === given && given !== "char")
    return message("cRemedies.passAddress", { name });
  return undefined;
}

/** The note that follows a call of the C library with no `#include`. */
const NEEDED_HEADER = /^include the header <(.+?)>/;
const UNCALLED_ARGUMENT = /no known conversion from '[\w ]+\(\)' to '[^'(]*'/;

/**
 * The remedy of an error, once a note that follows it is known too. `line` is the source at the
 * note's place.
 */
export function remedyAfterNote(
  said: string,
  line: string,
  remedy: Message | undefined,
): Message | undefined {
  const [, header] = NEEDED_HEADER.exec(said) ?? [];
  if (header) return message("c.includeHeader", { header });
  if (UNCALLED_ARGUMENT.test(said)) return message("cRemedies.callIt");
  if (remedy) return remedy;
  if (
    said.startsWith("expanded from macro") &&
    /^\s*#\s*define\s+\w+\s*(=|\s[\w.]+\s*;)/.test(line)
  )
    return message("cRemedies.plainDefine");
  const [, count] = /^candidate function not viable: requires (\d+|single) arg/.exec(said) ?? [];
  if (count) return message("cRemedies.argumentCount", { count: count === "single" ? 1 : count });
  return pointerRemedy(said, undefined);
}
