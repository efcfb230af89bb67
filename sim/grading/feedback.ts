// The page that a student gets back. It quotes their own files, and nothing of the rubric's
// scenarios but what was expected.
import type { Report } from "../engine/report.js";
import { type Content, html } from "../exports/html/markup.js";
import { badge, card, listing, note, page, section, table } from "../exports/html/page.js";
import { Sections } from "../exports/html/sections.js";
import type { Language } from "../exports/html/words.js";
import type { Problem } from "../problem.js";
import type { Words } from "../scenario/presentation.js";
import { type Grade, weightOf } from "./grade.js";
import type { Result } from "./judge.js";
import type { Rubric } from "./rubric.js";
import type { Submission } from "./submissions.js";

const en = {
  kind: "Feedback",
  score: (points: string, total: string) => `${points} of ${total} points`,
  summary: "Summary",
  headings: ["Check", "Points", "Result"],
  rule: "A check earns its points when every one of its expectations holds with every seed.",
  "no firmware": "There was no firmware to run",
  "does not compile": "The firmware does not compile",
  stopped: "The run was stopped",
  measuredWith: (seed: number) => `Measured with seed ${seed}.`,
  heldWith: (count: number, seed: number) =>
    `It holds with all ${count} seeds. Measured with seed ${seed}.`,
  faulted: "The firmware had a fault, which fails the check whatever was measured.",
  hint: "Hint",
  gradedFile: "Graded file",
  provisional: "These points are provisional: your teacher will review them.",
  unsaved: "These files have edits that were never saved. Only what was saved has been graded",
};

const es: typeof en = {
  kind: "Corrección",
  score: (points, total) => `${points} de ${total} puntos`,
  summary: "Resumen",
  headings: ["Prueba", "Puntos", "Resultado"],
  rule: "Una prueba da sus puntos cuando se cumplen todas sus expectativas con todas las semillas.",
  "no firmware": "No había ningún firmware que ejecutar",
  "does not compile": "El firmware no compila",
  stopped: "La ejecución se detuvo",
  measuredWith: (seed) => `Medido con la semilla ${seed}.`,
  heldWith: (count, seed) => `Se cumple con las ${count} semillas. Medido con la semilla ${seed}.`,
  faulted:
    "El firmware tuvo un fallo, y por eso no cumple la prueba, se midiera lo que se midiera.",
  hint: "Pista",
  gradedFile: "Archivo corregido",
  provisional: "Esta puntuación es provisional: tu docente la revisará.",
  unsaved: "Estos archivos tienen cambios que no se guardaron. Solo se ha corregido lo guardado",
};

export function feedbackPage(
  rubric: Rubric,
  { student, id }: Submission,
  { status, points, problems, results, sources, file, unsaved }: Grade,
  language: Language,
): string {
  const words = { en, es }[language];
  const sections = new Sections(language);
  const { number } = sections.figures;
  const say = (text: Words): string => text[language] ?? text.en;
  const verdict = (met: boolean) => badge(met, met ? sections.words.passed : sections.words.failed);

  const problemCard = (heading: string, list: Problem[]): Content =>
    card(
      "danger",
      html`<h3>${heading}</h3>`,
      list.map(({ file, line, cause, remedy }) => {
        const where = [file, line].filter((part) => part !== undefined).join(":");
        sections.marked.add(where);
        const place = line ? html`<a href="#${encodeURIComponent(where)}">${where}</a>` : where;
        return html`<p lang="en">${where && html`${place}: `}${cause}${remedy && html`<br>${remedy}`}</p>`;
      }),
    );

  // Checks may share a run, whose findings are shown only once.
  const shown = new Set<Report["findings"]>();
  const diagnosis = (report: Report, met: boolean): Content => {
    // Where a check asks for a reset, the findings about it are no criticism.
    if (shown.has(report.findings) || (met && report.resets.length > 0)) return false;
    shown.add(report.findings);
    return [
      sections.faults(report),
      report.findings.length > 0 && sections.findings(report),
      sections.resets(report),
    ];
  };

  const detail = (result: Result, index: number): Content => {
    const { criterion, met, seed } = result;
    const { title, hint, inherited, seeds } = criterion;
    const heading = `${index + 1}. ${say(title)}`;
    if ("problems" in result) return section(heading, problemCard(words.stopped, result.problems));
    const { report } = result;
    const hintApplies = report.expectations.some(
      ({ ok, path }) => !ok && !inherited.includes(path),
    );
    return section(
      heading,
      note(met && seeds.length > 1 ? words.heldWith(seeds.length, seed) : words.measuredWith(seed)),
      sections.expectations(report),
      !met && report.expectations.every(({ ok }) => ok) && html`<p>${words.faulted}</p>`,
      hintApplies && hint && card("plain", html`<p><b>${words.hint}:</b> ${say(hint)}</p>`),
      diagnosis(report, met),
    );
  };

  const summary = rubric.criteria.map(({ title, weight }, index) => {
    const met = results[index]?.met ?? false;
    return [
      `${index + 1}. ${say(title)}`,
      `${number(met ? weight : 0)} / ${number(weight)}`,
      verdict(met),
    ];
  });
  const total = weightOf(rubric.criteria);
  const tone = points === total ? "ok" : "danger";
  return page({
    language,
    kind: words.kind,
    title: student,
    subtitle: [say(rubric.title), id !== "" && id !== student && ` · ${id}`],
    verdict: html`<span class="badge ${tone}">${words.score(number(points), number(total))}</span>`,
    body: [
      file !== "" && html`<p>${words.gradedFile}: <code>${file}</code></p>`,
      status === "needs review" && card("warning", html`<p>${words.provisional}</p>`),
      unsaved.length > 0 && card("warning", html`<p>${words.unsaved}: ${unsaved.join(", ")}</p>`),
      (status === "no firmware" || status === "does not compile") &&
        problemCard(words[status], problems),
      section(words.summary, table(words.headings, summary, "prose"), note(words.rule)),
      results.map(detail),
      section(
        sections.words.firmware,
        Object.entries(sources).map(([name, text]) => listing(name, text, sections.marked)),
      ),
    ],
  });
}
