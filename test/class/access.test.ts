import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isOwn, studentBaseUrls, teacherBaseUrl } from "../../dashboard/class/web/addresses.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { connect } from "../support/server.js";
import { closeReason, http, labFolder, openClass, SCENARIO, SOLVED } from "./class.js";

const nearMiss = (link) =>
  link.replace(/(\w)(\/?)$/, (_, last, end) => (last === "2" ? "3" : "2") + end);

test("each link opens its own page and no other", async () => {
  const { joinLink, teacherLink, wallLink, enrol, asTeacher } = await openClass();
  const bench = await enrol("Ana");
  const [token] = /[\da-f]{32}/.exec(bench);
  const teacher = await asTeacher();
  const status = async (url, options) => (await http(url, options)).status;

  for (const link of [joinLink, bench]) {
    const { status, headers } = await http(link);
    expect([status, headers["referrer-policy"]]).toEqual([200, "no-referrer"]);
  }
  const typed = joinLink.replace(/[\w-]+\/$/, (code) => code.toUpperCase().replace(/[-/]/g, ""));
  expect(new URL((await http(typed)).headers.location, typed).href).toBe(joinLink);

  const forged = { headers: { cookie: teacher.headers.cookie.replace(/=.*/, `=${token}`) } };
  for (const path of ["", "1/", "work.zip"]) {
    expect(await status(wallLink + path, teacher)).toBe(200);
    expect(await status(wallLink + path, forged)).toBe(404);
    expect(await status(wallLink + path)).toBe(404);
  }
  const wrong = [joinLink, teacherLink, bench].map(nearMiss);
  for (const url of [...wrong, wallLink + token, `${bench}work.zip`, `${joinLink}work.zip`]) {
    expect(await status(url), url).toBe(404);
  }
  for (const url of [wallLink, `${wallLink}1/`, joinLink]) {
    await expect(connect(url, forged)).rejects.toThrow("404");
  }
  expect(await closeReason(nearMiss(bench))).toBe("1008 unknown");
  const path = `${new URL(bench).pathname}..%2f..%2fpackage.json`;
  expect(await status(bench, { path })).toBe(404);
});

test("the teacher's link leaves no secret in the address, or to a script", async () => {
  const { teacherLink } = await openClass();
  const { status, headers } = await http(teacherLink);
  expect([status, headers.location]).toEqual([302, "./"]);
  expect(headers["set-cookie"][0]).toMatch(/; HttpOnly; SameSite=Lax$/);
});

test("another site's page is refused, even with the right link", async () => {
  const { joinLink, wallLink, enrol, asTeacher, classroom } = await openClass();
  const bench = await enrol("Ana");
  const { cookie } = (await asTeacher()).headers;
  for (const foreign of [
    { origin: "http://other.test" },
    { origin: "null" },
    { host: "other.test" },
  ]) {
    const headers = { ...foreign, cookie, "content-type": "application/json" };
    const body = '{"name":"Eve"}';
    expect((await http(joinLink, { method: "POST", headers, body })).status).toBe(403);
    await expect(connect(bench, { headers })).rejects.toThrow("403");
    await expect(connect(wallLink, { headers })).rejects.toThrow("403");
  }
  expect(classroom.benches).toHaveLength(1);
});

test("its own pages are known on a LAN and behind a proxy", () => {
  const lan = { host: "0.0.0.0", port: 3000 };
  const proxied = { host: "127.0.0.1", port: 3000, publicUrl: new URL("https://school.test/lab/") };
  const own = (listening, host, origin) => isOwn({ headers: { host, origin } }, listening);
  expect(own(lan, "192.168.1.7:3000", "http://192.168.1.7:3000")).toBe(true);
  expect(own(lan, "[fd00::7]:3000", "http://[fd00::7]:3000")).toBe(true);
  expect(own(lan, "192.168.1.7:3000", "http://192.168.1.8:3000")).toBe(false);
  expect(own(lan, "192.168.1.7:3000", "http://192.168.1.7:8080")).toBe(false);
  expect(own(lan, "school.test", "https://school.test")).toBe(false);
  expect(own(proxied, "school.test", "https://school.test")).toBe(true);
  expect(own(proxied, "127.0.0.1:3000", "https://school.test")).toBe(true);
  expect(own(proxied, "school.test", "https://other.test")).toBe(false);
  expect(own(lan, undefined)).toBe(false);

  const address = (address, more) => [{ address, family: "IPv4", internal: false, ...more }];
  const interfaces = () => ({
    lo: address("127.0.0.1", { internal: true }),
    docker0: address("172.17.0.1"),
    wlan0: [...address("192.168.1.7"), ...address("fe80::1", { family: "IPv6" })],
  });
  expect(studentBaseUrls(lan, interfaces)).toEqual(["http://192.168.1.7:3000/"]);
  expect(teacherBaseUrl(lan)).toBe("http://127.0.0.1:3000/");
  expect(studentBaseUrls(proxied, interfaces)).toEqual(["https://school.test/lab/"]);
});

