import { startModelVendors, VENDOR_KEY } from "../apps/server/src/assistant/models/test-support/model-vendors.ts";
import {
  agentCard,
  button,
  chooseAction,
  expectScreen,
  expectSettledAndAccessible,
  field,
  link,
  row,
  sidebar,
} from "./screens/steps.ts";
import { test as base, expect } from "./support/fixtures.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  vendors: async ({}, use) => {
    const vendors = await startModelVendors();
    await use(vendors);
    vendors.close();
  },
  settings: ({ vendors }, use) => use({ PARLOIR_LLM_BASE_URL: "", PARLOIR_LLM_MODEL: "", ...vendors.env }),
});

test("onboarding connects the local Ollama, which outlives a restart @restarts", async ({
  page,
  owner,
  server,
  vendors,
}) => {
  const agent = await owner.createAgent({ "leave.md": "Paid leave is 27 days." });
  await page.goto("/onboarding/agent");
  await expect(button(page, "Use Ollama")).toBeVisible();
  expect(vendors.requests).toEqual([]);
  await button(page, "Use Ollama").click();
  await expect(field(page, "Chat model").getByRole("option")).toHaveText(["qwen3:latest", "gemma3:4b", "Add none"]);
  await expect(field(page, "Embedding model")).toHaveValue("nomic-embed-text:latest");
  await expectSettledAndAccessible(page);
  await button(page, "Connect").click();
  await expect(page.getByText("qwen3 will write the answers.")).toBeVisible();
  await expect.poll(() => owner.search(agent, "holiday")).toHaveLength(1);

  await server.stop("SIGTERM");
  await server.start();
  expect(await owner.search(agent, "holiday")).toHaveLength(1);
});

test("an admin adds a model, tries it beside an agent's form, and caps it", async ({ page, owner, vendors }) => {
  await owner.createAgent({ "leave.md": "Paid leave is 27 days." }, { name: "Congés", category: "People" });
  const config = { api_key: VENDOR_KEY, model: "gpt" };
  await owner.call("POST", "/v1/agentic/connections", { name: "GPT", type: "openai", config });
  await page.goto("/models");
  await button(page, "Add a model").click();
  await button(page, "Anthropic").click();
  await field(page, "API key").fill("wrong");
  await page.getByRole("textbox", { name: "Model" }).fill("claude");
  await button(page, "Test connection").click();
  await expect(page.getByRole("alert")).toContainText("refused the credentials");
  await field(page, "API key").fill(VENDOR_KEY);
  await button(page, "Save").click();
  await expect(row(page, "Anthropic")).toContainText("1,000,000DetectedText and imagesReady");
  await chooseAction(page, "Anthropic", "Make it the default");
  await expect(row(page, "Anthropic")).toContainText("Default");

  await link(sidebar(page), "Agents").click();
  await button(page, "Language models").click();
  await expect(agentCard(page, "").getByRole("link")).toHaveText(["GPT", "claude"]);
  await button(page, "All").click();
  await page.getByRole("searchbox", { name: "Search agents" }).fill("people conges");
  await expect(agentCard(page, "").getByRole("link")).toHaveText(["Congés"]);
  await expectScreen(page, "Agents");
  await agentCard(page, "Congés").click();

  const trial = page.getByRole("region", { name: "Test chat" });
  await field(page, "Language model").selectOption("GPT · gpt");
  await field(page, "Introduction").fill("Ask about <b>leave</b>.");
  await expect(trial).toContainText("Save to test your changes.");
  await button(page, "Save").click();
  await expect(trial).toContainText("Ask about leave.");
  vendors.willReply({ text: "You get 27 days [1]." });
  await field(trial, "Message").fill("How much leave?");
  await field(trial, "Message").press("Enter");
  await expect(trial.getByRole("article", { name: "Answer from Congés" })).toContainText("You get 27 days");
  expect(vendors.lastChat().body.model).toBe("gpt");
  expect((await owner.call("GET", "/v1/agentic/conversations")).count).toBe(0);
  await expectScreen(page, "Congés");

  await link(sidebar(page), "Models").click();
  await button(page, "Set a cap").click();
  await field(page, "Tokens a month").fill("100");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("progressbar", { name: "120 of 100 tokens" })).toBeVisible();
  await expect(page.getByText("The cap is reached.")).toBeVisible();
  await expectScreen(page, "Models");
});
