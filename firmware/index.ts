// What firmware gets from `import … from "irqlab"`.
export type * from "../hal/hal.js";
export { BufferedSerial, type BufferedSerialOptions } from "./events/buffered-serial.js";
export { DirectCalls } from "./events/direct-calls.js";
export { EventQueue, type QueuedEvent } from "./events/event-queue.js";
export type { EventSink, Handlers } from "./events/handlers.js";
export { type LoopOptions, runLoop, runOnce } from "./events/loop.js";
export type { QueueOptions } from "./events/queue-options.js";
export { SoftwareTimers, type SoftwareTimersOptions } from "./events/software-timers.js";
export type * from "./part.js";
export { Looper, type LooperOptions } from "./runtimes/looper.js";
export { NodeLoop, type NodeLoopOptions } from "./runtimes/node-loop.js";
