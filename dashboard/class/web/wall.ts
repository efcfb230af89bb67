import type { WebSocket } from "ws";
import { z } from "zod";
import { InputError } from "../../../sim/problem.js";
import { parseInput } from "../../../sim/scenario/step.js";
import { problemsOf } from "../../../sim/session/protocol/request-error.js";
import { openEnvelope } from "../../../sim/session/protocol/schema.js";
import type { Desk } from "../benches/bench.js";
import type { Classroom } from "../benches/classroom.js";
import { targetsOf } from "../benches/metrics.js";
import type { WallRequest, WallResults, WallServerMessage } from "../protocol/messages.js";

const UPDATE_EVERY_MS = 500;

const REQUEST: z.ZodType<WallRequest> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("inject"), step: z.record(z.string(), z.unknown()) }),
  z.strictObject({ type: z.literal("links"), number: z.int() }),
  z.strictObject({ type: z.literal("remove"), number: z.int() }),
  z.strictObject({ type: z.literal("admit"), open: z.boolean() }),
]);

/** Shows the class to one of the teacher's pages, and obeys it. `bases` are the students'. */
export class Wall {
  constructor(
    private readonly socket: WebSocket,
    private readonly classroom: Classroom,
    private readonly bases: () => string[],
  ) {
    const timer = setInterval(() => this.show(), UPDATE_EVERY_MS);
    socket.on("close", () => clearInterval(timer));
    socket.on("message", (data) => this.receive(data.toString()));
    this.show();
  }

  private show(): void {
    if (this.socket.bufferedAmount > 0) return;
    const { lab, register, options, desks } = this.classroom;
    const { joinCode, open } = register.contents;
    this.send({
      type: "wall",
      title: lab.title,
      joinLinks: this.bases().map((base) => `${base}join/${joinCode}/`),
      open,
      mostBenches: options.mostBenches,
      targets: targetsOf(
        lab.loaded.scenario,
        desks.flatMap(({ state }) => state ?? []),
      ),
      benches: desks.map((desk) => desk.summarize()),
    });
  }

  private async receive(text: string): Promise<void> {
    let id: number | undefined;
    try {
      const envelope = openEnvelope(text);
      id = envelope.id;
      const { data, error } = REQUEST.safeParse(envelope.body);
      if (!data) throw new InputError({ cause: z.prettifyError(error) });
      const result = await this.obey(data);
      this.show();
      if (id !== undefined) this.send({ type: "reply", id, result });
    } catch (error) {
      const { message, problems } = new InputError(problemsOf(error));
      this.send({ type: "error", id, code: "invalid", message, problems });
    }
  }

  private async obey(request: WallRequest): Promise<WallResults[keyof WallResults]> {
    const { classroom } = this;
    switch (request.type) {
      case "inject": {
        // A step that is wrong in itself is the teacher's to mend, not a lack of each bench.
        parseInput(request.step, classroom.lab.loaded.scenario);
        const inject = async (desk: Desk) => {
          const { number, name } = desk.student;
          return { number, name, reach: await desk.inject(request.step) };
        };
        return Promise.all(classroom.desks.map(inject));
      }
      case "links": {
        const { token } = this.desk(request.number).student;
        return this.bases().map((base) => `${base}bench/${token}/`);
      }
      case "remove":
        classroom.remove(this.desk(request.number));
        return null;
      case "admit":
        classroom.register.setOpen(request.open);
        return null;
    }
  }

  private desk(number: number): Desk {
    const desk = this.classroom.byNumber(number);
    if (desk) return desk;
    throw new InputError({ cause: `there is no bench ${number}` });
  }

  private send(message: WallServerMessage): void {
    this.socket.send(JSON.stringify(message));
  }
}
