// Every comment that the editor can show in a tooltip has a Spanish text with the same facts.
import ts from "typescript-6";
import { expect, test } from "vitest";
import { declarationsIn } from "../../dashboard/client/code/c/declarations.js";
import spanish from "../../dashboard/client/code/tooltips/comments.es.json" with { type: "json" };
import { unwrapped } from "../../dashboard/client/code/typescript/service.js";
import { readHeaders } from "../../scripts/client.mjs";
import { readDeclarations } from "../../scripts/type-worker.mjs";

const FOR_FIRMWARE = /^(hal\/\w+\.d\.ts|firmware\/.*)$/;

function commentsInTypeScript() {
  const comments = [];
  const visit = (node) => {
    if (node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.PrivateKeyword)) return;
    for (const { comment } of node.jsDoc ?? [])
      comments.push(unwrapped(ts.getTextOfJSDocComment(comment)));
    ts.forEachChild(node, visit);
  };
  for (const [name, text] of Object.entries(readDeclarations().irqlab))
    if (FOR_FIRMWARE.test(name))
      visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true));
  return comments;
}

const commentsInC = () =>
  Object.values(readHeaders())
    .flatMap(Object.values)
    .flatMap((text) => declarationsIn(text).map(({ doc }) => doc));

test("comments.es.json has every comment, and none that is gone", () => {
  const comments = new Set([...commentsInTypeScript(), ...commentsInC()].filter(Boolean));
  expect(Object.keys(spanish).sort()).toEqual([...comments].sort());
});

test("a Spanish comment has the numbers and the names of the English one", () => {
  const digits = (text) =>
    text
      .replace(/(?<=\d)[,. ](?=\d)/g, "")
      .match(/\d+/g)
      ?.sort();
  const names = (text) => text.match(/`[^`]+`|\w+\(\)|\b[A-Z]+_\w+/g)?.sort();
  for (const [english, translated] of Object.entries(spanish)) {
    expect(digits(translated), english).toEqual(digits(english));
    expect(names(translated), english).toEqual(names(english));
  }
});
