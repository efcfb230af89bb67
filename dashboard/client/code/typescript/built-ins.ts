// Cuts TypeScript's declarations of JavaScript's built-ins down to those that the chip has.
import ts from "typescript-6";
import { GLOBAL_MEMBERS, GLOBALS } from "../../../../sim/engine/language/built-ins.js";

const listed = (members = ""): string[] => members.split(/\s+/);

/** What the chip lacks of the members that an interface such as `RegExpConstructor` declares. */
function missingMembers({ name, members }: ts.InterfaceDeclaration): ts.Node[] {
  const owner = name.text.replace(/Constructor$/, "");
  // Typed arrays inherit their members, and have all of ES2023's.
  if (!Object.hasOwn(GLOBAL_MEMBERS, owner) || /.Array$/.test(owner)) return [];
  const [own, ofPrototype] = GLOBAL_MEMBERS[owner] ?? [];
  const isStatic = owner !== name.text || ofPrototype === undefined;
  const allowed = isStatic ? [...listed(own), "prototype"] : listed(ofPrototype);
  return members.filter((member) => {
    // Such as `length`: it belongs to each object, and the lists are of prototypes.
    if (!isStatic && ts.isPropertySignature(member)) return false;
    // A symbol, such as [Symbol.iterator], has no text.
    return member.name && "text" in member.name && !allowed.includes(member.name.text);
  });
}

/** The types stay, because the declarations that remain name them. Only values go. */
function missingIn(statement: ts.Statement): ts.Node[] {
  if (ts.isInterfaceDeclaration(statement)) return missingMembers(statement);
  if (ts.isModuleDeclaration(statement) && !GLOBALS.has(statement.name.text)) {
    const { body } = statement;
    const inside = body && ts.isModuleBlock(body) ? [...body.statements] : [];
    return inside.filter((each) => valueName(each) !== undefined);
  }
  const name = valueName(statement);
  return name === undefined || GLOBALS.has(name) ? [] : [statement];
}

function valueName(statement: ts.Statement): string | undefined {
  const declared = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations[0]?.name
    : ts.isFunctionDeclaration(statement) && statement.name;
  return declared && ts.isIdentifier(declared) ? declared.text : undefined;
}

/** `text` is one of TypeScript's lib.*.d.ts files. */
export function onlyChipBuiltIns(text: string): string {
  const { statements } = ts.createSourceFile("lib.d.ts", text, {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  let kept = "";
  let from = 0;
  for (const { pos, end } of statements.flatMap(missingIn)) {
    // The comments before the first statement name the other files that this one needs.
    kept += pos === 0 ? (text.match(/^\/\/\/ <reference .*\n/gm) ?? []).join("") : "";
    kept += text.slice(from, pos);
    from = end;
  }
  return kept + text.slice(from);
}
