// A lab's file as the language service reads it. A parameter named `hal` that has no type is given
// `Hal`, so that JavaScript, and TypeScript written like it, get the HAL's completions too.
import ts from "typescript-6";

const HAL = "import('irqlab').Hal";

function untypedHals(file: ts.SourceFile): ts.ParameterDeclaration[] {
  const functions = file.statements.flatMap((statement): ts.SignatureDeclaration[] => {
    const node = ts.isExportAssignment(statement) ? statement.expression : statement;
    return ts.isFunctionLike(node) ? [node] : [];
  });
  return functions.flatMap(({ parameters, pos }) =>
    parameters.filter(
      (each) =>
        ts.isIdentifier(each.name) &&
        each.name.text === "hal" &&
        !(each.type || each.initializer || each.questionToken || each.dotDotDotToken) &&
        // `hal => …` has no brackets, and so no room for a type.
        each.pos !== pos,
    ),
  );
}

export class Source {
  /** With the types added. */
  readonly checked: string;
  /** The offsets in `typed` at which a type is added, in order. */
  private readonly places: number[];
  private readonly added: string;

  constructor(
    name: string,
    readonly typed: string,
  ) {
    const isJavaScript = /\.m?js$/i.test(name);
    const file = ts.createSourceFile(name, typed, ts.ScriptTarget.Latest);
    this.added = isJavaScript ? ` /** @type {${HAL}} */ ` : `: ${HAL}`;
    this.places = untypedHals(file).map((hal) => (isJavaScript ? hal.getStart(file) : hal.end));
    this.checked = [0, ...this.places]
      .map((from, index) => typed.slice(from, this.places[index]))
      .join(this.added);
  }

  toChecked(offset: number): number {
    return offset + this.places.filter((place) => place < offset).length * this.added.length;
  }

  toTyped(offset: number): number {
    return this.places.reduce(
      (at, place) => (at > place ? Math.max(place, at - this.added.length) : at),
      offset,
    );
  }
}
