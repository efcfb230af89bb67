import type { WebSocket } from "ws";
import { message } from "../../../sim/messages/message.js";
import { InputError } from "../../../sim/problem.js";
import * as json from "../../../sim/scenario/json-field.js";
import { parseMessage } from "../../../sim/session/protocol/schema.js";
import type { Role } from "../benches/roster.js";
import { answerRequests, closeWithReason } from "../benches/sockets.js";
import type { AnswersMessage, ExamProgress, SheetMessage } from "../protocol/exam-messages.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import { RateLimit } from "../scheduler/rate-limit.js";
import type { Student } from "../storage/class-file.js";
import type { AnswerSheet } from "./answer-sheet.js";
import type { ExamLab } from "./exam-lab.js";

const REQUESTS = {
  answer: json.strictObject({
    row: json.string({ max: 100 }),
    text: json.string({ max: CLASS_LIMITS.commandLength }),
  }),
};

/** Each is a write to the disk. The burst is for a page that comes back with a whole sheet. */
const MESSAGES = { perSecond: 20, burst: 300 };
/** A page that reads nothing must not fill the server's memory. */
const MOST_UNSENT_BYTES = 1024 * 1024;

/** One student's place in an exam. It has no session and never sees the key, so it can leak neither. */
export class ExamBench {
  private readonly sockets = new Map<WebSocket, Role>();
  private readonly rate = new RateLimit(MESSAGES.perSecond, MESSAGES.burst, MESSAGES.perSecond);

  constructor(
    readonly student: Student,
    readonly answerSheet: AnswerSheet,
    private readonly lab: ExamLab,
    private readonly isOpen: () => boolean,
  ) {}

  accept(socket: WebSocket, role: Role): void {
    const crowded = this.connections(role) >= CLASS_LIMITS.connections;
    if (crowded) closeWithReason(socket, "crowded");
    else if (this.isWithinRate(socket)) this.attach(socket, role);
  }

  summarize(): ExamProgress {
    const { number, name } = this.student;
    const { answeredRows, variant } = this.answerSheet;
    const present = this.connections("student") > 0;
    return { number, name, present, answered: answeredRows, rows: variant.sheet.rows.length };
  }

  /** Tells every page the answers, and whether they can still change. */
  publish(): void {
    const [answers, closed] = [this.answerSheet.texts, !this.isOpen()];
    for (const [socket, role] of this.sockets) {
      send(socket, { type: "answers", answers, closed, editable: !closed && role === "student" });
    }
  }

  close(why?: "removed"): void {
    if (why) for (const socket of this.sockets.keys()) closeWithReason(socket, why);
  }

  private attach(socket: WebSocket, role: Role): void {
    this.sockets.set(socket, role);
    socket.on("close", () => this.sockets.delete(socket));
    const count = (): boolean => this.isWithinRate(socket);
    socket.on("message", count).on("ping", count).on("pong", count);
    answerRequests(socket, (body) => this.write(parseMessage(REQUESTS, body), role));

    const { title } = this.lab;
    const { name, number } = this.student;
    const { sheet } = this.answerSheet.variant;
    send(socket, { type: "sheet", title, name, number, sheet });
    this.publish();
  }

  private write({ row: id, text }: { row: string; text: string }, role: Role): null {
    if (role === "teacher") throw new InputError({ cause: message("server.onlyStudent") });
    if (!this.isOpen()) throw new InputError({ cause: message("server.examClosed") });
    const row = this.answerSheet.variant.sheet.rows.find((each) => each.id === id);
    if (!row) throw new InputError({ cause: message("server.noRow", { id: JSON.stringify(id) }) });
    try {
      this.answerSheet.write(row, text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The message has a path on the teacher's computer.
      console.error(error.message);
      throw new InputError({ cause: message("server.answerNotStored") });
    }
    this.publish();
    return null;
  }

  /** Counts one message or connection, and closes the socket if that is too many. */
  private isWithinRate(socket: WebSocket): boolean {
    this.rate.spend(1);
    const within = this.rate.balance >= 0;
    if (!within) closeWithReason(socket, "flood");
    return within;
  }

  private connections(role: Role): number {
    return [...this.sockets.values()].filter((each) => each === role).length;
  }
}

function send(socket: WebSocket, message: SheetMessage | AnswersMessage): void {
  if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(message));
}
