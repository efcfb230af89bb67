// Plain JavaScript, since a benchmark needs a browser too.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const ON_MACOS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const ON_WINDOWS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];
export const NONE_FOUND =
  "No Chrome, Chromium or Edge was found. Install one, or set CHROME_PATH to it.";

export const NO_FIREFOX = "No Firefox was found. Install it, or set FIREFOX_PATH to it.";

const within = (folders, names) =>
  folders.filter(Boolean).flatMap((folder) => names.map((name) => join(folder, name)));

/** The first of `commands` that is on the PATH, or else the first of `places` that exists. */
export function findProgram(commands, places = []) {
  const onPath = within((process.env.PATH ?? "").split(delimiter), commands);
  return [...onPath, ...places].find((path) => existsSync(path));
}

export function findBrowser() {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH && existsSync(CHROME_PATH)) return CHROME_PATH;
  return findProgram(COMMANDS, [
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...within([PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA], ON_WINDOWS),
  ]);
}

export function findFirefox() {
  const { FIREFOX_PATH, PROGRAMFILES } = process.env;
  if (FIREFOX_PATH && existsSync(FIREFOX_PATH)) return FIREFOX_PATH;
  return findProgram(
    ["firefox-esr", "firefox"],
    [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      ...within([PROGRAMFILES], ["Mozilla Firefox/firefox.exe"]),
    ],
  );
}
