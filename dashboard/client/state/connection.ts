import { batch, signal } from "@preact/signals";
import { coded, type Problem, type ShownProblem, toProblem } from "../../../sim/problem.js";
import type {
  ErrorCode,
  Requests,
  RequestType,
  Result,
  ServerMessage,
  Topics,
} from "../../../sim/session/protocol/messages.js";
import type { CloseReason } from "../../class/protocol/messages.js";
import type { Socket } from "./site-link.js";

const RETRY_MS = { first: 250, longest: 2000 };
const POLICY_VIOLATION = 1008;

export const connectionStatus = signal<"connecting" | "open" | "lost">("connecting");

/** Why a class's server closed the connection. Null again once a message arrives. */
export const closeReason = signal<CloseReason | null>(null);

/** Why a request failed: the server rejected it, or could not be reached. */
export class RequestError extends Error {
  readonly problems: Problem[];

  constructor(
    readonly code: ErrorCode | "offline",
    problems: ShownProblem[] = [],
  ) {
    super(problems[0]?.cause ?? code);
    this.problems = problems.map((problem) => toProblem(coded(problem)));
  }
}

type MessageOf<T> = Extract<ServerMessage, { type: T }>;

const listeners = new Set<(message: ServerMessage) => void>();
const pendingRequests = new Map<
  number,
  { resolve(result: unknown): void; reject(error: RequestError): void }
>();
const subscriptions = new Set<Topics>();
let socket: Socket | undefined;
let lastId = 0;

/** Calls `listener` with each message of that type, until the returned function is called. */
export function onMessage<T extends ServerMessage["type"]>(
  type: T,
  listener: (message: MessageOf<T>) => void,
): () => void {
  return onUntypedMessage(type, listener);
}

/** `onMessage`, for the teacher's wall, which has its own message types. */
export function onUntypedMessage<Message>(
  type: string,
  listener: (message: Message) => void,
): () => void {
  const filtered = (message: ServerMessage): void => {
    if (message.type === type) listener(message as Message);
  };
  listeners.add(filtered);
  return () => listeners.delete(filtered);
}

/** Resolves once the request has taken effect, or rejects with a `RequestError`. */
export function request<T extends RequestType>(type: T, fields: Requests[T]): Promise<Result<T>> {
  return requestUntyped(type, fields) as Promise<Result<T>>;
}

/** `request`, for the teacher's wall, which has its own request types. */
export function requestUntyped(type: string, fields: object): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new RequestError("offline");
    const id = ++lastId;
    pendingRequests.set(id, { resolve, reject });
    socket.send(JSON.stringify({ ...fields, type, id }));
  });
}

/** The error of the user's last request, until it is dismissed or a later request succeeds. */
export const requestError = signal<RequestError | null>(null);
const failedRequests = signal(0);

/**
 * For a component whose fields show the server's values. A browser changes a field by itself, and
 * only a re-render restores it when the server has rejected the change.
 */
export function rerenderOnRequestError(): void {
  void failedRequests.value;
}

/** Makes a request for the user. On failure it sets `requestError` and returns undefined. */
export async function tryRequest<T extends RequestType>(
  type: T,
  fields: Requests[T],
): Promise<Result<T> | undefined> {
  const earlier = requestError.peek();
  try {
    const result = await request(type, fields);
    // A slow request must not hide the error of something that the user did after it.
    if (requestError.peek() === earlier) requestError.value = null;
    return result;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    failedRequests.value++;
    // The page already says when it is offline.
    if (error.code !== "superseded" && error.code !== "offline") requestError.value = error;
    return undefined;
  }
}

function sendTopics(): void {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ type: "subscribe", topics: Object.assign({}, ...subscriptions) }));
}

/** Adds to the page's topics until the returned function is called. The latest `series` wins. */
export function subscribe(topics: Topics): () => void {
  const subscription = { ...topics };
  subscriptions.add(subscription);
  sendTopics();
  return () => {
    subscriptions.delete(subscription);
    sendTopics();
  };
}

function receive(message: ServerMessage): void {
  closeReason.value = null;
  if ((message.type === "reply" || message.type === "error") && message.id !== undefined) {
    const caller = pendingRequests.get(message.id);
    pendingRequests.delete(message.id);
    if (message.type === "reply") caller?.resolve(message.result);
    else caller?.reject(new RequestError(message.code, message.problems));
  } else {
    // One batch, so that no computed signal runs until every listener has had the message.
    batch(() => {
      for (const listener of listeners) listener(message);
    });
  }
}

/**
 * Relative to the page, which may be served under a prefix or behind a TLS proxy, and with the
 * token of the page's own address.
 */
function socketUrl(): URL {
  const url = new URL("ws", location.href);
  url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  const token = new URLSearchParams(location.search).get("token");
  if (token) url.searchParams.set("token", token);
  return url;
}

export function connect(retryMs = RETRY_MS.first): void {
  socket = window.irqlabSite?.openSocket() ?? new WebSocket(socketUrl());
  socket.addEventListener("message", ({ data }) => receive(JSON.parse(data)));
  socket.addEventListener("open", () => {
    if (subscriptions.size > 0) sendTopics();
    connectionStatus.value = "open";
  });
  socket.addEventListener("close", ({ code, reason }) => {
    if (code === POLICY_VIOLATION) closeReason.value = reason as CloseReason;
    const usualMs = connectionStatus.value === "open" ? RETRY_MS.first : retryMs;
    const waitMs = closeReason.value ? RETRY_MS.longest : usualMs;
    connectionStatus.value = "lost";
    for (const caller of pendingRequests.values()) caller.reject(new RequestError("offline"));
    pendingRequests.clear();
    if (closeReason.value === "removed") return;
    setTimeout(() => connect(Math.min(2 * waitMs, RETRY_MS.longest)), waitMs);
  });
}
