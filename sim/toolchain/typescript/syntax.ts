import type { AnyNode, MemberExpression } from "acorn";

export type NodeOf<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;
export type FunctionNode = NodeOf<
  "FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression"
>;

function isNode(value: unknown): value is AnyNode {
  return typeof value === "object" && value !== null && "type" in value;
}

/** The nodes directly inside `node`, in source order and never overlapping. */
export function childrenOf(node: AnyNode): AnyNode[] {
  if (node.type === "Property" && node.shorthand) return [node.value];
  if (node.type === "ImportSpecifier" || node.type === "ExportSpecifier") return [];
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const each of value) if (isNode(each)) children.push(each);
  }
  return children.sort((a, b) => a.start - b.start);
}

/** Visits `root` and all inside it, in source order. Where `visit` returns false it goes no deeper. */
export function traverse(root: AnyNode, visit: (node: AnyNode, depth: number) => unknown): void {
  const waiting: [AnyNode, number][] = [[root, 0]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [node, depth] = next;
    if (visit(node, depth) === false) continue;
    for (const child of childrenOf(node).reverse()) waiting.push([child, depth + 1]);
  }
}

export function isFunction(node: AnyNode): node is FunctionNode {
  return (
    node.type === "FunctionDeclaration" ||
    node.type === "FunctionExpression" ||
    node.type === "ArrowFunctionExpression"
  );
}

/** Whether `node` is a function or class that takes its name from what it is assigned to. */
export function takesName(node: AnyNode): boolean {
  return (isFunction(node) || node.type === "ClassExpression") && !node.id;
}

/** The `b` of `a.b`, `a.#b` or `a["b"]`, if it is known before the program runs. */
export function propertyName({ property, computed }: MemberExpression): string | undefined {
  if (property.type === "PrivateIdentifier") return `#${property.name}`;
  if (!computed && property.type === "Identifier") return property.name;
  if (property.type === "Literal" && typeof property.value === "string") return property.value;
  return undefined;
}

/** The variables, properties and elements that an assignment to `pattern` writes. */
export function targetsOf(pattern: AnyNode): AnyNode[] {
  switch (pattern.type) {
    case "ArrayPattern":
      return pattern.elements.flatMap((element) => (element ? targetsOf(element) : []));
    case "ObjectPattern":
      return pattern.properties.flatMap(targetsOf);
    case "Property":
      return targetsOf(pattern.value);
    case "AssignmentPattern":
      return targetsOf(pattern.left);
    case "RestElement":
      return targetsOf(pattern.argument);
    default:
      return [pattern];
  }
}
