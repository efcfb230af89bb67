// What a class on a lab serves: the dashboard on each bench, and a wall that watches their runs.
import {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from "express";
import { InputError } from "../../../sim/problem.js";
import * as json from "../../../sim/scenario/json-field.js";
import { parseInput } from "../../../sim/scenario/step.js";
import { parseMessage } from "../../../sim/session/protocol/schema.js";
import type { Session } from "../../../sim/session/session.js";
import { downloads } from "../../server/downloads.js";
import type { Bench } from "../benches/bench.js";
import type { Classroom } from "../benches/classroom.js";
import { targetsOf } from "../benches/metrics.js";
import type { WallMessage, WallResults } from "../protocol/messages.js";
import type { BenchLocals } from "./access.js";
import { archive } from "./archive.js";
import { page, type Service } from "./service.js";

const REQUESTS = { inject: json.strictObject({ step: json.record(json.anything) }) };

function sessionToExport({ res, params }: Request): Session {
  const { bench, role } = (res as Response).locals as BenchLocals<Bench>;
  return bench.sessionToExport(role, String(params.format));
}

const sendProblems: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof InputError) response.status(422).json({ problems: error.problems });
  else next(error);
};

export function labService(classroom: Classroom): Service {
  const { scenario } = classroom.lab.loaded;
  const sendWork: RequestHandler = (_request, response) => {
    const zip = Buffer.from(archive(classroom.benches));
    response.set("Cache-Control", "no-store").attachment("work.zip").send(zip);
  };
  return {
    roster: classroom,
    pages: {
      join: page("client", "class/join.html"),
      bench: Router()
        .use(downloads(sessionToExport), page("client", "index.html"))
        .use(sendProblems),
      wall: Router().get("/work.zip", sendWork).use(page("client", "class/wall.html")),
    },
    describeWall(common): WallMessage {
      const states = classroom.benches.flatMap(({ state }) => state ?? []);
      const benches = classroom.benches.map((bench) => bench.summarize());
      return { ...common, targets: targetsOf(scenario, states), benches };
    },
    handleWallRequest(body): Promise<WallResults["inject"]> {
      const { step } = parseMessage(REQUESTS, body);
      // An invalid step is one error for the teacher, not a result for each bench.
      parseInput(step, scenario);
      const inject = async (bench: Bench) => {
        const { number, name } = bench.student;
        return { number, name, reach: await bench.inject(step) };
      };
      return Promise.all(classroom.benches.map(inject));
    },
  };
}
