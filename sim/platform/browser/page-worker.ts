// The session's worker has the page start its other workers, and talks to each through a port. In Firefox,
// `new Worker` inside a worker sometimes never returns, and the whole session would then stand still.

export type WorkerRequest = { kind: "worker"; id: number } & (
  | { action: "start"; url: string; port: MessagePort }
  | { action: "terminate" }
);

/** It has no message if the worker's script could not be loaded. */
export interface WorkerError {
  kind: "workerError";
  id: number;
  message: string | undefined;
}

let lastId = 0;

/** The session's end of one such worker. */
export class PageWorker {
  readonly port: MessagePort;
  onError: (message: string | undefined) => void = () => {};
  private readonly id = ++lastId;

  constructor(url: string) {
    const { port1, port2: port } = new MessageChannel();
    this.port = port1;
    self.addEventListener("message", this.receive);
    const request: WorkerRequest = { kind: "worker", id: this.id, action: "start", url, port };
    postMessage(request, { transfer: [port] });
  }

  terminate(): void {
    this.port.onmessage = null;
    this.port.close();
    self.removeEventListener("message", this.receive);
    postMessage({ kind: "worker", id: this.id, action: "terminate" } satisfies WorkerRequest);
  }

  private readonly receive = ({ data }: MessageEvent<WorkerError>): void => {
    if (data.kind === "workerError" && data.id === this.id) this.onError(data.message);
  };
}

/** The page's end of them all. Returns what takes the session's requests. */
export function hostWorkers(session: Worker): (request: WorkerRequest) => void {
  const workers = new Map<number, Worker>();
  return (request) => {
    const { id } = request;
    if (request.action === "terminate") {
      workers.get(id)?.terminate();
      workers.delete(id);
      return;
    }
    const worker = new Worker(request.url, { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      session.postMessage({
        kind: "workerError",
        id,
        message: event.message,
      } satisfies WorkerError);
    };
    worker.postMessage(request.port, [request.port]);
    workers.set(id, worker);
  };
}

/** For the script of such a worker: `listener` gets each message of the session, and the way back. */
export function onSessionMessage<Received>(
  listener: (data: Received, port: MessagePort) => void,
): void {
  self.onmessage = ({ data: port }: MessageEvent<MessagePort>) => {
    port.onmessage = ({ data }: MessageEvent<Received>) => listener(data, port);
  };
}
