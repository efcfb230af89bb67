// What firmware gets from `import … from "irqlab"`.
export type * from "../hal/hal.js";
export { DirectCalls } from "./direct-calls.js";
export { EventQueue, type QueuedEvent } from "./event-queue.js";
export type { EventSink, Handlers } from "./handlers.js";
export { type LoopOptions, runLoop, runOnce } from "./loop.js";
export type { QueueOptions } from "./queue-options.js";
