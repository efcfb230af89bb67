// The names that one file of C or C++ declares, each with its comment. No macro is expanded.
import { cppLanguage } from "@codemirror/lang-cpp";

type Node = ReturnType<typeof cppLanguage.parser.parse>["topNode"];

export interface Declaration {
  name: string;
  kind: "function" | "variable" | "constant" | "type";
  /** On one line, with no body. */
  code: string;
  doc: string;
  /** The struct or class of which it is a member. */
  owner?: string;
  /** The types whose members it has: a variable's own, a function's result, or a class's bases. */
  types: string[];
  /** Of a local variable or a parameter, the part of the text in which it can be used. */
  scope?: { from: number; to: number };
}

type Context = Pick<Declaration, "owner" | "scope">;

const DIRECTIVE = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const DEFINE = /^\s*#\s*define\s+(\w+)(\([^)]*\))?\s*([^/]*)/;
/** In our headers, the macros that stand for an attribute. */
const ATTRIBUTE = /\b(?:HAL|ARDUINO)_(?:CALL|NORETURN)\b/g;
const IS_INTERNAL = /^(?:_|irqlab_|(?:HAL|ARDUINO)_(?:CALL|NORETURN)$)/i;
const DECLARES = /^(?:(?:Field|(?:Optional)?Parameter)?Declaration|(?:Function|Type)Definition)$/;
const IS_RECORD = /^(?:Struct|Class|Union)Specifier$/;
const IS_NAME = /^(?:Field)?Identifier$/;
const LONGEST_VALUE = 40;

const blank = (text: string): string => text.replace(/[^\n]/g, " ");
const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function declarationsIn(source: string): Declaration[] {
  // The parser reads both sides of an #if, whose braces need not match.
  const text = source.replace(DIRECTIVE, blank).replace(ATTRIBUTE, blank);
  const textOf = ({ from, to }: Node): string => text.slice(from, to);
  const found = macrosIn(source);

  function visit(node: Node, context: Context): void {
    if (DECLARES.test(node.name)) declare(node, context);
    else if (IS_RECORD.test(node.name) || node.name === "EnumSpecifier") define(node, node);
    else for (const child of childrenOf(node)) visit(child, context);
  }

  function declare(node: Node, context: Context): void {
    const children = childrenOf(node);
    const type = children.find((child) => child.type.is("Type"));
    const typeNames = children.filter(({ name }) => name === "TypeIdentifier");
    const isTypedef = node.name === "TypeDefinition";
    const alias = isTypedef ? typeNames.at(-1) : undefined;
    const typeName = type && define(type, node, alias && textOf(alias));
    // While its first statement is unfinished, a function's body is read as an initializer.
    const init = node.getChild("InitDeclarator");
    const unfinished = init?.getChild("FunctionDeclarator") && init.getChild("InitializerList");
    const body = unfinished || node.getChild("CompoundStatement");
    const declarators = (init && unfinished ? childrenOf(init) : children).filter(
      ({ name }) => IS_NAME.test(name) || /Declarator$/.test(name),
    );
    const shown = (from: number, to: number): string =>
      oneLine(text.slice(from, to).replace(/\{[\s\S]*\}/, "{ … }"));
    for (const declarator of alias && alias.from !== type?.from ? [alias] : declarators) {
      const name = nameIn(declarator);
      // A constructor has no type.
      if (!name || !type) continue;
      const isFunction = name.parent?.name === "FunctionDeclarator";
      const start = shown(node.from, (declarators[0] ?? declarator).from);
      found.push({
        ...context,
        name: textOf(name),
        kind: isTypedef ? "type" : isFunction ? "function" : "variable",
        code: `${start} ${shown(declarator.from, declarator.to)}`,
        doc: node.name.includes("Parameter") ? "" : commentOf(source, node),
        types: typeName ? [typeName] : [],
      });
    }
    if (!body) return;
    const scope = { from: node.from, to: node.to };
    for (const part of [...declarators, body]) visit(part, { scope });
  }

  /** Adds the members of a type that is defined here. Returns the name that they belong to. */
  function define(type: Node, statement: Node, alias?: string): string | undefined {
    if (type.name === "TypeIdentifier") return textOf(type);
    const tag = type.getChild("TypeIdentifier");
    const name = tag ? textOf(tag) : alias;
    const list = type.getChild("FieldDeclarationList") ?? type.getChild("EnumeratorList");
    if (!list) return name;
    const doc = commentOf(source, statement);
    if (tag) {
      const types = type.getChild("BaseClassClause")?.getChildren("TypeIdentifier").map(textOf);
      const code = oneLine(text.slice(type.from, list.from));
      found.push({ name: textOf(tag), kind: "type", code, doc, types: types ?? [] });
    }
    let isPublic = type.name !== "ClassSpecifier";
    for (const member of childrenOf(list)) {
      if (member.name === "AccessSpecifier") isPublic = textOf(member).startsWith("public");
      else if (member.name === "Enumerator") {
        found.push({
          name: textOf(member.firstChild ?? member),
          kind: "constant",
          code: oneLine(`${name ?? "enum"} ${textOf(member)}`),
          doc: commentOf(source, member) || doc,
          types: [],
        });
      } else if (isPublic && name) visit(member, { owner: name });
    }
    return name;
  }

  visit(cppLanguage.parser.parse(text).topNode, {});
  return found.filter(({ name }) => !IS_INTERNAL.test(name));
}

/** It lies inside the declarator's pointers, brackets and parentheses. */
function nameIn(declarator: Node): Node | undefined {
  if (!declarator.name.endsWith("Declarator")) return declarator;
  const inner = childrenOf(declarator).find(({ name }) =>
    /^(?:Field|Type)?Identifier$|Declarator$/.test(name),
  );
  return inner && nameIn(inner);
}

function macrosIn(source: string): Declaration[] {
  return [...source.matchAll(DIRECTIVE)].flatMap(({ 0: directive, index }): Declaration[] => {
    const [, name, parameters = "", rest = ""] = DEFINE.exec(directive) ?? [];
    // An include guard has no value.
    if (!name || !(parameters || rest.trim())) return [];
    const value = oneLine(
      directive.slice(directive.indexOf(name) + name.length).replace(/\/[/*].*/, ""),
    );
    const isShort = !parameters && value.length <= LONGEST_VALUE;
    return [
      {
        name,
        kind: parameters ? "function" : "constant",
        code: `#define ${name}${isShort ? ` ${value}` : parameters}`,
        doc: commentOf(source, { from: index, to: index }),
        types: [],
      },
    ];
  });
}

/** The comment on the lines just above, or else the one that ends the line. */
function commentOf(source: string, { from, to }: { from: number; to: number }): string {
  const above: string[] = [];
  const lineStart = (at: number): number => (at > 0 ? source.lastIndexOf("\n", at - 1) + 1 : 0);
  for (let end = lineStart(from); end > 0; end = lineStart(end - 1)) {
    const line = source.slice(lineStart(end - 1), end).trim();
    if (!/^(?:\/[/*]|\*(?:[\s/]|$))/.test(line)) break;
    above.unshift(line.replace(/^(?:\/\/+|\/\*+|\*(?!\/))|\*\/$/g, ""));
  }
  const after = /^[^\n"]*?\/\/(.*)/.exec(source.slice(to, to + 300))?.[1];
  return oneLine(above.length > 0 ? above.join(" ") : (after ?? ""));
}
