import {
  agentCard,
  button,
  chooseFiles,
  expectScreen,
  expectSettledAndAccessible,
  field,
  link,
  row,
  sidebar,
  submitSignUp,
} from "./screens/steps.ts";
import { expect, gate, test, tokensOf, WITH_MOTION } from "./support/fixtures.ts";

test.use(WITH_MOTION);

const QUESTION = "How many days of paid leave do I get?";
const OPENING = "You get 27 days of paid leave a year [1].";
const ENDING = " Five of them can be carried over.";
const ANSWER = /^You get 27 days of paid leave a year\s*1\. Five of them can be carried over\./;

// Long enough that the cited passage is far below the top of its document.
const FLOORS = Array.from(
  { length: 25 },
  (_, floor) => `## Floor ${floor}\n\n${`Room ${floor} has a window, a kettle and a plant. `.repeat(20)}`,
);
const DOCUMENTS = {
  "handbook.md": ["# Handbook", ...FLOORS, "## Paid leave\n\nEveryone gets 27 days of paid leave a year."].join("\n\n"),
  "parking.txt": "Bicycles go in the courtyard.",
};

async function setUpWorkspace(page, query) {
  await page.goto(`/${query}`);
  await expectScreen(page, "Welcome to Parloir");
  await submitSignUp(page, "lea@example.org");

  await expectScreen(page, "Name your workspace");
  await field(page, "Workspace name").fill("Fernwood Studio");
  await button(page, "Continue").click();
  await expectScreen(page, "Add your first documents");
}

async function expectCitationToOpen(page) {
  await page.getByRole("list", { name: "Sources" }).getByRole("button", { name: "handbook.md" }).click();
  const passage = page.getByRole("region", { name: "Cited passage" });
  await expect(passage.getByText("Everyone gets 27 days of paid leave a year.")).toBeInViewport();
  await expect(page.getByRole("region", { name: "Document" })).toContainText("Room 24 has a window");
}

for (const [transport, query] of [
  ["stream", ""],
  ["polling", "?transport=polling"],
]) {
  test(`a newcomer gets a cited answer that survives a reload and a restart, by ${transport} @restarts`, async ({
    page,
    server,
    model,
  }) => {
    const transportsUsed = new Set();
    page.on("request", (request) => {
      if (/\/listen\b/.test(request.url())) transportsUsed.add("stream");
      if (/\/v0\/.*after=/.test(request.url())) transportsUsed.add("polling");
    });

    await setUpWorkspace(page, query);
    await chooseFiles(page, DOCUMENTS);
    await expect(row(page, "handbook.md")).toContainText("Ready");
    await expect(row(page, "parking.txt")).toContainText("Ready");
    await expect(page.getByRole("progressbar")).toBeHidden();
    await expectSettledAndAccessible(page);
    await button(page, "Start chatting").click();
    await expectScreen(page, "Company assistant");

    const midAnswer = gate();
    model.willReply({ steps: [...tokensOf(OPENING), midAnswer, ...tokensOf(ENDING)] });
    const composer = await field(page, "Message").elementHandle();
    await composer.fill(QUESTION);
    await composer.press("Enter");
    const answer = page.getByRole("article", { name: "Answer from Company assistant" });
    await expect(answer).toContainText("You get 27 days");
    await expect(page).toHaveURL(/\/chat\/[\da-f-]{36}/);
    expect(await composer.evaluate((element) => element.isConnected)).toBe(true);

    await page.reload();
    await expect(answer).toContainText("You get 27 days");
    await expect(button(page, "Stop answering")).toBeVisible();
    midAnswer.open();
    await expect(answer).toHaveText(ANSWER);
    await expectCitationToOpen(page);
    await expectSettledAndAccessible(page);
    expect(model.requests).toHaveLength(1);
    expect([...transportsUsed]).toEqual([transport]);

    await server.stop("SIGTERM");
    await server.start();
    await page.goto(`/${query}`);
    await expect(answer).toHaveText(ANSWER);
    await expect(page).toHaveTitle(`${QUESTION} · Parloir`);
    await expect(page.getByRole("complementary", { name: "Sidebar" })).toContainText("Fernwood Studio");
    await expect(link(sidebar(page), QUESTION)).toBeVisible();
    await expectCitationToOpen(page);
    await link(page, "Agents").click();
    await expect(agentCard(page, "Company assistant")).toContainText("Everyone");
    expect(new URL(page.url()).search).toBe(query);
  });
}

test("a newcomer with no documents at hand is led to the guide", async ({ page }) => {
  await setUpWorkspace(page, "");
  await link(page, "Skip, and ask the Parloir guide").click();
  await expectScreen(page, "Parloir guide");
  await link(page, "Sources").click();
  await expect(page.getByText("No sources yet")).toBeVisible();
});
