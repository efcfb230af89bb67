// dist/engine.js starts here. It is evaluated in an empty realm, which it takes over.
import { LocalBoard } from "./board/local-board.js";
import { runEngineJob } from "./jobs.js";
import type { Engine } from "./port.js";
import { prepareRealm } from "./runtime.js";

prepareRealm();

const engine: Engine = (jobJson, port) =>
  runEngineJob(jobJson, {
    poll: port.poll,
    send: port.send,
    openBoard: (job, listener) => new LocalBoard(job, listener, port),
  });

export default engine;
