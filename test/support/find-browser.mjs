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

export function findBrowser() {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const within = (folders, names) =>
    folders.filter(Boolean).flatMap((folder) => names.map((name) => join(folder, name)));
  return [
    CHROME_PATH,
    ...within(PATH.split(delimiter), COMMANDS),
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...within([PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA], ON_WINDOWS),
  ].find((path) => path && existsSync(path));
}
