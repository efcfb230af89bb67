// A class of boiler benches, alone and then beside three that misbehave.
// Usage: node test/bench/class.bench.mjs [benches] [seconds for each part]
import { withClass } from "./classroom.mjs";

const [benches = 30, seconds = 15] = process.argv.slice(2).map(Number);

const MISBEHAVIOUR = {
  spin: "export default function main() { for (let i = 1; ; i = (i * 5) % 1_000_003); }",
  "eat memory":
    "export default function main() { for (const all = []; ; ) all.push(new Array(1e4).fill(0)); }",
};

/** At full speed, and restarted whenever a limit has stopped it. */
async function misbehave(student, text) {
  const base = student.last.files.files.find(({ name }) => name === "main.ts").revision;
  student.send({ type: "save", id: 1, name: "main.ts", text, base });
  student.send({ type: "speed", speed: "max" });
  await student.next("reply");
  setInterval(() => {
    if (student.last.problems.problems.length > 0) student.send({ type: "restart" });
  }, 500).unref();
}

await withClass({ lab: "boiler", button: "mode", benches, seconds }, async ({ join, measure }) => {
  const students = await join(benches);
  await measure(`${benches} boiler benches`, students);
  if (benches <= 3) return;
  for (const [what, text] of Object.entries(MISBEHAVIOUR)) {
    await Promise.all(students.slice(0, 3).map((student) => misbehave(student, text)));
    await measure(`The others, while 3 ${what}`, students.slice(3));
  }
});
