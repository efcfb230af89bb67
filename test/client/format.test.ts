import { expect, it, vi } from "vitest";

async function formatsIn(language) {
  vi.resetModules();
  vi.stubGlobal("navigator", { languages: ["fr-FR", language] });
  vi.stubGlobal("document", { documentElement: {} });
  vi.stubGlobal("addEventListener", () => {});
  return import("../../dashboard/client/i18n/format.js");
}

it.each([
  ["en-GB", 0, "0 ms"],
  ["en-GB", 0.00075, "750 ns"],
  ["en-GB", 999.7, "1 s"],
  ["es-ES", 12.5, "12,5 ms"],
  ["es-MX", 12.5, "12.5 ms"],
])("in %s writes %d ms as %s", async (language, ms, written) => {
  expect((await formatsIn(language)).formatDuration(ms)).toBe(written.replace(" ", "\u00a0"));
});

it.each([
  ["en-US", " 0,5 ", 0.5],
  ["es-ES", "0.125", 0.125],
  ["es-ES", "1,500", 1.5],
  ["en-US", "-40", -40],
  ["es-ES", "1.500", Number.NaN],
  ["en-US", "1,500", Number.NaN],
  ["en-US", "", Number.NaN],
])("in %s reads %j as %d", async (language, typed, value) => {
  expect((await formatsIn(language)).parseNumber(typed)).toBe(value);
});

it.each([
  [0, "0%"],
  [0.00009, "<0.1%"],
  [0.125, "12.5%"],
  [0.9998, ">99.9%"],
  [1, "100%"],
])("never rounds the share %d to none or to all, but writes %s", async (share, written) => {
  expect((await formatsIn("en-US")).formatPercent(share)).toBe(written);
});

it.each([
  ["en-GB", "3", 3000],
  ["en-GB", " 3 s ", 3000],
  ["en-GB", "1500MS", 1500],
  ["en-GB", "250 us", 0.25],
  ["en-GB", "250 µs", 0.25],
  ["es-ES", "1,5 min", 90_000],
  ["es-ES", "1.500 ms", Number.NaN],
  ["en-GB", "3 days", Number.NaN],
  ["en-GB", "s", Number.NaN],
  ["en-GB", "3 s 2", Number.NaN],
])("in %s, a typed %j is %d ms", async (language, typed, ms) => {
  expect((await formatsIn(language)).parseDuration(typed, "s")).toBe(ms);
});
