// A static host that sends no special header. Plain JavaScript, since a benchmark needs it too.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PREFIX = "/~teacher/course/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves `host.folder` under a sub-path. While `host.refuses(name)` is true, a request's connection
 * is cut. `send` writes a body, for a benchmark that slows it down.
 */
export async function startStaticHost(folder, send = (response, bytes) => response.end(bytes)) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(PREFIX.length) || "index.html";
    host.requests.push(pathname);
    if (host.refuses(name)) return request.socket.destroy();
    const bytes =
      pathname.startsWith(PREFIX) && (await readFile(join(host.folder, name)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    send(response, bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    folder,
    url: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    requests: [],
    refuses: () => false,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
