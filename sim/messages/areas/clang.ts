// What clang says, word for word, for `recognise`. The first template that fits is taken, so a general
// one goes after those that it would hide. toolchain/c/diagnostic-text.ts says what each value may hold.
import type { Templates } from "../template.js";
import { cpp } from "./clang/cpp.js";
import { declarations } from "./clang/declarations.js";
import { expressions } from "./clang/expressions.js";
import { memoryWarnings } from "./clang/memory-warnings.js";
import { operatorWarnings } from "./clang/operator-warnings.js";
import { preprocessor } from "./clang/preprocessor.js";
import { statementWarnings } from "./clang/statement-warnings.js";
import { syntax } from "./clang/syntax.js";

// A bundler keeps any spread, unless it is marked as pure. The engine must not load all this text.
export const clang = /* @__PURE__ */ (() =>
  ({
    ...preprocessor,
    ...declarations,
    ...cpp,
    ...expressions,
    ...syntax,
    ...operatorWarnings,
    ...memoryWarnings,
    ...statementWarnings,
    suggestion: {
      en: "{{diagnostic}}; did you mean '{{other}}'?",
      es: "{{diagnostic}}. ¿Querías decir '{{other}}'?",
    },
  }) as const satisfies Templates)();
