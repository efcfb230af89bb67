import { inEveryLanguage, message } from "../../../sim/messages/message.js";
import { type RunningServer, startServer } from "../../server/http.js";
import type { Classroom } from "../benches/classroom.js";
import { Exam } from "../exam/exam.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import { isOwn, type Listening, studentBaseUrls, teacherBaseUrl } from "./addresses.js";
import { examService } from "./exam-service.js";
import { labService } from "./lab-service.js";
import { classRoutes } from "./routes.js";
import { classUpgrades } from "./upgrades.js";

/** A browser opens up to six connections for a page's files, besides its WebSockets. */
const CONNECTIONS_FOR_A_BENCH = 32;

interface ClassSite extends RunningServer {
  joinLinks: string[];
  teacherLink: string;
}

/** Serves a class or an exam. Closing the site does not close that. */
export async function openClassSite(room: Classroom | Exam, wanted: Listening): Promise<ClassSite> {
  const service = room instanceof Exam ? examService(room) : labService(room);
  const listening = { ...wanted };
  const server = await startServer({
    ...wanted,
    isOwn: (request) => isOwn(request, listening),
    foreignText: inEveryLanguage(message("server.onlyOwnAddress")),
    routes: classRoutes(service, listening),
    upgrade: classUpgrades(service, () => studentBaseUrls(listening)),
    maxMessageBytes: CLASS_LIMITS.messageBytes,
    maxConnections: CONNECTIONS_FOR_A_BENCH * (room.options.mostBenches + 8),
    timeouts: { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 5000 },
  });
  listening.port = server.port;
  const { joinCode, teacherToken } = room.folder.contents;
  return {
    ...server,
    joinLinks: studentBaseUrls(listening).map((base) => `${base}join/${joinCode}/`),
    teacherLink: `${teacherBaseUrl(listening)}wall/${teacherToken}`,
  };
}
