import { expect, test } from "vitest";
import { createFormat } from "./format.ts";
import { createLanguageStore } from "./language-store.ts";

test.each([
  ["en", 0, "0 bytes"],
  ["en", 1023, "1,023 bytes"],
  ["en", 1536, "1.5 kB"],
  ["en", 50 * 1024 ** 2, "50 MB"],
  ["fr", 1.5 * 1024 ** 2, "1,5 Mo"],
  ["fr", 2048 * 1024 ** 3, "2 048 Go"],
])("in %s, %d bytes read as %s", (locale, size, expected) => {
  expect(createFormat(locale).bytes(size).replace(/\s/g, " ")).toBe(expected);
});

test.each([
  ["fr", "2027-01-01", "1er janv.", "1er janv. 2027"],
  ["fr-CA", "2027-05-01", "1er mai", "1er mai 2027"],
  ["fr", "2027-01-21", "21 janv.", "21 janv. 2027"],
  ["en-GB", "2027-01-01", "1 Jan", "1 Jan 2027"],
])("in %s, %s reads as %s", (locale, day, short, full) => {
  const format = createFormat(locale, { timezone: "UTC", timeFormat: "12h" });
  const instant = `${day}T01:01:00Z`;
  expect([format.day(day), format.date(instant)]).toEqual([short, full]);
  expect(format.dateTime(instant)).toBe(`${full}, ${format.time(instant)}`);
});

test.each([
  ["en", 14 * 86_400, "14 days"],
  ["en", 5400, "1 hour"],
  ["fr", 120, "2 minutes"],
  ["fr", 86_400, "1 jour"],
])("in %s, %d seconds read as %s", (locale, seconds, expected) => {
  expect(createFormat(locale).duration(seconds).replace(/\s/g, " ")).toBe(expected);
});

test.each([
  ["en", { timezone: "Asia/Tokyo", dateFormat: "DD/MM/YYYY", timeFormat: "24h" }, "10/03/2026 00:30", "09/03"],
  ["en", { timezone: "America/New_York", dateFormat: "YYYY-MM-DD" }, "2026-03-09 11:30 AM", "03-09"],
  ["en", { timezone: "Europe/Paris", timeFormat: "24h" }, "Mar 9, 2026, 16:30", "Mar 9"],
])("in %s, a workspace's %j gives %s", (locale, formats, dateTime, day) => {
  const format = createFormat(locale, formats);
  expect(format.dateTime("2026-03-09T15:30:00Z").replace(/\s/g, " ")).toBe(dateTime);
  expect(format.day("2026-03-09")).toBe(day);
});

test("an amount is in the workspace's currency unless it has its own", () => {
  const format = createFormat("en", { currency: "EUR" });
  expect([format.money(12.5), format.money(1200, "JPY")]).toEqual(["€12.50", "¥1,200"]);
});

test("a time zone that the browser does not know leaves its own", () => {
  expect(createFormat("en", { timezone: "Mars/Olympus" }).date("2026-03-09T12:00")).toBe("Mar 9, 2026");
});

test("French elides before a name that starts with a vowel", () => {
  const texts = { roles: "Rôles {{name, de}}" };
  const { i18n } = createLanguageStore("fr", async () => texts, { language: "fr", texts });
  expect(["Léa", "Élodie", "omar@example.org", "Hugo", "$& {{name}}"].map((name) => i18n.t("roles", { name }))).toEqual(
    ["Rôles de Léa", "Rôles d’Élodie", "Rôles d’omar@example.org", "Rôles de Hugo", "Rôles de $& {{name}}"],
  );
});
