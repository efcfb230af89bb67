// Starts a real browser for the tests of the dashboard.
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { findBrowser, NONE_FOUND } from "./find-browser.mjs";

const executablePath = findBrowser();
let browser: Browser;

/** A `describe` whose tests may call `openPage`. With no browser it skips, or under CI fails. */
export function describeInBrowser(name: string, tests: () => void): void {
  if (!executablePath) {
    if (process.env.CI) {
      it(name, () => expect.fail(NONE_FOUND));
    } else {
      console.warn(`Skipping "${name}". ${NONE_FOUND}`);
      describe.skip(name, tests);
    }
    return;
  }
  describe(name, () => {
    beforeAll(async () => {
      // A machine with no GPU would emulate one, which makes every frame several times slower.
      browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    });
    afterAll(() => browser?.close());
    tests();
  });
}

/**
 * A fresh profile at 1366×768 in English, closed when the test ends. The test fails if the page
 * throws, or asks any other server for anything.
 */
export async function openPage(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    ...options,
  });
  context.setDefaultTimeout(30_000);
  const complaints: string[] = [];
  context.on("weberror", (thrown) => complaints.push(String(thrown.error().stack)));
  context.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(url).origin)
      complaints.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(complaints).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** What axe rates serious or critical on the page as it stands, one line for each element. */
export async function seriousViolations(
  page: Page,
  within = "html",
  onlyRule?: string,
): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .options({ resultTypes: ["violations"], ...(onlyRule && { runOnly: [onlyRule] }) })
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
}
