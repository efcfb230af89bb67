// The process around the engine's thread. Firmware that exhausts the heap can abort all of Node,
// whatever limits a thread has, so it must not share a process with a command or a server.
import type { ToWorker } from "./link.js";
import { startWorker } from "./watched-worker.js";

const worker = startWorker((message, delivered) => process.send?.(message, delivered));
process.on("message", (message: ToWorker) => worker.send(message));
// An orderly exit would wait for a thread that may be deep in a built-in.
const die = (): boolean => process.kill(process.pid, "SIGKILL");
process.on("disconnect", die);
if (!process.connected) die();
// Ctrl-C reaches the whole process group. It is for the parent to act on.
process.on("SIGINT", () => {});
