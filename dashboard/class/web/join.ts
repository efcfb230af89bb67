// What the join page asks. A browser knows its benches only by cookies, which no script can read.
import express, { type Request, type Router } from "express";
import { InputError } from "../../../sim/problem.js";
import type { Roster } from "../benches/roster.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import type { JoinAnswer, JoinError, JoinedBench } from "../protocol/messages.js";
import type { Student } from "../storage/class-file.js";
import type { Listening } from "./addresses.js";
import { benchCookie, cookieOptions, hasCookie } from "./cookies.js";

const DAY_MS = 24 * 3_600_000;

const linkOf = ({ token }: Student): string => `../../bench/${token}/`;

/** Its paths are relative to the join link. */
export function joinRoutes(roster: Roster, listening: Listening): Router {
  const { folder } = roster;
  const options = cookieOptions(listening);

  const joinedFrom = (request: Request): Student[] =>
    [...folder.contents.students, ...folder.contents.removed].filter((student) =>
      hasCookie(request, benchCookie(student)),
    );
  const chosenIn = (request: Request): Student | undefined =>
    joinedFrom(request).find(({ number }) => String(number) === request.query.bench);
  const isRemoved = (number: number): boolean => !roster.byNumber(number);

  const enrol = (name: unknown): Student | JoinError => {
    try {
      const bench = roster.join(name);
      return typeof bench === "string" ? bench : bench.student;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
      return "storage";
    }
  };

  return express
    .Router()
    .get("/title", (_request, response) => void response.json(roster.lab.title))
    .get("/benches", (request, response) => {
      const benches = joinedFrom(request).map(
        ({ number, name }): JoinedBench => ({ number, name, removed: isRemoved(number) }),
      );
      response.set("Cache-Control", "no-store").json(benches);
    })
    .post("/", express.json({ limit: "2kb" }), (request, response) => {
      const student = enrol(request.body?.name);
      if (typeof student === "string") {
        response.status(409).json({ refused: student } satisfies JoinAnswer);
        return;
      }
      const { name, value } = benchCookie(student);
      const lasting = request.body.remember === true && {
        maxAge: CLASS_LIMITS.rememberedDays * DAY_MS,
      };
      response.cookie(name, value, { ...options, ...lasting });
      const answer: JoinAnswer = { name: student.name, bench: linkOf(student) };
      response.status(201).json(answer);
    })
    .get("/continue", (request, response) => {
      const student = chosenIn(request);
      // The page that offered it may be old. A new one says that the bench was removed.
      response.redirect(student && !isRemoved(student.number) ? linkOf(student) : "./");
    })
    .post("/leave", (request, response) => {
      const student = chosenIn(request);
      if (student) response.clearCookie(benchCookie(student).name, options);
      response.sendStatus(204);
    });
}
