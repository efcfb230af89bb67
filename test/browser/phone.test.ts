import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { eventually } from "./page-steps.js";
import { goTo, openAt } from "./view-steps.js";

const HEIGHT = 700;

/** The names of the time bar's controls that are not wholly on the screen. */
const outOfSight = (page, width) =>
  page.locator(".time-controls :is(button, select, input, .badge):visible").evaluateAll(
    (controls, [right, bottom]) =>
      controls
        .filter((control) => {
          const box = control.getBoundingClientRect();
          return box.left < 0 || box.right > right || box.top < 0 || box.bottom > bottom;
        })
        .map((control) => control.ariaLabel ?? control.textContent),
    [width, HEIGHT],
  );

describeInBrowser("on a phone", () => {
  it.each([[320, "es-ES"], ...(process.env.SLOW_TESTS ? [[390, "en-US"]] : [])])(
    "%d px wide in %s, the page fits while paused and stepping",
    async (width, locale) => {
      const viewport = { width, height: HEIGHT };
      const { page, client } = await openAt(0, "boiler", {
        viewport,
        locale,
        isMobile: true,
        hasTouch: true,
      });
      const steps = page.locator(".steps button");
      const expectFit = async () => {
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        expect(await outOfSight(page, width)).toEqual([]);
        expect((await page.locator(".scrubber input").boundingBox()).width).toBeGreaterThan(100);
        expect((await page.locator(".about").boundingBox()).width).toBeGreaterThan(0.8 * width);
      };

      await client.ask("resume");
      await page.locator(".playback-status .badge.info").waitFor({ state: "detached" });
      const whileRunning = await steps.first().boundingBox();
      await page.locator(".play").tap();
      await page.locator(".playback-status .badge.info").waitFor();
      await expectFit();
      const overhang = await page
        .locator(".playback-status")
        .evaluate(
          (badge) =>
            badge.closest("footer").getBoundingClientRect().top - badge.getBoundingClientRect().top,
        );
      expect(overhang).toBeLessThanOrEqual(0);
      for (const [index, to] of ["event", "interrupt", "statement"].entries()) {
        await steps.nth(index).tap();
        await client.until("state", ({ playback }) => playback.pausedBy === to);
        await expectFit();
        expect(await steps.first().boundingBox()).toEqual(whileRunning);
      }

      for (const opener of await page.locator(".time-controls [popovertarget]").all()) {
        await opener.tap();
        await page.locator(".menu:popover-open").waitFor();
        await expectFit();
        await page.keyboard.press("Escape");
      }

      // With a reset, findings and a full queue, no view scrolls sideways.
      await client.ask("input", { step: { stall: "main", for: "2s" } });
      await client.ask("speed", { speed: 100 });
      await goTo(client, 3000);
      const panel = page.getByRole("tabpanel");
      for (const tab of await page.locator(".workspace-bar").getByRole("tab").all()) {
        await tab.tap();
        await eventually(() => panel.innerText()).toMatch(/.{20}/);
        const overflow = await panel.evaluate((box) => box.scrollWidth - box.clientWidth);
        expect(overflow, await tab.innerText()).toBe(0);
      }
    },
  );
});
