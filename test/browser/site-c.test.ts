// C and sketches in a static site, and in the editor.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { irqlab, scratch } from "../cli/command.js";
import { describeInBrowser, describeInFirefox, openPage } from "../support/browser.js";
import { askSite, hostSite, sharedSite } from "../support/site.js";
import { button, editor, eventually, openTab } from "./page-steps.js";

const MAIN = `#include <irqlab.h>
#include <stdio.h>

int main(void) {
  for (int i = 0; i < 3; i++) printf("%.2f\\n", i / 3.0);
  while (true) hal_sleep();
}
`;
const SKETCH =
  "void setup() { Serial.begin(115200); }\nvoid loop() { Serial.println(millis()); delay(90); }\n";
const edited = (text) => text.replace(/3\.0|90/, "70.0");
const labsWith = (edit) =>
  scratch({
    "c/main.c": edit(MAIN),
    "c/scenario.yaml": "firmware: main.c\nduration: 1s\n",
    "uno/uno.ino": edit(SKETCH),
    "uno/scenario.yaml": "firmware: uno.ino\nduration: 1s\n",
  });
const [starters, changed] = [labsWith((text) => text), labsWith(edited)];
const site = sharedSite(join(starters, "c"), join(starters, "uno"));

const reportOf = (labs, lab) => JSON.parse(irqlab(["run", join(labs, lab), "--json"]).stdout);
const check = async (page) => (await askSite(page, "check")).report;
const save = (page, name, text) =>
  askSite(page, "save", { name, text, base: null, overwrite: true });
const partsIn = (names) => names.filter((name) => name.includes("clang-"));

// CI has no time to load the compiler in a browser.
describe.runIf(process.env.SLOW_TESTS)("slow", () => {
  describeInBrowser("a site with C", () => {
    it("downloads the compiler when first needed, goes on after a failure, and then works offline", async () => {
      const host = await hostSite(site());
      const page = await openPage(host.url);
      await button(page, "Store for offline").waitFor();
      expect(await check(page)).toEqual(reportOf(starters, "c"));
      expect(partsIn(host.requests)).toEqual([]);

      host.refuses = (name) => name.includes("clang-program-3");
      await openTab(page, "Code");
      await editor(page, "main.c").fill(edited(MAIN));
      await page.getByRole("progressbar", { name: "Downloading the C compiler" }).waitFor();
      await button(page, "Run").click();
      await page.getByText("The compiler could not be downloaded").waitFor();
      await page.getByText("The last version that worked").waitFor();

      const arrived = partsIn(host.requests).filter((name) => !host.refuses(name));
      host.refuses = () => false;
      await button(page, "Run").click();
      await page.getByText("The compiler could not be downloaded").waitFor({ state: "hidden" });
      await page.getByText("Works offline").waitFor();
      expect(await check(page)).toEqual(reportOf(changed, "c"));
      expect(host.requests.filter((name) => arrived.includes(name))).toEqual(arrived);
      expect(new Set(partsIn(host.requests)).size).toBe(
        partsIn(readdirSync(join(site(), "irqlab-assets"))).length,
      );

      host.refuses = () => true;
      await editor(page, "main.c").press("ControlOrMeta+End");
      await page.keyboard.type("int f(int x) { if (x = 1) hal_watchdog_f");
      await page.getByText("Does nothing unless the watchdog is running.").waitFor();
      await page.keyboard.type("eed(); return x; }");
      await page.getByText("To compare, write ==").waitFor();
      await eventually(() => page.locator(".cm-lintRange-warning").textContent()).toMatch(/^= 1/);

      const bomb = `int a${"[999]".repeat(3)} = { ${"[0 ... 998] = { ".repeat(3)}1 ${"}".repeat(4)};`;
      const { problems } = await save(
        page,
        "main.c",
        bomb.replace("int", "char") + MAIN.replace("#", "\n#"),
      );
      expect(problems[0].cause).toMatch(/ran out of|too intricate/);

      await page.goto(`${host.url}?lab=uno`);
      await button(page, "Pause").waitFor();
      expect((await save(page, "uno.ino", edited(SKETCH))).problems).toEqual([]);
      expect(await check(page)).toEqual(reportOf(changed, "uno"));
    });
  });

  describeInFirefox("a site with C, in Firefox", () => {
    it("stores the compiler, and compiles offline to the same reports", async () => {
      const host = await hostSite(site());
      const page = await openPage(host.url);
      // The lab moves the header as it opens, and in Firefox a click at that moment can miss.
      await button(page, "Pause").waitFor();
      await button(page, "Store for offline").click();
      await page.getByText("Works offline").waitFor();
      host.refuses = () => true;
      expect((await save(page, "main.c", edited(MAIN))).problems).toEqual([]);
      expect(await check(page)).toEqual(reportOf(changed, "c"));
      await askSite(page, "open", { lab: "uno" });
      expect((await save(page, "uno.ino", edited(SKETCH))).problems).toEqual([]);
      expect(await check(page)).toEqual(reportOf(changed, "uno"));
    });
  });
});
