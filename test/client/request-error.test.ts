import { expect, onTestFinished, test, vi } from "vitest";
import {
  connect,
  RequestError,
  requestError,
  tryRequest,
} from "../../dashboard/client/state/connection.js";

test("an error outlasts a request made before it, and not one made after it", async () => {
  const socket = Object.assign(new EventTarget(), { readyState: 1, send: vi.fn() });
  vi.stubGlobal("WebSocket", { OPEN: 1 });
  vi.stubGlobal("window", { irqlabSite: { openSocket: () => socket } });
  onTestFinished(() => void vi.unstubAllGlobals());
  connect();
  const succeed = (pending) => {
    const { id } = JSON.parse(socket.send.mock.lastCall[0]);
    const data = JSON.stringify({ type: "reply", id, result: {} });
    socket.dispatchEvent(new MessageEvent("message", { data }));
    return pending;
  };

  const slow = tryRequest("labs", {});
  const error = new RequestError("invalid");
  requestError.value = error;
  await succeed(slow);
  expect(requestError.value).toBe(error);
  await succeed(tryRequest("labs", {}));
  expect(requestError.value).toBeNull();
});
