import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { button, editor, eventually, openLab, openTab, secondsShown } from "./page-steps.js";
import { cellsOf, chart, openAt, region, textOf } from "./view-steps.js";

async function inject(page, ms) {
  await page.getByRole("combobox", { name: "What to slow down" }).selectOption("reading");
  await page.getByRole("textbox", { name: "For how long" }).fill(String(ms));
  await button(page, "Inject").click();
}

describeInBrowser("the stories of the boiler", () => {
  it.runIf(process.env.SLOW_TESTS)(
    "injects a long handler, reads the post-mortem, rewinds and fixes it",
    async () => {
      const { page, server } = await openLab("boiler");
      const client = await server.connect();
      const lost = () => textOf(region(page, "Lost in all"));
      await page.getByRole("radio", { name: /^2.min/ }).check();
      await client.ask("pauseOn", { reset: true });
      expect(await lost()).toBe(
        "Lost in all 0 0 at a latch 0 in a queue 0 in a reset 0 in the UART",
      );
      await inject(page, 800);

      // Twelve readings come in 500 ms. The queue holds eight, and the reset wipes those.
      await eventually(lost).toBe(
        "Lost in all 12 0 at a latch 4 in a queue 8 in a reset 0 in the UART",
      );
      await eventually(() => chart(page, "Lost")).toContain("in a queue 4 in a reset 8");
      expect(await chart(page, "Queue depth")).toContain("events 8");
      expect(await chart(page, "Latency")).toContain("still waiting 320 ms");
      expect(await page.getByRole("img", { name: "Resets marked: 1" }).count()).toBe(3);
      expect(await textOf(region(page, "Resets"))).toMatch(
        /Watchdog reading handler injected stall/,
      );

      await button(page, "Post-mortem").click();
      const postMortem = page.getByRole("article", { name: "Post-mortem" });
      expect(await textOf(postMortem)).toMatch(
        /went 500 ms without a feed\. An injected stall had the CPU/,
      );
      expect(await region(page, "What the queue held").getByRole("listitem").count()).toBe(8);

      const [reset] = client.all("reset");
      await button(page, "Rewind to the last feed").click();
      await postMortem.getByText("this reset has not happened yet").waitFor();
      await eventually(() => secondsShown(page)).toBeCloseTo(reset.lastFeedMs / 1000, 5);

      await button(postMortem, reset.where).click();
      await eventually(() => textOf(page.locator(".cm-activeLine"))).toBe("reading(celsius) {");
      const { text } = await client.ask("original", { name: "main.ts" });
      await editor(page).fill(
        text
          .replace("WATCHDOG_MS = 500", "WATCHDOG_MS = 1000")
          .replace("capacity: 8", "capacity: 24"),
      );
      await page.getByRole("checkbox", { name: "Replay my inputs" }).check();
      await button(page, "Run").click();
      await client.until("state", ({ queues }) => queues.events?.capacity === 24);
      await client.ask("resume");
      await openTab(page, "Live");

      // The same long handler runs again, and this time the queue and the watchdog ride it out.
      await eventually(() => textOf(region(page, "Watchdog"))).toContain("Longest gap: 812 ms");
      await eventually(() => chart(page, "Queue depth")).toContain("events 20");
      expect(await lost()).toContain("Lost in all 0");
      expect(await textOf(region(page, "Resets"))).toBe("Resets None so far.");
    },
  );

  it.runIf(process.env.SLOW_TESTS)(
    "compares enqueue with heavy, and gives heavy no credit for its empty queue",
    async () => {
      const { page, client } = await openAt(510, "boiler");
      await openTab(page, "Compare");
      await button(page, "Compare enqueue with heavy").click();
      await page.getByRole("heading", { name: "B ISRs: Heavy" }).waitFor();
      await page.getByText("No difference so far").waitFor();

      await inject(page, 250);
      await client.ask("resume");
      await page.getByText("So far A does better.").waitFor();
      await client.until("state", ({ atMs }) => atMs > 1000);
      await client.ask("pause");
      await eventually(() => cellsOf(page, "Longest wait in a queue")).toEqual(["222 ms", "0 ms"]);
      expect(await cellsOf(page, "Lost in a queue")).toEqual(["0", "0"]);
      const [, lostAtLatch] = await cellsOf(page, "Lost at a latch");
      expect(Number(lostAtLatch)).toBeGreaterThanOrEqual(5);
      expect(await cellsOf(page, "Lost, not counting bounce")).toEqual([
        "0",
        lostAtLatch,
        `A better by ${lostAtLatch}`,
      ]);
      await eventually(() => chart(page, "B · Lost")).toContain(`at a latch ${lostAtLatch}`);
      expect(await page.getByText(/B better/).count()).toBe(0);

      // The other views show either side. Only A's events wait in a queue.
      const side = (name) => page.getByRole("radiogroup", { name: "Side shown" }).getByLabel(name);
      await openTab(page, "Timeline");
      await button(page, "Worst latency").click();
      await eventually(() => textOf(region(page, "Selection"))).toContain(
        "Wait in the queue 222 ms",
      );
      await side("B · ISRs: Heavy").check();
      await button(page, "Worst latency").click();
      await eventually(() => textOf(region(page, "Selection"))).toContain("called directly");
      await openTab(page, "Queue");
      expect(await textOf(region(page, "at a latch"))).toMatch(`${lostAtLatch} at a latch`);
      await side("A · ISRs: Enqueue only").check();
      await eventually(() => textOf(region(page, "at a latch"))).toMatch(/^0 at a latch/);
      await openTab(page, "Compare");

      await client.ask("resume");
      await button(page, "Trigger mode 20 times").click();
      await eventually(() => cellsOf(page, "mode: worst response")).toEqual([
        expect.stringMatching(/^\d.* [µm]s$/),
        expect.stringMatching(/^\d.* [µm]s$/),
        expect.any(String),
      ]);
      await button(page, "Stop").click();
      await button(page, "Compare enqueue with heavy").waitFor();
    },
  );
});
