import { type RunningServer, startServer } from "../../server/http.js";
import type { Classroom } from "../benches/classroom.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import { isOwn, type Listening, studentBaseUrls, teacherBaseUrl } from "./addresses.js";
import { classRoutes } from "./routes.js";
import { classUpgrades } from "./upgrades.js";

/** A browser opens up to six connections for a page's files, besides its WebSockets. */
const CONNECTIONS_FOR_A_BENCH = 32;
const FOREIGN = `irqlab answers only its own pages, at the address that it printed.
Behind a proxy, or under another name, start it with --public-url.
`;

interface ClassSite extends RunningServer {
  joinLinks: string[];
  teacherLink: string;
}

/** Serves a class. Closing the site does not close the classroom. */
export async function openClassSite(classroom: Classroom, wanted: Listening): Promise<ClassSite> {
  const listening = { ...wanted };
  const server = await startServer({
    ...wanted,
    isOwn: (request) => isOwn(request, listening),
    foreignText: FOREIGN,
    routes: classRoutes(classroom, listening),
    upgrade: classUpgrades(classroom, () => studentBaseUrls(listening)),
    maxMessageBytes: CLASS_LIMITS.messageBytes,
    maxConnections: CONNECTIONS_FOR_A_BENCH * (classroom.options.mostBenches + 8),
    timeouts: { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 5000 },
  });
  listening.port = server.port;
  const { joinCode, teacherToken } = classroom.folder.contents;
  return {
    ...server,
    joinLinks: studentBaseUrls(listening).map((base) => `${base}join/${joinCode}/`),
    teacherLink: `${teacherBaseUrl(listening)}wall/${teacherToken}`,
  };
}
