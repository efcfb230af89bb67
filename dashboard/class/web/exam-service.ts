// What an exam serves. Its pages are built apart from the dashboard, whose code can run an exercise.
import { type RequestHandler, Router } from "express";
import { LANGUAGES } from "../../../sim/exports/html/words.js";
import { inEveryLanguage, message } from "../../../sim/messages/message.js";
import * as json from "../../../sim/scenario/json-field.js";
import { zipOf } from "../../../sim/session/files/archive.js";
import { parseMessage } from "../../../sim/session/protocol/schema.js";
import type { Exam } from "../exam/exam.js";
import { readMarks } from "../exam/marks.js";
import type { ExamWallMessage } from "../protocol/exam-messages.js";
import { page, type Service } from "./service.js";

const REQUESTS = {
  close: json.strictObject({ language: json.oneOf(...LANGUAGES) }),
  reopen: json.strictObject({}),
};

export function examService(exam: Exam): Service {
  const sendMarks: RequestHandler = (_request, response) => {
    response.set("Cache-Control", "no-store");
    if (exam.status !== "marked")
      response
        .status(409)
        .type("text")
        .send(inEveryLanguage(message("server.examStillOpen")));
    else response.attachment("marks.zip").send(Buffer.from(zipOf(readMarks(exam.gradesFolder))));
  };
  return {
    roster: exam,
    pages: {
      join: page("exam", "class/join.html"),
      bench: page("exam", "exam/sheet.html"),
      wall: Router().get("/marks.zip", sendMarks).use(page("exam", "exam/wall.html")),
    },
    describeWall: (common): ExamWallMessage => ({
      ...common,
      exam: exam.status,
      benches: exam.benches.map((bench) => bench.summarize()),
    }),
    handleWallRequest(body) {
      const request = parseMessage(REQUESTS, body);
      if (request.type === "close") exam.closeAndMark(request.language);
      else exam.reopen();
      return null;
    },
  };
}
