import { basename, dirname, extname, join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import type { Classroom } from "../../dashboard/class/benches/classroom.js";
import type { Exam } from "../../dashboard/class/exam/exam.js";
import { CLASSES_FOLDER } from "../../sim/lab/lab-files.js";
import { InputError } from "../../sim/problem.js";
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
    .description("give each student a bench of their own, and the teacher a wall of them all")
    .argument("<lab>", "a lab's name, a scenario file, or its folder")
    .option("--exam", "give each student only their own variant of an exercise, to be marked")
    .option(
      "--host <address>",
      "where to listen; 0.0.0.0 lets the network in",
      parseHost,
      "127.0.0.1",
    )
    .addOption(portOption())
    .option("--public-url <url>", "the address at which a proxy serves the class", parsePublicUrl)
    .option("--dir <folder>", `where the class's work is kept (default: ${CLASSES_FOLDER}/LAB)`)
    .option("--benches <count>", "the most students that may join", countFrom(1), 40)
    .addOption(gradebookOption())
    .addOption(assignmentOption())
    .action(teach);
}

function parseHost(typed: string): string {
  // Node would take an empty one to mean every network.
  if (/^[\w.-]+$|^[\da-f.:]*:[\da-f.:]*:[\da-f.:]*$/i.test(typed)) return typed;
  throw new InvalidArgumentError("Give an address or a name with no port, such as 0.0.0.0.");
}

function parsePublicUrl(typed: string): URL {
  if (/^https?:\/\/[^?#@]+$/i.test(typed) && URL.canParse(typed)) {
    return new URL(typed.replace(/\/*$/, "/"));
  }
  throw new InvalidArgumentError("Give a whole address, such as https://example.edu/irqlab/.");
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
  for (const warning of lab.warnings) print(`${new InputError(warning).message}\n`, "yellow");
  if (lab.keptBack.length > 0) {
    print(`Students do not get ${lab.keptBack.join(", ")}.`, "yellow");
    print("In a lab with a teacher/ folder, they get every source and scenario outside it.\n");
  }
  if (lab.loaded.scenario.exercise) {
    print(
      "Students can play this exercise and see its answers. To hide them, add --exam.\n",
      "yellow",
    );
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
      cause: "Only an exam fills in a gradebook as it closes.",
      remedy: "Add --exam, or give --gradebook to irqlab grade afterwards.",
    });
  }
  const listening = { host, port, publicUrl };
  const room = await (exam ? openExam : openClass)(name, options);
  try {
    const site = await openClassSite(room, listening);
    const ended = interrupted();
    const { length } = room.benches;
    const doing = exam ? `giving the exam ${name}` : `teaching ${name}`;
    print(`irqlab is ${doing}${length > 0 ? `, to ${length} who joined earlier` : ""}.\n`);
    if (listening.publicUrl) print(`Your proxy must pass requests on to port ${site.port}.\n`);
    print("Students join at:");
    for (const link of site.joinLinks) print(`  ${link}`, "bold");
    if (site.joinLinks.every((link) => isLoopback(new URL(link).hostname))) {
      const remedy = isLoopback(listening.host)
        ? "To let others in, add --host 0.0.0.0."
        : "It seems to be on no network.";
      print(`  Only this computer can open that. ${remedy}`, "yellow");
    }
    print("\nYour wall is at this link. Keep it secret, and off the projector:");
    print(`  ${site.teacherLink}`, "bold");
    print(`\nThe students' work is kept in ${room.folder.path}\nPress Ctrl+C to stop.`);
    await ended;
    await site.close();
  } finally {
    room.close();
  }
}
