import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { button, eventually, openTab, secondsShown } from "./page-steps.js";
import { cellsOf, openAt, region, textOf } from "./view-steps.js";

/** The door's ISR preempts the slow one from 130 to 150 ms. Its handler runs from 180 to 230. */
const NESTED = {
  "main.ts": `import { EventQueue, runLoop } from "irqlab";

export default function main(hal) {
  const queue = new EventQueue(hal, { capacity: 4 });
  for (const pin of ["D2", "D3"]) hal.gpio.interruptOn(pin, "rising");
  const urgent = () => {
    hal.busy(20);
    queue.post("opened", 7);
  };
  hal.irq.attach("D2", urgent, { priority: 2 });
  hal.irq.attach("D3", () => hal.busy(60));
  runLoop(hal, queue, {
    opened() {
      hal.busy(50);
    },
  });
}
`,
  "scenario.yaml": `firmware: main.ts
timing: ideal
devices:
  door: { type: pulse, pin: D2 }
  slow: { type: pulse, pin: D3 }
timeline:
  - { at: 100ms, pulse: slow }
  - { at: 130ms, pulse: door }
`,
};

const FLOOD = {
  "main.ts": `import { EventQueue, runLoop } from "irqlab";

export default function main(hal, { periodMs }) {
  const queue = new EventQueue(hal);
  hal.irq.attach("tick", () => queue.post("sample"));
  hal.tick.start(periodMs);
  runLoop(hal, queue, { sample: () => hal.busy(0.025) });
}
`,
  "scenario.yaml": "firmware: main.ts\nparams: { periodMs: 0.1 }\n",
};

const TRAIL =
  /^opened 7 0\.130 s latency 50 ms .* Edge on D2 0 ms pending D2 ISR 20 ms to the post main\.ts:6 Wait in the queue 30 ms Then its handler ran for 50 ms main\.ts:13$/;

/** At first the timeline shows the second from 0. */
async function openTimeline() {
  const { page } = await openAt(500, NESTED, { hasTouch: true });
  await openTab(page, "Timeline");
  const canvas = page.getByRole("application");
  const lane = (name) =>
    page.getByRole("list", { name: "Lanes" }).getByRole("listitem").filter({ hasText: name });
  await lane("Handlers opened").waitFor();
  return {
    page,
    canvas,
    details: () => textOf(region(page, "Selection")),
    span: () => textOf(page.getByLabel("Time shown")),
    async place(name, atMs) {
      const [row, box] = [await lane(name).boundingBox(), await canvas.boundingBox()];
      return { x: (box.width * atMs) / 1000, y: row.y - box.y + row.height / 2 };
    },
  };
}

describeInBrowser("the timeline", () => {
  it("shows nesting, follows an event, zooms to cycles, links to the source and rewinds", async () => {
    const { page, canvas, details, span, place } = await openTimeline();
    const coloursAt = async (atMs) =>
      canvas.evaluate(
        (element, { x, y }) =>
          new Set(new Uint32Array(element.getContext("2d").getImageData(x, y, 1, 6).data.buffer))
            .size,
        await place("ISRs D3", atMs),
      );
    // Hatched while it is preempted, and solid once it has the CPU back.
    await eventually(() => coloursAt(140)).toBeGreaterThan(1);
    expect(await coloursAt(172)).toBe(1);

    await canvas.click({ position: await place("Handlers opened", 205) });
    await eventually(details).toMatch(TRAIL);
    await canvas.click({ position: await place("ISRs D3", 165) });
    await eventually(details).toMatch(/^D3 ISR .* Start 0\.100 s Duration 80 ms .* main\.ts:11$/i);
    await canvas.click({ position: await place("ISRs D2", 140) });
    await eventually(details).toMatch(TRAIL);

    await canvas.press("Escape");
    await eventually(details).toMatch(/^Click an event/);
    await canvas.press("Enter");
    await eventually(details).toMatch(TRAIL);
    await canvas.press("Escape");
    await canvas.press("+");
    await eventually(span).toBe("500 ms");
    await button(page, "Zoom out").click();
    await eventually(span).toBe("1 s");

    const { x, y } = await canvas.boundingBox();
    const touch = await page.context().newCDPSession(page);
    for (const [type, gap] of [
      ["touchStart", 100],
      ["touchMove", 150],
      ["touchMove", 200],
      ["touchEnd"],
    ]) {
      const touchPoints = gap
        ? [0, gap].map((across, id) => ({ id, x: x + 50 + across, y: y + 50 }))
        : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await eventually(span).toBe("500 ms");

    await canvas.hover();
    await page.mouse.wheel(0, -5000);
    await eventually(span).toBe("1 µs (16 cycles)");
    await button(page, "Worst latency").click();
    await eventually(details).toMatch(TRAIL);
    expect(await span()).toBe("140 ms");

    await openTab(page, "Queue");
    await eventually(() => cellsOf(page, "D3")).toEqual(["1", "1", "0", "0", "0 ms", "80 ms"]);
    await openTab(page, "Timeline");

    await button(page, "main.ts:13").click();
    await eventually(() => textOf(page.locator(".cm-activeLine"))).toBe("opened() {");
    await openTab(page, "Timeline");
    await button(page, "Rewind to here").click();
    await eventually(() => secondsShown(page)).toBe(0.13);
  });

  it("keeps up with more events than the server keeps a second of", async () => {
    const { page, client } = await openAt(0, FLOOD);
    await client.ask("resume");
    await client.until("state", ({ forgottenMs }) => forgottenMs > 0);
    await openTab(page, "Timeline");
    const lane = page.getByRole("listitem").filter({ hasText: "Handlers sample" });
    await lane.waitFor();
    expect(await textOf(page.getByLabel("Time shown"))).toMatch(/^\d+ ms$/);
    expect(await button(page, "Follow").getAttribute("aria-pressed")).toBe("true");

    // The handler has the CPU for a quarter of the time, so that much of its lane is solid.
    await client.ask("pause");
    const canvas = page.getByRole("application");
    const solidShare = async () => {
      const [row, box] = [await lane.boundingBox(), await canvas.boundingBox()];
      return canvas.evaluate(
        (element, [y, height]) => {
          const opaqueAt = (x) => {
            const { data } = element.getContext("2d").getImageData(x, y + 2, 1, height - 4);
            return data.filter((value, at) => at % 4 === 3 && value === 255).length;
          };
          // One of the two may be a line of the grid.
          return Math.min(opaqueAt(100), opaqueAt(110)) / (height - 4);
        },
        [row.y - box.y, row.height],
      );
    };
    await eventually(solidShare).toSatisfy((share) => share > 0.15 && share < 0.35);

    // Once there is little to keep, the timeline gives back the span that it took.
    await client.ask("params", { params: { periodMs: 100 } });
    await eventually(() => textOf(page.getByLabel("Time shown"))).toBe("1 s");
  });
});
