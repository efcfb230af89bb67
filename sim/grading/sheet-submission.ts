// An exercise's sheet as homework: it is found among a submission's answers, and marked as an exam's is.
import { basename, extname, posix } from "#path";
import type { Cell } from "../exports/csv.js";
import type { FileStore } from "../files/file-store.js";
import { type Language, type Message, message, word } from "../messages/message.js";
import { LANGUAGES } from "../messages/template.js";
import { describeProblemIn, InputError, type Problem, toProblem } from "../problem.js";
import { isMapping } from "../scenario/field.js";
import { type LoadedScenario, loadScenario, parseScenario, sourceOf } from "../scenario/load.js";
import { locateScenario, readScenarioText, SCENARIO_FILE } from "../scenario/locate.js";
import { answersBySheet, storedAnswers } from "../sheet/answers.js";
import { sheetOf } from "../sheet/sheet.js";
import { type Variant, variantOf } from "../sheet/variants.js";
import { spelt } from "../spelling.js";
import { examScheme, gradeSheet, reasonOf } from "./exam.js";
import type { Status } from "./grade.js";
import type { MarkingScheme } from "./gradebook.js";
import { otherLabThanExercise } from "./other-lab.js";
import { fromOtherLab } from "./remarks.js";
import { type Contents, filesIn, textOf } from "./sources.js";
import type { Submission } from "./submissions.js";
import { answerFilesIn, answersFrom } from "./written-answers.js";

/** The gradebook has columns for the longest of these, so that a late hand-in seldom adds one. */
const SEEDS_FOR_COLUMNS = 50;

