// The process around the V8 engine's thread. Firmware that exhausts the heap can abort all of Node,
// whatever limits a thread has, so it must not share a process with a command or a server.
import { MEMORY_LIMIT_MB } from "../../../../hal/mcu/halt.js";
import { STUCK_SECONDS } from "../../../host/limits.js";
import { Thread } from "./thread.js";

const WATCH_EVERY_MS = 50;
/** Room for Node itself, and for garbage that has yet to be collected. */
const RESIDENT_LIMIT_BYTES = (2 * MEMORY_LIMIT_MB + 128) << 20;

const thread = new Thread(
  "worker.js",
  {},
  { maxOldGenerationSizeMb: MEMORY_LIMIT_MB },
  (message) => new Promise((sent) => process.send?.(message, sent)),
);

// Processor time rather than the wall clock, so that a busy computer stops no healthy run.
let usageAtBeat = process.cpuUsage();
setInterval(() => {
  if (thread.closed) return;
  if (thread.isAlive()) usageAtBeat = process.cpuUsage();
  if (process.memoryUsage.rss() > RESIDENT_LIMIT_BYTES) thread.kill("memory");
  else if (process.cpuUsage(usageAtBeat).user > STUCK_SECONDS * 1e6) thread.kill("stuck");
}, WATCH_EVERY_MS);

process.on("message", thread.send);
// An orderly exit would wait for a thread that may be deep in a built-in.
const killSelf = (): boolean => process.kill(process.pid, "SIGKILL");
process.on("disconnect", killSelf);
if (!process.connected) killSelf();
// Ctrl-C reaches the whole process group. It is for the parent to act on.
process.on("SIGINT", () => {});
