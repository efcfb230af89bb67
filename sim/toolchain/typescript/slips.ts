// Beginners' mistakes that are valid syntax, and would fail only later or give a wrong number.
import type { AnyNode } from "acorn";
import { GLOBALS } from "../../engine/language/built-ins.js";
import { type Message, message } from "../../messages/message.js";
import type { CodedProblem } from "../../problem.js";
import { numberCommaRemedy } from "../number-comma.js";
import { cDeclarationRemedy } from "./c-declaration.js";
import { quotesRemedy } from "./missing-quotes.js";
import type { Module } from "./module.js";
import { traverse } from "./syntax.js";

/** A HAL call that ends in a time, with two numbers in its place. esbuild may number `hal`. */
const SPLIT_TIME =
  /^hal\d*\.(?:(?:busy|delay|tick\.start|watchdog\.start)\(|timer\.(?:every|once)\([^,()]+,)\d[\de]*,\d[\de]*\)$/;
const SPLIT_DUTY = /^hal\d*\.pwm\.write\([^,()]+,0,\d+\)$/;

export function slipsIn(module: Module): CodedProblem[] {
  const problems: CodedProblem[] = [];
  const report = (node: AnyNode, cause: Message, remedy: Message | undefined): void => {
    if (remedy) problems.push({ ...module.placeOf(node), cause, remedy });
  };
  const commaBefore = (node: AnyNode): Message | undefined =>
    numberCommaRemedy(module.writtenBefore(node), module.writtenAt(node));

  for (const node of module.variables.free) {
    if (!isUndeclared(module, node)) continue;
    const { name } = node;
    const before = module.writtenBefore(node);
    // With its brace on the next line, `void blink()` is a call followed by a block.
    const remedy = /^\s*void +$/.test(before)
      ? cDeclarationRemedy(before + module.writtenAt(node))
      : quotesRemedy(name, before);
    report(node, message("unsupported.undeclared", { name }), remedy);
  }
  traverse(module.tree, (node) => {
    if (node.type === "CallExpression" && SPLIT_TIME.test(module.codeOf(node))) {
      const remedy = commaBefore(node.arguments.at(-1) as AnyNode);
      const cause = message("unsupported.decimalComma");
      report(node, cause, remedy ?? message("unsupported.decimalCommaRemedy"));
    }
    // A duty of 0 at 5 Hz would have a space after each comma, or after none.
    if (node.type === "CallExpression" && SPLIT_DUTY.test(module.codeOf(node))) {
      const last = node.arguments.at(-1) as AnyNode;
      if (/, +0,$/.test(module.writtenBefore(last)))
        report(last, message("unsupported.splitNumber"), commaBefore(last));
    }
    // As in `if (celsius > 22,5)`, which is always true.
    if (node.type === "SequenceExpression") {
      for (const later of node.expressions.slice(1))
        report(later, message("unsupported.splitNumber"), commaBefore(later));
    }
  });
  return problems;
}

/** A free name may be a built-in, and `typeof` may ask about any name. */
function isUndeclared(module: Module, node: AnyNode & { name: string }): boolean {
  const parent = module.parentOf(node);
  const isTested = parent.type === "UnaryExpression" && parent.operator === "typeof";
  return !isTested && !GLOBALS.has(node.name);
}
