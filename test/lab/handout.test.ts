import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerKeys, pairAnswers } from "../../sim/lab/answers.js";
import { bundledHandoutFolder, readHandouts } from "../../sim/lab/handout.js";
import { renderMarkdown } from "../../sim/lab/markdown.js";
import { disk } from "../../sim/platform/node/disk.js";
import { listLabs } from "../../sim/platform/node/load.js";
import { folderWith } from "../support/server.js";

const htmlOf = (markdown) => renderMarkdown(markdown).html;
const handoutsOf = (files) => readHandouts(disk, folderWith({ "scenario.yaml": "", ...files }));
const asking = (...questions) => questions.map((each) => `> ${each}\n>\n> ________\n`).join("\n");

describe("Markdown", () => {
  test.each([
    "<script>alert(1)</script>",
    "a <img src=x onerror=alert(1)> b",
    '<iframe src="x"></iframe>',
    "<textarea data-field=0></textarea>",
    "Array<number> and <b>bold</b>",
  ])("%s stays text", (markdown) => {
    const text = markdown.replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
    expect(htmlOf(markdown)).toBe(`<p>${text}</p>\n`);
  });

  test("no mix of tags, links and quotation marks makes a tag or an attribute of the author's", () => {
    const pieces = fc.constantFrom(
      ...["<details>", "<details onclick=x open>", "</details>", "<summary>", "</summary>"],
      ...["<script>", "<pre>", "<code>", "<a href=x>", "<img src=x onerror=x>", "<!--", "-->"],
      ...["[", "![", "](", "]: ", ")", "javascript:x", "https://a.test/", "#", "<", ">", "&#60;"],
      ...['"', '" onload="x', "`", "```", "\n", "\n\n", "> ", "- ", "___", "|a|\n|-|\n", "\\", "*"],
    );
    const OURS =
      /<\/?(p|a|h\d|ul|ol|li|em|strong|del|code|pre|br|hr|img|blockquote|table|thead|tbody|tr|th|td|details|summary|textarea)( open| (alt|target|rel|start|align|class|data-\w+)="[^"<>]*"| href="(https?:\/\/|mailto:)[^"<>]*")*>/g;
    const property = fc.property(fc.array(pieces, { maxLength: 14, size: "max" }), (parts) => {
      expect(htmlOf(parts.join("")).replace(OURS, "")).not.toContain("<");
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  test.each([
    "<details><summary>Answer</summary>\n\nIt is **lost**.\n\n</details>\n\nNext",
    "<DETAILS>\n<summary>Answer</summary>\nIt is **lost**.\n</DETAILS>\nNext",
    "<details><summary>Answer</summary>It is **lost**.</details> Next",
  ])("hides the answer, and only that, in %j", (markdown) => {
    expect(htmlOf(markdown)).toMatch(
      /^<details><summary>Answer<\/summary><p>It is <strong>lost<\/strong>.<\/p>\n<\/details>\n<p> ?Next<\/p>/,
    );
  });

  test("a tag in code is code, and a comment is dropped", () => {
    expect(htmlOf("Write `<details>`.<!-- the answer is 4 -->")).toBe(
      "<p>Write <code>&lt;details&gt;</code>.</p>\n",
    );
  });

  test.each([
    "> How **many**?\n>\n> ________",
    "> How many?\n> ________",
    "\uFEFF> How many?\r\n>\r\n> ___ \r\n",
    "How many?\n\n>________",
    "1. How many?\n\n   > ________",
    "> How many?\n>\n> \\_\\_\\_\\_",
  ])("%j is a field", (markdown) => {
    expect(handoutsOf({ "handout.md": markdown })[0].questions).toEqual(
      handoutsOf({ "handout.md": asking("How many?") })[0].questions,
    );
  });

  test("a file's name may have spaces", () => {
    const { references, html } = renderMarkdown(
      '![a](imágenes/Captura 1 (2).png) [*b*](hoja de datos.pdf) ![c](c.png "a b.c") `[d](d e.pdf)` x[1](see p. 3)',
    );
    expect(references.map(({ path, isPicture }) => [path, isPicture])).toEqual([
      ["imágenes/Captura 1 (2).png", true],
      ["hoja de datos.pdf", false],
      ["c.png", true],
    ]);
    expect(html).toContain("<em>b</em></a>");
  });

  test("a rule outside a quotation, or in code, is no field", () => {
    expect(renderMarkdown("a\n\n________\n\n```\n> ________\n```").questions).toEqual([]);
  });
});

describe("a folder's handouts", () => {
  test("translations share their fields, unless they have another number of them", () => {
    const english = { "handout.en.md": asking("Why?", "Why?") };
    const [en, es] = handoutsOf({ ...english, "Handout.ES.md": asking("¿Por qué?", "¿Y ahora?") });
    const ids = ({ questions }) => questions.map(({ id }) => id);
    expect([es.language, ids(es), new Set(ids(en)).size]).toEqual(["es", ids(en), 2]);

    const [, short] = handoutsOf({ ...english, "handout.es.md": asking("¿Por qué?") });
    expect(ids(en)).not.toContain(ids(short)[0]);
    expect(short.warnings[0].cause).toContain("is 1 here, and 2 in handout.en.md");
  });

  test("what cannot be shown is a warning with its line", () => {
    const [{ targets, warnings }] = handoutsOf({
      "img/mi señal.png": "",
      "notes.pdf": "",
      "handout.md": [
        "![](img/mi%20señal.png) [notes](./notes.pdf#page=2) [next](../hello/)",
        "![](notes.pfd)",
        "![](notes.pdf)",
        "![](../outside.png)",
        "![](https://example.org/a.png)",
      ].join("\n\n"),
    });
    expect(targets.filter(Boolean)).toEqual([
      { file: "img/mi señal.png" },
      { file: "notes.pdf" },
      { lab: "hello" },
    ]);
    expect(warnings.map(({ line, cause, remedy }) => `${line} ${cause} ${remedy}`).sort()).toEqual([
      expect.stringMatching(/^3 There is no file.*Did you mean "notes.pdf"/),
      expect.stringMatching(/^5 .* cannot be shown as a picture/),
      expect.stringMatching(/^7 .* outside the lab's folder/),
      expect.stringMatching(/^9 .* not in the lab's folder/),
    ]);
  });

  test("one that is not UTF-8 is refused with its line", () => {
    const latin1 = Buffer.from("# Lab\n\nPráctica", "latin1");
    expect(() => handoutsOf({ "handout.md": latin1 })).toThrow(/handout.md:3: .*not UTF-8/);
  });

  test("the bundled ones are in both languages, with no warning", () => {
    const labs = listLabs().filter(({ topic }) => topic === "handout");
    expect(labs.length).toBeGreaterThan(2);
    for (const { name } of labs) {
      const read = readHandouts(disk, join(disk.labsFolder, name));
      expect(read.map(({ language, warnings }) => [name, language, warnings])).toEqual([
        [name, "en", []],
        [name, "es", []],
      ]);
    }
    for (const { name, title } of labs.filter(({ name }) => !name.endsWith("-c")).slice(0, 3)) {
      expect(bundledHandoutFolder(disk, title)).toBe(join(disk.labsFolder, name));
    }
  });
});

describe("after the teacher edits the handout", () => {
  const [LAMP, QUEUE] = ["When does the red lamp go off?", "How many events wait in the queue?"];
  const answersTo = (...questions) => {
    const handouts = handoutsOf({ "handout.md": asking(...questions) });
    const keys = answerKeys(handouts, []);
    return handouts[0].questions.map(({ id, text }, index) => ({
      key: keys.get(id),
      question: text,
      text: `answer ${index + 1}`,
    }));
  };
  const pairs = (answers, ...questions) =>
    pairAnswers(handoutsOf({ "handout.md": asking(...questions) }), answers, "en").map(
      ({ question, answer, inHandout }) => [question, answer, inHandout],
    );

  test("an answer follows its question when that is moved or corrected", () => {
    const corrected = "When does the red lamp go off again?";
    expect(pairs(answersTo(LAMP, QUEUE), "A new one?", QUEUE, corrected)).toEqual([
      ["A new one?", "", true],
      [QUEUE, "answer 2", true],
      [corrected, "answer 1", true],
    ]);
  });

  test("an answer to a question that is gone is kept, and given to no other", () => {
    expect(pairs(answersTo(LAMP), QUEUE)).toEqual([
      [QUEUE, "", true],
      [LAMP, "answer 1", false],
    ]);
  });
});

test.each([
  ["How long? ________ µs", [3]],
  ["It takes ___ ms.\r\n\r\n| a | \\_\\_\\_\\_ |", [3, 5]],
  ["________", [3]],
  ["> Why? ________", [3]],
  ["> Why?\n> ---", [4]],
  ["> Why?\n>\n> ---\n\n- > ________\r\n\n> \\_\\_\\_\\_", []],
  ["___\n\n___Very___ `a ____ b` <!-- ____ -->\n\n```\nx = ____;\n```", []],
])("a blank that is not a field is a warning with its line: %j", (text, lines) => {
  const [{ warnings }] = handoutsOf({ "handout.md": `# Lab\n\n${text}\n` });
  expect(warnings.map(({ line }) => line)).toEqual(lines);
});
