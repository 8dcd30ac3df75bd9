import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { makePdf } from "../apps/server/src/assistant/knowledge/reading/test-support/make-pdf.ts";
import { button, dropPaths, expectSettledAndAccessible, field, row } from "./screens/steps.ts";
import { openChat } from "./support/chat-page.ts";
import { expect, test } from "./support/fixtures.ts";

function writeFolder(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

async function download(page, scope) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(scope, "Download").click()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

test("a folder dropped again, under another name, sends only what differs", async ({ page, owner }, testInfo) => {
  const { source } = await owner.createAgent({
    "hr/été.md": "Closed in August.",
    "hr/a.md": "Alpha.",
    "hr/b.md": "Beta.",
    "hr/c.md": "Gamma.",
    "hr/leave.md": "25 days.",
    "hr/rules.pdf": await makePdf(["Badges are worn at all times."]),
    "hr/old/fax.md": "Fax 12.",
    "it/vpn.md": "Use the VPN.",
  });
  const folder = writeFolder(testInfo.outputPath("HR (1)"), {
    ["été.md".normalize("NFD")]: "Closed in August.",
    "a.md": "Alpha.",
    "b.md": "Beta.",
    "c.md": "Gamma.",
    "leave.md": "27 days.",
    "rules.pdf": "\0\0not a document",
    "new/bikes.md": "Bicycles go in the courtyard.",
    "~$leave.docx": "lock",
    ".git/notes.md": "hidden",
  });
  // As on an origin served over plain http.
  await page.addInitScript(() => Object.defineProperty(crypto, "subtle", { value: undefined }));
  await page.goto(`/sources/${source}`);
  await expect(row(page, "it/vpn.md")).toBeVisible();
  await dropPaths(page, [folder]);

  const review = page.getByRole("dialog", { name: "Review the changes" });
  await expect(review.getByRole("checkbox", { name: "“HR (1)” is a new version of “hr”" })).toBeChecked();
  await expect(review.getByRole("region", { name: "1 added" })).toHaveText("hr/new/bikes.md");
  await expect(review.getByRole("region", { name: "2 changed" })).toHaveText("hr/leave.md hr/rules.pdf");
  await expect(review.getByRole("region", { name: "1 missing" })).toHaveText("hr/old/fax.md");
  await expect(review).toContainText("4 unchanged");
  await expectSettledAndAccessible(page);
  const upload = page.waitForResponse((response) => response.url().endsWith("/documents"));
  await button(review, "Update the source").click();
  const sent = (await (await upload).json()).map(({ name }) => name);
  expect(sent.sort()).toEqual(["hr/leave.md", "hr/new/bikes.md", "hr/rules.pdf"]);
  await expect(row(page, "hr/rules.pdf")).toContainText("The earlier version is still searched.");
  await expect(row(page, "hr/old/fax.md")).toBeVisible();

  await dropPaths(page, [folder]);
  await expect(review).toContainText(/0 added.*0 changed.*1 missing.*7 unchanged/);
  await review.getByRole("checkbox", { name: "Remove the missing document" }).check();
  await button(review, "Update the source").click();
  await expect(review).toBeHidden();
  await expect(row(page, "hr/old/fax.md")).toHaveCount(0);
  await field(page, "Search by name").fill("VPN");
  await expect(page.getByRole("row")).toHaveText([/^Name/, /^it\/vpn\.md/]);
});

test("a builder sees what was read from a document, and tries a search with a follow-up", async ({ page, owner }) => {
  const pdf = await makePdf(["Welcome to the office.", "The gate code is 4417."], { title: "Site rules" });
  const agent = await owner.createAgent({
    "site/rules.pdf": pdf,
    "leave.md":
      "# Leave\n\n## Spain\n\nPaid leave is 22 days in Spain.\n\n## France\n\nPaid leave is 25 days in France.",
    "offices.md": "# France\n\nFrance has two offices.",
  });
  await page.goto(`/sources/${agent.source}`);
  await button(page, "site/rules.pdf").click();
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText(/Title.?Site rules.?Language.?English/);
  await expect(sheet.getByRole("listitem").last()).toContainText(/Page 2.*The gate code is 4417/);
  await expectSettledAndAccessible(page);
  expect(await download(page, sheet)).toEqual({ name: "rules.pdf", content: pdf });
  await page.keyboard.press("Escape");

  await button(page, "Try a search").click();
  await expect(field(page, "Question")).toBeFocused();
  await page.keyboard.type("gate code\n");
  await expect(sheet.getByRole("listitem")).toHaveText([/site\/rules\.pdf.*Page 2 · Score \d.*4417/]);
  await expect(sheet).toContainText("Keyword search");

  await page.goto(`/agents/${agent.uuid}`);
  await button(page, "Try a search").click();
  await field(page, "Question").fill("And in France?");
  await button(sheet, "Search").click();
  await expect(sheet.getByRole("listitem").first()).toContainText("offices.md");
  await field(page, "Question").fill("How much paid leave in Spain?");
  await button(sheet, "Search").click();
  await sheet.getByRole("checkbox", { name: "As a follow-up to “How much paid leave in Spain?”" }).check();
  await field(page, "Question").fill("And in France?");
  await button(sheet, "Search").click();
  await expect(sheet.getByRole("status")).toContainText("after “How much paid leave in Spain?”");
  await expect(sheet.getByRole("listitem").first()).toContainText(/leave\.md.*25 days/);
  await expectSettledAndAccessible(page);
});

const hybridTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  embedder: async ({}, use) => {
    const server = createServer(async (request, response) => {
      const embed = (text, index) => ({ index, embedding: /holiday|vacation/.test(text) ? [1, 0] : [0, 1] });
      response.end(JSON.stringify({ data: (await json(request)).input.map(embed) }));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const stop = () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${server.address().port}/v1`, stop });
    stop();
  },
  settings: ({ embedder }, use) => use({ PARLOIR_LLM_BASE_URL: embedder.url, PARLOIR_EMBEDDING_MODEL: "scripted" }),
});

hybridTest(
  "a search says that it is hybrid, or that it has fallen back @embedded",
  async ({ page, owner, embedder }) => {
    const { source } = await owner.createAgent({
      "leave.md": "Staff get 27 days of holiday.",
      "it.md": "Use the VPN.",
    });
    await page.goto(`/sources/${source}`);
    await expect(page.getByText("Ready", { exact: true })).toHaveCount(3);
    await button(page, "Try a search").click();
    const results = page.getByRole("region", { name: "Results" });
    await field(page, "Question").fill("vacation");
    await page.keyboard.press("Enter");
    await expect(results).toContainText(/Hybrid: keywords and meaning.*leave\.md/);

    embedder.stop();
    await field(page, "Question").fill("staff");
    await page.keyboard.press("Enter");
    await expect(results).toContainText(/fallen back to keywords.*model is not answering.*Keyword search.*leave\.md/);
    await expectSettledAndAccessible(page);
  },
);

test("a citation gives its path, page and date, and the original, never as a page", async ({ page, owner, model }) => {
  const html = "<title>Parking</title><p>Bicycles go in the courtyard.</p><script>window.ran = true</script>";
  const agent = await owner.createAgent({
    "site/rules.pdf": await makePdf(["Welcome to the office.", "The gate code is 4417."]),
    "parking.html": html,
  });
  // Chromium's headless shell has no PDF viewer, and saves what a tab would show, with its type's extension.
  await page.addInitScript(() => Object.defineProperty(navigator, "pdfViewerEnabled", { value: true }));
  let saved: string[] | undefined;
  page.on("popup", (tab) =>
    tab.on("download", (file) => {
      saved = [new URL(file.url()).hash, file.suggestedFilename().replace(/.*\./, "application/")];
    }),
  );
  const chat = await openChat(page, `/chat/new/${agent.uuid}`);
  model.willReply({ steps: ["It is 4417 [1]."] });
  await chat.ask("Gate code?");
  await page.getByRole("button", { name: /^Source 1: .*rules\.pdf/ }).click();
  const panel = page.getByRole("complementary", { name: /^Source:/ });
  await expect(panel).toContainText(/site\/rules\.pdf.?Page 2 · Version of \d+ \w+ \d{4}/);
  await expectSettledAndAccessible(page);
  const [tab] = await Promise.all([page.waitForEvent("popup"), button(panel, "Open the original").click()]);
  await expect
    .poll(() => saved ?? tab.evaluate(() => [location.hash, document.contentType]).catch(String))
    .toEqual(["#page=2", "application/pdf"]);
  await tab.close();

  const other = await openChat(page, `/chat/new/${agent.uuid}`);
  model.willReply({ steps: ["In the courtyard [1]."] });
  await other.ask("Bicycles?");
  const marker = button(page, "Source 1: parking.html");
  await marker.click();
  expect(await download(page, panel)).toEqual({ name: "parking.html", content: Buffer.from(html) });
  await expect(button(panel, "Open the original")).toHaveCount(0);

  await button(panel, "Close").click();
  const { uuid } = agent.documents.find(({ name }) => name === "parking.html");
  await owner.call("DELETE", `/v1/agentic/data_sources/${agent.source}/documents/${uuid}`);
  await marker.click();
  await expect(panel).toContainText("no longer available");
  await expect(button(panel, "Download")).toHaveCount(0);
});
