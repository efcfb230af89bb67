// The links: how they may be typed, where they are served, and what a browser remembers of them.
import { expect, test } from "vitest";
import { closeReason, http, labFolder, openClass, startClass } from "./class.js";
import { reservePort } from "./nginx.js";

/** Where a browser would end up, and with what status. */
async function follow(url, options) {
  const { status, headers } = await http(url, options);
  return headers.location ? follow(new URL(headers.location, url).href, options) : [url, status];
}

async function joinWith(joinLink, fields) {
  const headers = { "Content-Type": "application/json" };
  const answer = await http(joinLink, { method: "POST", headers, body: JSON.stringify(fields) });
  const [setCookie] = answer.headers["set-cookie"];
  const link = new URL(JSON.parse(answer.text).bench, joinLink).href;
  return { link, setCookie, browser: { headers: { cookie: setCookie.split(";")[0] } } };
}

test("every link works with or without a slash at its end", async () => {
  const { joinLink, teacherLink, wallLink, enrol, asTeacher } = await openClass();
  const teacher = await asTeacher();
  const links = [joinLink, await enrol("Ana"), wallLink, `${wallLink}1/`, `${wallLink}work.zip`];
  for (const link of [...links, teacherLink]) {
    for (const end of ["", "/", "//"]) {
      const typed = link.replace(/\/?$/, end);
      expect(await follow(typed, teacher)).toEqual([link === teacherLink ? wallLink : link, 200]);
    }
  }
  const doubled = `${wallLink.replace("/wall", "//wall")}/1?x=a//b`;
  expect(await follow(doubled, teacher)).toEqual([`${wallLink}1/?x=a//b`, 200]);
  expect((await http(new URL("/bench/%zz/", joinLink))).status).toBe(404);
  // Set there, the cookie would be for the link's own path, and not the wall's.
  expect((await http(`${teacherLink}/`)).headers["set-cookie"]).toBeUndefined();
});

test("a bench is remembered until the browser closes, unless its student asks for more", async () => {
  const { joinLink } = await openClass();
  const ana = await joinWith(joinLink, { name: "Ana" });
  const ben = await joinWith(joinLink, { name: "Ben", remember: true });
  expect(ana.setCookie).toMatch(/^[\w-]+=\w+; HttpOnly; SameSite=Lax$/);
  expect(ben.setCookie).toContain(`Max-Age=${180 * 24 * 3600};`);

  const offered = async (browser) => JSON.parse((await http(`${joinLink}benches`, browser)).text);
  expect(await offered(ana.browser)).toEqual([{ number: 1, name: "Ana", removed: false }]);
  expect(await offered({})).toEqual([]);
  expect(await follow(`${joinLink}continue?bench=1`, ana.browser)).toEqual([ana.link, 200]);
  expect(await follow(`${joinLink}continue?bench=1`, ben.browser)).toEqual([joinLink, 200]);
});

test("a student who was removed while away is told so, also by a server started since", async () => {
  const first = await openClass();
  const { link, browser } = await joinWith(first.joinLink, { name: "Ana" });
  await (await first.wall()).ask("remove", { number: 1 });
  await first.close();

  const { joinLink } = await openClass({ cwd: first.cwd });
  const bench = new URL(new URL(link).pathname, joinLink).href;
  expect(await closeReason(bench)).toBe("1008 removed");
  expect(await http(bench, { headers: { "accept-language": "es-MX" } })).toMatchObject({
    status: 410,
    text: expect.stringContaining("<h1>Tu docente ha quitado este puesto</h1>"),
  });
  expect(await follow(`${joinLink}continue?bench=1`, browser)).toEqual([joinLink, 200]);
  expect((await http(`${joinLink}benches`, browser)).text).toContain('"removed":true');
});

// macOS answers at no other loopback address than 127.0.0.1.
test.skipIf(process.platform === "darwin")(
  "--host serves the class there, and only there",
  async () => {
    // While this holds the port on 127.0.0.1, no server can listen there or on every address.
    const { port } = await reservePort();
    const started = await startClass(["lab", "--host", "127.0.0.2"], { cwd: labFolder(), port });
    const base = `http://127.0.0.2:${port}/`;
    expect(started.joinLink).toMatch(`${base}join/`);
    expect(started.teacherLink).toMatch(`${base}wall/`);

    const [ana, wall] = [await started.student("Ana"), await started.wall()];
    expect((await wall.until("wall")).joinLinks).toEqual([started.joinLink]);
    expect(await wall.ask("links", { number: 1 })).toEqual([ana.link]);
    const from = async (origin) => (await http(ana.link, { headers: { origin } })).status;
    expect(await from(base.slice(0, -1))).toBe(200);
    expect(await from(`http://127.0.0.1:${port}`)).toBe(403);
  },
);
