export type * from "../hal/hal.js";
