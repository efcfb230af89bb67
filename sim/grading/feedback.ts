// The page that a student gets back. It quotes their own files, and nothing of the rubric's
// scenarios but what was expected, and the signals around a failure.
import { type Content, html } from "../exports/html/markup.js";
import {
  badge,
  card,
  listing,
  note,
  page,
  scoreBadge,
  section,
  table,
} from "../exports/html/page.js";
import { Sections } from "../exports/html/sections.js";
import type { Language } from "../exports/html/words.js";
import { type AnsweredQuestion, pairAnswers } from "../lab/answers.js";
import { EntrySections } from "./feedback-entries.js";
import { FEEDBACK_WORDS } from "./feedback-words.js";
import { type Grade, weightOf } from "./grade.js";
import type { Rubric } from "./rubric.js";
import { modelProblemIn } from "./rubric-models.js";
import type { Submission } from "./submissions.js";

export function feedbackPage(
  rubric: Rubric,
  { student, id }: Pick<Submission, "student" | "id">,
  grade: Grade,
  language: Language,
): string {
  const { status, points, problems, results, sources, file, answers } = grade;
  const words = FEEDBACK_WORDS[language];
  const sections = new Sections(language);
  const entries = new EntrySections(sections, grade.signals);
  const { number } = sections.figures;

  const summary = rubric.criteria.map((criterion, index) => {
    const met = results[index]?.met ?? false;
    if (modelProblemIn(results[index] ?? grade)) {
      return [
        entries.heading(criterion, index),
        `? / ${number(criterion.weight)}`,
        words.notJudged,
      ];
    }
    return [
      entries.heading(criterion, index),
      `${number(met ? criterion.weight : 0)} / ${number(criterion.weight)}`,
      badge(met, met ? sections.words.passed : sections.words.failed),
    ];
  });
  const aboutFiles = (text: string, names: string[]): Content =>
    names.length > 0 && card("warning", html`<p>${text}: ${names.join(", ")}</p>`);
  const answered = ({ question, answer }: AnsweredQuestion): Content =>
    html`<div class="answer"><p>${question}</p>${
      answer === "" ? note(words.noAnswer) : html`<blockquote>${answer}</blockquote>`
    }</div>\n`;

  const total = weightOf(rubric.criteria);
  return page({
    language,
    kind: words.kind,
    title: student,
    subtitle: [
      rubric.title[language] ?? rubric.title.en,
      id !== "" && id !== student && ` · ${id}`,
    ],
    verdict: modelProblemIn(grade)
      ? words.notJudged
      : scoreBadge(points === total, words.score(number(points), number(total))),
    body: [
      file !== "" && html`<p>${words.gradedFile}: <code>${file}</code></p>`,
      status === "needs review" && card("warning", html`<p>${words.provisional}</p>`),
      aboutFiles(words.unsaved, grade.unsaved),
      aboutFiles(words.changedProvided, grade.changedProvided),
      results.length === 0 &&
        !modelProblemIn(grade) &&
        entries.problems(words[file === "" ? "no firmware" : "does not compile"], problems),
      section(words.summary, table(words.headings, summary, "prose"), note(words.rule)),
      results.map((result, index) => entries.section(result, index)),
      // A student who handed in only code may have answered on paper.
      answers.length > 0 &&
        section(
          words.answers,
          note(words.answersNote),
          pairAnswers(rubric.lab?.handouts ?? [], answers, language).map(answered),
        ),
      section(
        sections.words.firmware,
        Object.entries(sources).map(([name, text]) => listing(name, text, sections.marked)),
      ),
    ],
  });
}
