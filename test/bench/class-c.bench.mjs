// A class in C: everyone presses Run within 10 s, alone and then beside sources that never finish compiling.
// Usage: node test/bench/class-c.bench.mjs [benches] [seconds for each part]
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { withClass } from "./classroom.mjs";
import { median } from "./timing.mjs";

const [benches = 30, seconds = 15] = process.argv.slice(2).map(Number);
const LAB = "lab1-wiring-c";
const SPREAD_MS = 10_000;
const SOLUTION = readFileSync(
  new URL(`../../firmware/labs/${LAB}/teacher/solution/main.c`, import.meta.url),
  "utf8",
);

const levels = (body) =>
  Array.from({ length: 40 }, (_, n) => `#define M${n + 1}(x) ${body(`M${n}`)}`).join("\n");
const BOMBS = {
  time: `#define M0(x)\n${levels((inner) => `${inner}(x) ${inner}(x)`)}\nM40(x)`,
  memory: `#define GLUE(a, b) a##b\n#define JOIN(a, b) GLUE(a, b)\n#define M0(x) x\n${levels((inner) => `${inner}(JOIN(x, x))`)}\nint M40(x);`,
};

function save(student, text) {
  const base = student.last.files.files.find(({ name }) => name === "main.c").revision;
  student.send({ type: "save", id: 1, name: "main.c", text, base });
}

let edits = 0;

/** Each runs a text of its own. It is served when the mark that only that text makes comes back. */
async function allPressRun(title, students) {
  const waits = await Promise.all(
    students.map(async (student, index) => {
      await sleep((SPREAD_MS * index) / students.length);
      const mark = `edit ${++edits}`;
      const start = performance.now();
      save(student, SOLUTION.replace("  set_up_pins();", `  hal_mark("${mark}");\n$&`));
      await student.next("state", ({ marks }) => marks.some(({ text }) => text === mark));
      return (performance.now() - start) / 1000;
    }),
  );
  console.log(
    `${title}: served after ${median(waits).toFixed(1)} s, and ${Math.max(...waits).toFixed(1)} s at worst`,
  );
}

await withClass(
  { lab: LAB, button: "button", benches, seconds },
  async ({ join, measure, peakMb }) => {
    const students = await join(benches);
    await allPressRun(`${benches} press Run`, students);
    await measure("Running", students);

    const others = students.slice(2);
    const refusals = Object.entries(BOMBS).map(async ([kind, text], index) => {
      const start = performance.now();
      save(students[index], text);
      const { problems } = await students[index].next(
        "problems",
        (told) => told.problems.length > 0,
      );
      console.log(
        `The ${kind} bomb, after ${((performance.now() - start) / 1000).toFixed(1)} s: ${problems[0].cause}`,
      );
    });
    await allPressRun("The others press Run, beside two macro bombs", others);
    await measure("Running", others);
    await Promise.all(refusals);
    console.log(`The server's peak: ${peakMb().toFixed(0)} MB`);
  },
);
