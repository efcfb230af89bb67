// Reads the interfaces of hal/hal.ts into the members that the dashboard's editor completes.
import { typescriptLanguage } from "@codemirror/lang-javascript";

/** By interface, its members: the shape of `HalMember` in dashboard/client/modules.d.ts. */
export function outlineHal(source) {
  const text = (node) => source.slice(node.from, node.to);
  const exported = typescriptLanguage.parser.parse(source).topNode.getChildren("ExportDeclaration");
  const declared = (kind) =>
    exported
      .flatMap((node) => node.getChildren(kind))
      .map((node) => [text(node.getChild("TypeDefinition")), node.getChildren("Type").at(-1)]);
  const aliases = new Map(declared("TypeAliasDeclaration"));

  /** Every value of a type that is made of literals, spelt as in the source. */
  const values = (type) => {
    if (type?.name === "LiteralType") return [text(type)];
    if (type?.name === "TypeName") return values(aliases.get(text(type)));
    if (type?.name === "UnionType") return type.getChildren("Type").flatMap(values);
    if (type?.name !== "TemplateType") return [];
    const [, prefix, suffixes] = /^`(\w*)\$\{(.*)\}`$/s.exec(text(type));
    return suffixes.split("|").map((suffix) => `"${prefix}${suffix.trim()}"`);
  };

  const member = (node) => {
    const name = node.getChild("PropertyDefinition");
    const comment = node.prevSibling?.name === "BlockComment" ? text(node.prevSibling) : "";
    const typeOf = (annotation) => annotation?.getChild("Type");
    return {
      name: text(name),
      signature: source.slice(name.to, node.to).replace(/\s+/g, " "),
      doc: comment
        .slice(3, -2)
        .replace(/\s*\n\s*\*?\s*/g, " ")
        .trim(),
      type: node.name === "PropertyType" ? text(typeOf(node.getChild("TypeAnnotation"))) : null,
      choices: (node.getChild("ParamList")?.getChildren("TypeAnnotation") ?? []).map((annotation) =>
        values(typeOf(annotation))
          .filter((value) => value.startsWith('"'))
          .map((value) => JSON.parse(value)),
      ),
    };
  };
  return Object.fromEntries(
    declared("InterfaceDeclaration").map(([name, body]) => [
      name,
      [...body.getChildren("MethodType"), ...body.getChildren("PropertyType")].map(member),
    ]),
  );
}