/** Undefined if `typed` is not an exercise, and so may be a lab or a rubric. Throws `InputError`. */
export function loadExercise(files: FileStore, typed: string): LoadedScenario | undefined {
  let value: unknown;
  try {
    const { file } = locateScenario(files, typed);
    value = sourceOf(readScenarioText(files, file), file).value;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const isExercise = isMapping(value) && Object.keys(value).some((key) => spelt(key, ["exercise"]));
  if (!isExercise) return undefined;
  const loaded = loadScenario(files, typed);
  variantOf(loaded);
  return loaded;
}

export interface MarkedSheet {
  cells: Record<string, Cell>;
  /** The `reason` cell in every language. */
  reasons: string[];
  page: string;
}

/** `marked` is in the order of `submissions`. What is wrong with one of them is told in its row. */
export async function markSubmissions(
  files: FileStore,
  exercise: LoadedScenario,
  submissions: readonly Submission[],
  language: Language,
): Promise<{ scheme: MarkingScheme; marked: MarkedSheet[] }> {
  const title = titleOf(exercise);
  const marked: MarkedSheet[] = [];
  let mostRows = 0;
  for (let seed = 1; seed <= SEEDS_FOR_COLUMNS; seed++) {
    mostRows = Math.max(mostRows, sheetsOf(files, exercise, seed)[0]?.sheet.rows.length ?? 0);
  }
  for (const author of submissions) {
    const { variant, stored, doubts } = await findSheet(files, exercise, author);
    const answers = storedAnswers(variant.sheet, (key) => stored[key]);
    const handedIn = { author, ...variant, number: variant.seed, answers };
    const provisional =
      doubts.length > 0 ? word(message("sheets.provisional"), language) : undefined;
    const { cells, page, marks } = gradeSheet(title, handedIn, language, provisional);
    const status: Status = doubts.length > 0 ? "needs review" : "graded";
    const reasonIn = (each: Language): string =>
      [...doubts.map((doubt) => describeProblemIn(each, doubt)), reasonOf(marks, each)]
        .join(" ")
        .trim();
    marked.push({
      cells: { ...cells, status, reason: reasonIn(language) },
      reasons: LANGUAGES.map(reasonIn),
      page,
    });
    mostRows = Math.max(mostRows, variant.sheet.rows.length);
  }
  return { scheme: examScheme(title, mostRows), marked };
}

export const titleOf = ({ title, lab, file }: LoadedScenario): MarkingScheme["title"] =>
  title ?? { en: lab ?? basename(file, extname(file)) };

interface FoundSheet {
  variant: Variant;
  /** The texts of all their answers, by key. */
  stored: Record<string, string>;
  /** Why the teacher must look before the points count. */
  doubts: Problem[];
}

async function findSheet(
  files: FileStore,
  exercise: LoadedScenario,
  submission: Submission,
): Promise<FoundSheet> {
  const teachers = variantOf(exercise);
  try {
    const contents = await filesIn(await submission.entries());
    const { folder, stored } = await readAnswers(contents);
    const seed = (await seedIn(files, contents, folder, exercise.file)) ?? teachers.seed;
    const sheets = [seed, teachers.seed].flatMap((each) => sheetsOf(files, exercise, each));
    const answered = answersBySheet(stored);
    const rowsOf = ({ sheet }: Variant): number => answered.get(sheet.id)?.size ?? 0;
    const variant = sheets.find((each) => rowsOf(each) > 0) ?? sheets[0] ?? teachers;
    const mostAnswered = Math.max(0, ...[...answered.values()].map(({ size }) => size));
    const causes: Message[] = [];
    if (rowsOf(variant) === 0) {
      const lab = await otherLabThanExercise(exercise, contents);
      causes.push(...fromOtherLab(lab, false).map(({ text }) => text));
    }
    if (mostAnswered === 0) causes.push(message("sheets.noAnswers"));
    if (variant !== sheets[0]) causes.push(message("sheets.otherChoice"));
    const hasBlankRows = rowsOf(variant) < variant.sheet.rows.length;
    if (hasBlankRows && mostAnswered > rowsOf(variant)) causes.push(message("sheets.otherSheet"));
    return { variant, stored, doubts: causes.map((cause) => toProblem({ cause })) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const doubts = error.problems.slice(0, 1).map((each) => ({ ...each, remedy: undefined }));
    return { variant: teachers, stored: {}, doubts };
  }
}

/** Rejects with `InputError` unless the submission has one student's answers. */
async function readAnswers(
  contents: Contents,
): Promise<{ folder: string; stored: Record<string, string> }> {
  const found = answerFilesIn(contents);
  const [first] = found;
  if (!first) {
    const { unread } = contents;
    throw new InputError(unread.length > 0 ? unread : { cause: message("sheets.noAnswers") });
  }
  if (found.some(({ folder }) => folder !== first.folder)) {
    throw new InputError({ cause: message("sheets.severalAnswers") });
  }
  const text = await textOf(first.file);
  if (typeof text !== "string") throw text;
  const answers = answersFrom(text);
  if (answers.length === 0) throw new InputError({ cause: message("sheets.noAnswers") });
  return {
    folder: first.folder,
    stored: Object.fromEntries(answers.map((answer) => [answer.key, answer.text])),
  };
}

/** All that is taken from the student's scenario, so that an edit to its questions earns nothing. */
async function seedIn(
  files: FileStore,
  contents: Contents,
  folder: string,
  teachersFile: string,
): Promise<number | undefined> {
  // A site gives a lone exercise the name scenario.yaml.
  const [file] = [basename(teachersFile), SCENARIO_FILE].flatMap(
    (name) => contents.files.get(posix.join(folder, name.normalize())) ?? [],
  );
  const text = file?.kind === "file" && (await textOf(file));
  if (typeof text !== "string") return undefined;
  try {
    return parseScenario(files, text, teachersFile).scenario.seed;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** That variant with the teacher's params, and then with each other queue. None if it is refused. */
function sheetsOf(files: FileStore, { text, file }: LoadedScenario, seed: number): Variant[] {
  try {
    const drawn = parseScenario(files, text, file, { set: [`seed=${seed}`] });
    const others = drawn.exercises.flatMap(({ exercise }) => {
      const sheet = sheetOf(exercise, drawn.labels);
      return sheet ? { seed, exercise, sheet } : [];
    });
    return [variantOf(drawn), ...others];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
