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
export class Wall {
  constructor(
    private readonly socket: WebSocket,
    private readonly classroom: Classroom,
    private readonly baseUrls: () => string[],
  ) {
    const timer = setInterval(() => this.show(), UPDATE_EVERY_MS);
    socket.on("close", () => clearInterval(timer));
    socket.on("message", (data) => this.receive(data.toString()));
    this.show();
  }

  private show(): void {
    if (this.socket.bufferedAmount > 0) return;
    const { lab, folder, options, benches } = this.classroom;
    const { joinCode, open } = folder.contents;
    this.send({
      type: "wall",
      title: lab.title,
      joinLinks: this.baseUrls().map((base) => `${base}join/${joinCode}/`),
      open,
      mostBenches: options.mostBenches,
      targets: targetsOf(
        lab.loaded.scenario,
        benches.flatMap(({ state }) => state ?? []),
      ),
      benches: benches.map((bench) => bench.summarize()),
    });
  }

  private async receive(text: string): Promise<void> {
    let id: number | undefined;
    try {
      const envelope = openEnvelope(text);
      id = envelope.id;
      const result = await this.handle(parseMessage(REQUESTS, envelope.body));
      this.show();
      if (id !== undefined) this.send({ type: "reply", id, result });
    } catch (error) {
      const { message, problems } = new InputError(problemsOf(error));
      this.send({ type: "error", id, code: "invalid", message, problems });
    }
  }

  private async handle(request: WallRequest): Promise<WallResults[keyof WallResults]> {
    const { classroom } = this;
    switch (request.type) {
      case "inject": {
        // An invalid step is one error for the teacher, not a result for each bench.
        parseInput(request.step, classroom.lab.loaded.scenario);
        const inject = async (bench: Bench) => {
          const { number, name } = bench.student;
          return { number, name, reach: await bench.inject(request.step) };
        };
        return Promise.all(classroom.benches.map(inject));
      }
      case "links": {
        const { token } = this.bench(request.number).student;
        return this.baseUrls().map((base) => `${base}bench/${token}/`);
      }
      case "remove":
        classroom.remove(this.bench(request.number));
        return null;
      case "admit":
        classroom.folder.setOpen(request.open);
        return null;
    }
  }

  private bench(number: number): Bench {
    const bench = this.classroom.byNumber(number);
    if (bench) return bench;
    throw new InputError({ cause: `there is no bench ${number}` });
  }

  private send(message: WallServerMessage): void {
    this.socket.send(JSON.stringify(message));
  }
}
