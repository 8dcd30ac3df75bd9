import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mergeTexts } from "@parloir/ui/merge-texts";
import { expect, test } from "vitest";
import { SOURCE_FOLDERS } from "./texts-plugin.ts";

function flatten(texts, prefix = "") {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const [en, fr] = ["en", "fr"].map((language) => new Map(flatten(mergeTexts(SOURCE_FOLDERS, language))));
const keys = [...en.keys()].map((key) => key.replace(/_(zero|one|many|other)$/, ""));

const code = SOURCE_FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
)
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|test-support/.test(path))
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");

function found(pattern) {
  return [...code.matchAll(pattern)].map((match) => match[1]);
}

test("both languages have the same keys", () => {
  expect([...fr.keys()].sort()).toEqual([...en.keys()].sort());
});

test("both languages have the same placeholders and tags", () => {
  const slotsOf = (texts) =>
    Object.fromEntries(
      [...texts].map(([key, text]) => [key, (text.replaceAll(", de}}", "}}").match(/{{.*?}}|<\w+/g) ?? []).sort()]),
    );
  expect(slotsOf(fr)).toEqual(slotsOf(en));
});

test("every key that the code names exists", () => {
  const named = found(/(?:\bt\(\s*|i18nKey=|pageOf\("\w+", )"([^"]+)"/g);
  expect(named).toContain("login.title");
  expect(named.filter((key) => !keys.includes(key))).toEqual([]);
});

test("every key that the code builds can exist", () => {
  const templates = found(/\bt\(\s*`([^`]+)`/g);
  const patternOf = (template) => new RegExp(`^${template.replace(/\$\{.*?\}/g, "[\\w.]+")}$`);
  expect(templates).not.toEqual([]);
  expect(templates.filter((template) => !keys.some((key) => patternOf(template).test(key)))).toEqual([]);
});

test("French has curly apostrophes, and unbreakable spaces around its punctuation", () => {
  expect([...fr].filter(([, text]) => /'| [?!;:»]|« |\p{L}[?!;»]/u.test(text))).toEqual([]);
});

test("French leaves a name's preposition to the format that elides it", () => {
  expect([...fr].filter(([, text]) => /\bde {{name}}/.test(text))).toEqual([]);
});
