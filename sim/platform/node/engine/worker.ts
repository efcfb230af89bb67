// The thread in which the engine runs on V8.
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { forbidCodeFromText } from "../../../engine/language/no-eval.js";
import { openRealm } from "./realm.js";
import { serveJobs } from "./thread-loop.js";

// An interrupt passes through more small methods than V8 inlines by default. This is set here and
// not at launch, where a V8 flag would make Node compile its own modules afresh.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=2500");

// If an object of this realm ever reached firmware, it must not lead on to `process`.
forbidCodeFromText();

const engine = openRealm();
await serveJobs(
  () => engine,
  () => getHeapStatistics().external_memory,
);
