// A server that is started again opens its first scenario. The page reopens what was open before.
import type { BenchMessage } from "../../../sim/session/protocol/messages.js";
import { onMessage, tryRequest } from "./connection.js";

let last: BenchMessage | undefined;

onMessage("bench", (bench) => {
  const isRestarted = bench.opened.length === 0 && bench.startId === last?.startId;
  const requests = (isRestarted && last?.opened) || [];
  last = bench;
  for (const which of requests) void tryRequest("open", which);
});
