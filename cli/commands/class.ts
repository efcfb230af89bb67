import { basename, dirname, extname, join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import type { Classroom } from "../../dashboard/class/benches/classroom.js";
import type { Exam } from "../../dashboard/class/exam/exam.js";
import { CLASSES_FOLDER } from "../../sim/lab/lab-files.js";
import { message } from "../../sim/messages/message.js";
import { InputError } from "../../sim/problem.js";
import { phrase, sayProblem } from "../output/language.js";
import { print } from "../output/terminal.js";
import {
  assignmentOption,
  type GradebookOptions,
  gradebookOption,
  gradebookReader,
} from "./gradebook-options.js";
import { countFrom } from "./options.js";
import { interrupted, portOption } from "./serve.js";

interface ClassOptions extends GradebookOptions {
  port: number;
  host: string;
  publicUrl?: URL;
  dir?: string;
  benches: number;
  exam?: boolean;
}

export function addClass(program: Command): void {
  program
    .command("class")
    .description(phrase("help.class"))
    .argument("<lab>", phrase("help.classLab"))
    .option("--exam", phrase("help.exam"))
    .option("--host <address>", phrase("help.host"), parseHost, "127.0.0.1")
    .addOption(portOption())
    .option("--public-url <url>", phrase("help.publicUrl"), parsePublicUrl)
    .option("--dir <folder>", phrase("help.classDir", { folder: CLASSES_FOLDER }))
    .option("--benches <count>", phrase("help.benches"), countFrom(1), 40)
    .addOption(gradebookOption())
    .addOption(assignmentOption())
    .action(teach);
}

function parseHost(typed: string): string {
  // Node would take an empty one to mean every network.
  if (/^[\w.-]+$|^[\da-f.:]*:[\da-f.:]*:[\da-f.:]*$/i.test(typed)) return typed;
  throw new InvalidArgumentError(phrase("commands.badHost"));
}

function parsePublicUrl(typed: string): URL {
  if (/^https?:\/\/[^?#@]+$/i.test(typed) && URL.canParse(typed)) {
    return new URL(typed.replace(/\/*$/, "/"));
  }
  throw new InvalidArgumentError(phrase("commands.badUrl"));
}

/** "boiler-busy" for the lab boiler/busy, and "blink" for blink.yaml or blink/scenario.yaml. */
function shortName({ lab, file }: { lab?: string; file: string }): string {
  const stem = basename(file, extname(file));
  return lab?.replace("/", "-") ?? (stem === "scenario" ? basename(dirname(file)) : stem);
}

async function openClass(name: string, { dir, benches }: ClassOptions): Promise<Classroom> {
  const { Classroom } = await import("../../dashboard/class/benches/classroom.js");
  const { loadClassLab } = await import("../../dashboard/class/storage/lab.js");
  const lab = await loadClassLab(name);
  dir ??= join(CLASSES_FOLDER, shortName(lab.loaded));
  const classroom = new Classroom(lab, { dir, mostBenches: benches });
  for (const warning of lab.warnings) print(`${sayProblem(warning)}\n`, "yellow");
  if (lab.keptBack.length > 0) {
    print(phrase("commands.keptBack", { keptBack: lab.keptBack.join(", ") }), "yellow");
    print(phrase("commands.keptBackRemedy"));
  }
  if (lab.loaded.scenario.exercise) {
    print(phrase("commands.exerciseShowsAnswers"), "yellow");
  }
  return classroom;
}

async function openExam(name: string, { dir, benches, ...options }: ClassOptions): Promise<Exam> {
  const { Exam } = await import("../../dashboard/class/exam/exam.js");
  const { loadExamLab } = await import("../../dashboard/class/exam/exam-lab.js");
  const { printExamNotes, printMarks } = await import("../summaries/exam.js");
  const lab = loadExamLab(name);
  dir ??= join(CLASSES_FOLDER, `${shortName(lab.loaded)}-exam`);
  const readLms = await gradebookReader(options);
  const exam = new Exam(lab, { dir, mostBenches: benches, readLms, onMarked: printMarks });
  printExamNotes(exam);
  return exam;
}

async function teach(name: string, options: ClassOptions): Promise<void> {
  const { isLoopback } = await import("../../dashboard/class/web/addresses.js");
  const { openClassSite } = await import("../../dashboard/class/web/site.js");
  const { host, port, publicUrl, exam } = options;
  if (!exam && (options.gradebook ?? options.assignment) !== undefined) {
    throw new InputError({
      cause: message("commands.gradebookWithoutExam"),
      remedy: message("commands.gradebookWithoutExamRemedy"),
    });
  }
  const listening = { host, port, publicUrl };
  const room = await (exam ? openExam : openClass)(name, options);
  try {
    const site = await openClassSite(room, listening);
    const ended = interrupted();
    const { length } = room.benches;
    const doing = exam
      ? phrase("commands.givingExam", { name })
      : phrase("commands.teaching", { name });
    print(
      phrase("commands.classIsOpen", {
        doing,
        joined: length > 0 ? phrase("commands.joinedEarlier", { count: length }) : "",
      }),
    );
    if (listening.publicUrl) print(phrase("commands.proxy", { port: site.port }));
    print(phrase("commands.joinAt"));
    for (const link of site.joinLinks) print(`  ${link}`, "bold");
    if (site.joinLinks.every((link) => isLoopback(new URL(link).hostname))) {
      const remedy = isLoopback(listening.host)
        ? phrase("commands.letOthersIn")
        : phrase("commands.noNetwork");
      print(phrase("commands.onlyThisComputer", { remedy }), "yellow");
    }
    print(phrase("commands.wallLink"));
    print(`  ${site.teacherLink}`, "bold");
    print(phrase("commands.workKeptIn", { path: room.folder.path }));
    await ended;
    await site.close();
  } finally {
    room.close();
  }
}
