// The thread in which the engine runs on V8.
import { getHeapStatistics } from "node:v8";
import { openRealm } from "./realm.js";
import { serveTasks } from "./tasks.js";

const engine = openRealm();
await serveTasks(
  () => engine,
  () => getHeapStatistics().external_memory,
);
