import { join } from "node:path";
import type { Language } from "../../../sim/exports/html/words.js";
import type { LmsGradebook } from "../../../sim/grading/lms/read.js";
import type { Message } from "../../../sim/messages/message.js";
import type { Published } from "../../../sim/platform/node/grading/grades-folder.js";
import type { Words } from "../../../sim/scenario/presentation.js";
import { sameAnswersWarning } from "../../../sim/sheet/variety.js";
import { type ClassOptions, Roster } from "../benches/roster.js";
import type { ExamStatus } from "../protocol/exam-messages.js";
import type { Student } from "../storage/class-file.js";
import { AnswerSheet } from "./answer-sheet.js";
import { ExamBench } from "./exam-bench.js";
import type { ExamLab } from "./exam-lab.js";
import { writeMarks } from "./marks.js";

export interface ExamOptions extends ClassOptions {
  /** Called at each closing too, since the teacher may have downloaded a newer file. */
  readLms?(title: Words): LmsGradebook | undefined;
  onMarked?(published: Published, lms?: LmsGradebook): void;
}

/** One exercise, and everybody's variant of it. It knows nothing of HTTP. */
export class Exam extends Roster<ExamBench> {
  /** If some benches' variants have the same answers. */
  readonly variantsWarning: Message | undefined;
  private readonly mostRows: number;

  /** Throws `InputError` if the folder cannot be used, or if any bench's variant is faulty. */
  constructor(
    override readonly lab: ExamLab,
    override readonly options: ExamOptions,
  ) {
    // Now, and not when the student who draws a faulty one is already in the room.
    const variants = Array.from({ length: options.mostBenches }, (_, at) => lab.variant(at + 1));
    options.readLms?.(lab.title);
    super(lab, options);
    this.variantsWarning = sameAnswersWarning(variants);
    this.mostRows = Math.max(...variants.map(({ sheet }) => sheet.rows.length));
    this.restoreBenches();
  }

  get status(): ExamStatus {
    return this.folder.contents.exam ?? "open";
  }

  override get admits(): boolean {
    return super.admits && this.status === "open";
  }

  get gradesFolder(): string {
    return join(this.folder.path, "grades");
  }

  /** The students whose sheet came from the teacher's file before it was last changed. */
  get changedFor(): Student[] {
    const isEarlier = ({ student, answerSheet }: ExamBench): boolean =>
      answerSheet.variant.sheet.id !== this.lab.variant(student.number).sheet.id;
    return this.benches.filter(isEarlier).map(({ student }) => student);
  }

  /** Throws `InputError`. If only the marks could not be written, the exam is closed all the same. */
  closeAndMark(language: Language): void {
    this.setStatus("closed");
    const { lab, benches, gradesFolder, mostRows } = this;
    const lms = this.options.readLms?.(lab.title);
    const marked = writeMarks({
      title: lab.title,
      benches,
      out: gradesFolder,
      mostRows,
      language,
      lms,
    });
    this.setStatus("marked");
    this.options.onMarked?.(marked, lms);
  }

  reopen(): void {
    this.setStatus("open");
  }

  protected makeBench(student: Student): ExamBench {
    const answerSheet = new AnswerSheet(this.folder.folderOf(student));
    return new ExamBench(student, answerSheet, this.lab, () => this.status === "open");
  }

  private setStatus(status: ExamStatus): void {
    this.folder.setExamStatus(status);
    for (const bench of this.benches) bench.publish();
  }
}
