// Handles the messages in protocol/work-messages.ts. Those that write do so before their first `await`.
import { encodeBase64 } from "../../files/base64.js";
import { unnamedZip } from "../../lab/work-manifest.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import type { WorkRequests, WorkResults } from "../protocol/work-messages.js";
import type { Session } from "../session.js";
import { SharedFolder } from "./shared-folder.js";
import { openShared, share } from "./sharing.js";
import { labOf } from "./site-scenarios.js";
import type { SiteWork } from "./site-work.js";
import { ownPath } from "./work-records.js";

type WorkRequest = keyof WorkRequests;

export const CHANGES_WORK: WorkRequest[] = [
  "openWork",
  "restoreWork",
  "deleteWork",
  "startAgain",
  "updateStarter",
  "leaveShared",
];

function workOf(session: Session): SiteWork {
  if (session.options.work) return session.options.work;
  throw new InputError({ cause: message("work.onlyOnSite") });
}

const openLab = (session: Session): string => labOf(session.project.folder);

/** Leaves any shared run, and shows the student's own work on that lab. */
function showOwn(session: Session, lab: string): Promise<void> {
  workOf(session).scenarios.shared = null;
  const { project } = session;
  // A further scenario of the same lab, such as "boiler/busy", stays open.
  return session.open({ lab: (lab === openLab(session) && project.lab) || lab });
}

export const WORK_HANDLERS = {
  downloadWork({ saved }, session): WorkResults["downloadWork"] {
    const { lab, bytes } = workOf(session).zip(saved ?? ownPath(openLab(session)));
    return { name: unnamedZip(lab), base64: encodeBase64(bytes) };
  },
  openWork({ lab, ...zipped }, session) {
    workOf(session).openZipped(lab, zipped);
    return showOwn(session, lab);
  },
  restoreWork({ lab, saved }, session) {
    workOf(session).restore(lab, saved);
    return showOwn(session, lab);
  },
  deleteWork({ saved }, session) {
    workOf(session).delete(saved);
    void session.publishFiles();
  },
  startAgain(_, session) {
    workOf(session).startAgain(openLab(session));
    return showOwn(session, openLab(session));
  },
  async updateStarter({ name, take }, session) {
    workOf(session).updateStarter(openLab(session), name, take);
    if (take) await showOwn(session, openLab(session));
    else void session.publishFiles();
  },
  share: (_, session) => share(session, workOf(session)),
  openShared: ({ fragment }, session) => openShared(session, workOf(session), fragment),
  async leaveShared({ keep }, session) {
    const work = workOf(session);
    const { folder: shared } = session.project;
    if (!(shared instanceof SharedFolder)) return;
    if (keep) {
      work.keepShared(shared.lab, shared.path);
      work.delete(shared.editsPath);
    }
    await showOwn(session, shared.lab);
  },
} satisfies { [T in WorkRequest]: (request: WorkRequests[T], session: Session) => unknown };