test("a student reaches no file outside their folder, and learns no path or token", async () => {
  const SECRET = 'export default function main() { return "TOP-SECRET"; }';
  const { cwd, dir, student, classroom } = await openClass({
    cwd: labFolder({ "lab/solution.ts": SECRET }),
  });
  const [ana, eve] = [await student("Ana"), await student("Eve")];
  await ana.save("main.ts", `${SOLVED}// TOP-SECRET\n`);
  symlinkSync(join(dir, "students/01-ana"), join(dir, "students/02-eve/link"), "junction");
  const ran = ana.last("bench").run;

  const outside = [
    "../01-ana/main.ts",
    "link/main.ts",
    "../../../lab/solution.ts",
    "../../class.json",
  ];
  for (const name of [...outside, "/main.ts", "..\\01-ana\\main.ts", "solution.ts\0"]) {
    const edit = { name, text: "export default function main() {}", base: null, overwrite: true };
    const attempts = [
      ["open", { file: name }],
      ["open", { lab: name }],
      ["compare", { variant: { firmware: name } }],
      ["original", { name }],
      ["record", { name: name.replace(/\.\w+$/, ".yaml") }],
      ["save", edit],
    ];
    for (const [type, fields] of attempts) {
      await expect(eve.ask(type, fields), `${type} ${name}`).rejects.toThrow();
    }
    expect(eve.last("error").message).not.toMatch("too fast");
  }
  for (const name of outside) {
    const scenario = SCENARIO.replace("main.ts", name);
    await expect(eve.save("scenario.yaml", scenario)).rejects.toThrow(/scenario's folder|is data/);
    await eve.ask("discard", { name: "scenario.yaml" });
    const { problems } = await eve.draft("main.ts", `export { default } from "./${name}";`);
    expect(problems[0].cause).toMatch("Cannot find");
  }
  await expect(eve.ask("original", { name: "solution.ts" })).rejects.toThrow("not part of");
  await expect(eve.ask("open", { file: "missing.yaml" })).rejects.toThrow("missing.yaml");
  // The system's own message for this names the whole path.
  await expect(eve.save("main.ts/inner.ts", "")).rejects.toThrow("could not be written");

  const heard = JSON.stringify(eve.messages);
  const { teacherToken, students } = classroom.folder.contents;
  const paths = [cwd, packagePath(".")].map((path) => JSON.stringify(path).slice(1, -1));
  for (const secret of ["TOP-SECRET", teacherToken, students[0].token, ...paths]) {
    expect(heard).not.toContain(secret);
  }
  expect(readFileSync(join(dir, "students/01-ana/main.ts"), "utf8")).toContain("TOP-SECRET");
  expect(ana.last("bench").run).toBe(ran);
});

test("a bug lab comes without its fix, and no other lab opens", async () => {
  const { student } = await openClass({ lab: "bug-lost-update" });
  const ana = await student("Ana");
  const names = ana.last("files").files.map(({ name }) => name);
  expect(names.sort()).toEqual(["lucky.yaml", "main.ts", "scenario.yaml"]);
  expect((await ana.ask("labs")).labs).toMatchObject([
    { others: ["bug-lost-update/lucky"], copied: false },
  ]);
  await ana.save("main.ts", `${ana.file("main.ts").text}// mine\n`);
  expect((await ana.ask("labs")).labs).toMatchObject([{ copied: true }]);
  await expect(ana.ask("original", { name: "fixed.ts" })).rejects.toThrow("not part of");
  for (const lab of ["bug-lost-update/fixed", "boiler"]) {
    await expect(ana.ask("open", { lab })).rejects.toThrow("not part of this class");
  }
  await ana.ask("open", { lab: "bug-lost-update/lucky" });
  expect(ana.last("bench").scenarioFile).toBe("lucky.yaml");
});
