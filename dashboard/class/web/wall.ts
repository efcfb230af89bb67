import type { WebSocket } from "ws";
import { InputError } from "../../../sim/problem.js";
import * as json from "../../../sim/scenario/json-field.js";
import { parseInput } from "../../../sim/scenario/step.js";
import { problemsOf } from "../../../sim/session/protocol/request-error.js";
import { openEnvelope, parseMessage } from "../../../sim/session/protocol/schema.js";
import type { Bench } from "../benches/bench.js";
import type { Classroom } from "../benches/classroom.js";
import { targetsOf } from "../benches/metrics.js";
import type { WallRequest, WallResults, WallServerMessage } from "../protocol/messages.js";

const UPDATE_EVERY_MS = 500;

const oneBench = json.strictObject({ number: json.number({ whole: true }) });
const REQUESTS = {
  inject: json.strictObject({ step: json.record(json.anything) }),
  links: oneBench,
  remove: oneBench,
  admit: json.strictObject({ open: json.boolean }),
};

/** One connection from the teacher's wall. `baseUrls` gives the addresses that students use. */
export function serveWall(socket: WebSocket, classroom: Classroom, baseUrls: () => string[]): void {
  const { lab, folder, options } = classroom;
  const send = (message: WallServerMessage): void => socket.send(JSON.stringify(message));
  const linksTo = (path: string): string[] => baseUrls().map((base) => base + path);

  function update(): void {
    if (socket.bufferedAmount > 0) return;
    const states = classroom.benches.flatMap(({ state }) => state ?? []);
    send({
      type: "wall",
      title: lab.title,
      joinLinks: linksTo(`join/${folder.contents.joinCode}/`),
      open: folder.contents.open,
      mostBenches: options.mostBenches,
      targets: targetsOf(lab.loaded.scenario, states),
      benches: classroom.benches.map((bench) => bench.summarize()),
    });
  }

  async function handle(request: WallRequest): Promise<WallResults[keyof WallResults]> {
    if (request.type === "inject") {
      // An invalid step is one error for the teacher, not a result for each bench.
      parseInput(request.step, lab.loaded.scenario);
      const inject = async (bench: Bench) => {
        const { number, name } = bench.student;
        return { number, name, reach: await bench.inject(request.step) };
      };
      return Promise.all(classroom.benches.map(inject));
    }
    if (request.type === "admit") {
      folder.setOpen(request.open);
      return null;
    }
    const bench = classroom.byNumber(request.number);
    if (!bench) throw new InputError({ cause: `there is no bench ${request.number}` });
    if (request.type === "links") return linksTo(`bench/${bench.student.token}/`);
    classroom.remove(bench);
    return null;
  }

  socket.on("message", async (data) => {
    let id: number | undefined;
    try {
      const envelope = openEnvelope(data.toString());
      id = envelope.id;
      const result = await handle(parseMessage(REQUESTS, envelope.body));
      update();
      if (id !== undefined) send({ type: "reply", id, result });
    } catch (error) {
      const { message, problems } = new InputError(problemsOf(error));
      send({ type: "error", id, code: "invalid", message, problems });
    }
  });
  const timer = setInterval(update, UPDATE_EVERY_MS);
  socket.on("close", () => clearInterval(timer));
  update();
}
