// A real TLS proxy on loopback, set up with the very lines that the teacher's guide gives.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { findProgram } from "../support/find-browser.mjs";
import { folderWith } from "../support/server.js";

const nginx = findProgram(["nginx"], ["/usr/sbin/nginx"]);
const openssl = findProgram(["openssl"]);
export const NGINX_MISSING = !(nginx && openssl) && "nginx or openssl was not found. Install both.";

const GUIDE = readFileSync(packagePath("docs", "teaching.md"), "utf8");
const [, LOCATION] = /```nginx\n(.*?)```/s.exec(GUIDE);
const TEMPORARY_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Keeps a port of 127.0.0.1 until `release`, or the end of the test. */
export async function reservePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { port: server.address().port, release: () => once(server.close(), "close") };
}

function makeCertificate(cwd) {
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem";
  const subject = "-subj /CN=irqlab -addext subjectAltName=IP:127.0.0.1";
  const args = `req -x509 -days 1 -out certificate.pem ${key} ${subject}`.split(" ");
  execFileSync(openssl, args, { cwd, stdio: "pipe" });
  return readFileSync(join(cwd, "certificate.pem"));
}

/** A class needs the proxy's address before the proxy can know the class's port. Hence `start`. */
export async function prepareNginx() {
  const folder = folderWith();
  const { port, release } = await reservePort();
  return {
    publicUrl: `https://127.0.0.1:${port}/irqlab/`,
    ca: makeCertificate(folder),
    log: () => readFileSync(join(folder, "nginx.log"), "utf8"),
    async start(classPort) {
      const configuration = `daemon off; master_process off; pid nginx.pid; error_log nginx.log;
events {}
http {
  access_log nginx.log;
  ${TEMPORARY_PATHS.map((name) => `${name}_temp_path ${name};`).join(" ")}
  server {
    listen 127.0.0.1:${port} ssl;
    ssl_certificate certificate.pem;
    ssl_certificate_key key.pem;
    ${LOCATION.replace(":3000/", `:${classPort}/`)}
  }
}`;
      writeFileSync(join(folder, "nginx.conf"), configuration);
      await release();
      const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
      const child = spawn(nginx, args, {
        stdio: ["ignore", "ignore", "inherit"],
        timeout: 180_000,
      });
      const exited = once(child, "close");
      onTestFinished(async () => {
        child.kill();
        await exited;
      });
      // It writes this file once it listens.
      const listens = () => existsSync(join(folder, "nginx.pid"));
      await expect.poll(listens, { timeout: 30_000 }).toBe(true);
    },
  };
}
