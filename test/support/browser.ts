// Starts a real browser for the tests of the dashboard.
import { AxeBuilder } from "@axe-core/playwright";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  firefox,
  type Page,
} from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findBrowser, findFirefox, NO_FIREFOX, NONE_FOUND } from "./find-browser.mjs";
import { temporaryFolder } from "./folder.js";
import { describeWithProgram } from "./program.js";

/** Besides what Playwright switches off. With no DNS, Firefox can reach none of its own services. */
const FIREFOX_OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

/** Chromium reads only the last such list, so this repeats what the tests need of Playwright's. */
const CHROMIUM_FEATURES_OFF = [
  // Each new profile would load the address bar's popups, which takes a second of CPU time.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  // These use the network.
  "AimEnabled,DialMediaRouteProvider,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
  "GlobalMediaControls,LensOverlay,Translate",
  // These change how pages load and close under Playwright.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding",
  "AvoidCorsURLLoaderRestartOnRedirect,BlockOriginHeaderModificationOnRedirect",
  "ThirdPartyStoragePartitioning,AutoDeElevate",
].join();

/** A test's page lives too briefly to repay V8's optimising compilers, which take a fifth of its CPU time. */
const NO_OPTIMISING = "--liftoff-only --no-turbofan --no-maglev";

let browser: Browser;

/** One Chromium for all the files that a worker runs. Each page has a profile of its own. */
// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
const withChromium = test.extend("shared", { scope: "worker" }, async ({}, { onCleanup }) => {
  // A machine with no GPU would emulate one, which makes every frame several times slower.
  const args = [
    "--disable-gpu",
    `--js-flags=${NO_OPTIMISING}`,
    `--disable-features=${CHROMIUM_FEATURES_OFF}`,
  ];
  const shared = await chromium.launch({ executablePath: findBrowser(), args });
  onCleanup(() => shared.close());
  return shared;
});

/** A `describe` whose tests may call `openPage`. With no browser it skips, or under CI fails. */
export function describeInBrowser(name: string, tests: () => void): void {
  describeWithProgram(name, !findBrowser() && NONE_FOUND, () => {
    withChromium.beforeAll(({ shared }) => {
      browser = shared;
    });
    tests();
  });
}

/**
 * The same in the computer's own Firefox, which this channel drives by WebDriver BiDi. A page's
 * "download" event does not come there, so the tests are given the folder that downloads go to.
 */
export function describeInFirefox(name: string, tests: (downloads: string) => void): void {
  const executablePath = findFirefox();
  describeWithProgram(name, !executablePath && NO_FIREFOX, () => {
    const downloadsPath = temporaryFolder({}, afterAll);
    const options = { executablePath, downloadsPath, firefoxUserPrefs: FIREFOX_OFFLINE };
    beforeAll(async () => {
      browser = await firefox.launch({ ...options, channel: "moz-firefox" });
      return () => browser.close();
    });
    tests(downloadsPath);
  });
}

/** In the page: the editor's type checker, which is costly, stays loading as on a slow network. */
function holdBackTypeChecker(): void {
  const idle = () => Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, ...rest]) =>
      String(url).includes("type-worker") ? idle() : new Real(url, ...rest),
  });
}

/**
 * A fresh profile at 1366×768 in English, closed when the test ends. The test fails if the page
 * throws, or asks any other server for anything.
 */
export async function openPage(
  url: string,
  { checksTypes = false, ...options }: BrowserContextOptions & { checksTypes?: boolean } = {},
): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    ...options,
  });
  context.setDefaultTimeout(30_000);
  if (!checksTypes) await context.addInitScript(holdBackTypeChecker);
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
