// What firmware gets from `import … from "irqlab"`.
export type * from "../hal/hal.js";
export { BufferedSerial, type BufferedSerialOptions } from "./buffered-serial.js";
export { DirectCalls } from "./direct-calls.js";
export { EventQueue, type QueuedEvent } from "./event-queue.js";
export type { EventSink, Handlers } from "./handlers.js";
export { type LoopOptions, runLoop, runOnce } from "./loop.js";
export { Looper, type LooperOptions } from "./looper.js";
export { NodeLoop, type NodeLoopOptions } from "./node-loop.js";
export type { QueueOptions } from "./queue-options.js";
export { SoftwareTimers, type SoftwareTimersOptions } from "./software-timers.js";
