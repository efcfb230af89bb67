import type { AnyNode, Identifier, Program } from "acorn";
import { analyze, type Scope } from "eslint-scope";

export type Variable = NonNullable<Scope["references"][number]["resolved"]>;

/** "var", "let" or "const". Undefined for a parameter, a function, a class or an import. */
export function declaredWith({ defs: [definition] }: Variable): string | undefined {
  return definition?.type === "Variable" ? definition.parent.kind : undefined;
}

/** Which declaration each name in one file refers to. */
export class Variables {
  /** Every use of a name that the file does not declare. */
  readonly free: Identifier[] = [];
  /** The names that the file uses or declares at its top level. */
  readonly outermost: string[];
  readonly #variables = new Map<unknown, Variable>();
  readonly #shared = new Set<Variable>();

  constructor(tree: Program) {
    const { scopes } = analyze(tree as Parameters<typeof analyze>[0], {
      ecmaVersion: 2022,
      sourceType: "module",
      fallback: "iteration",
      ignoreEval: true,
    });
    for (const scope of scopes) {
      for (const variable of scope.variables) {
        for (const identifier of variable.identifiers) this.#variables.set(identifier, variable);
      }
      for (const { identifier, resolved } of scope.references) {
        if (!resolved) this.free.push(identifier as Identifier);
        else {
          this.#variables.set(identifier, resolved);
          if (resolved.scope.variableScope !== scope.variableScope) this.#shared.add(resolved);
        }
      }
    }
    const declared = scopes.find(({ type }) => type === "module")?.variables ?? [];
    this.outermost = [...declared, ...this.free].map(({ name }) => name);
    // esbuild gathers a file's exports in one clause.
    for (const statement of tree.body) {
      if (statement.type !== "ExportNamedDeclaration") continue;
      for (const { local } of statement.specifiers) {
        const variable = this.of(local);
        if (variable) this.#shared.add(variable);
      }
    }
  }

  of(node: AnyNode): Variable | undefined {
    return this.#variables.get(node);
  }

  /** Whether `target` is a property, an element, or a variable that another function can see. */
  isShared(target: AnyNode): boolean {
    if (target.type === "MemberExpression") return true;
    const variable = this.of(target);
    return variable !== undefined && this.#shared.has(variable);
  }

  /** Whether `node` is the global of that name, and not something of the firmware's own. */
  isGlobal(node: AnyNode, name: RegExp): boolean {
    return node.type === "Identifier" && name.test(node.name) && !this.of(node);
  }
}
