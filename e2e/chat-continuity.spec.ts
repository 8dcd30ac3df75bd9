import {
  button,
  chooseInUserMenu,
  expectScreen,
  expectSettledAndAccessible,
  field,
  link,
  row,
  sidebar,
  submitSignIn,
} from "./screens/steps.ts";
import { HANDBOOK, openChat } from "./support/chat-page.ts";
import { expect, test, WITH_MOTION } from "./support/fixtures.ts";

test.use(WITH_MOTION);

test.use({ settings: { PARLOIR_LLM_BASE_URL: "", PARLOIR_LLM_MODEL: "" } });

test("typed text outlives a failed send and a reload, until a sign-out that ends every tab", async ({
  page,
  owner,
}) => {
  const agent = await owner.createAgent(HANDBOOK);
  const path = `/chat/new/${agent.uuid}`;
  const chat = await openChat(page, path);
  await page.route("**/messages", (route) => route.abort());
  await chat.ask("How much leave?");
  await expect(page.getByRole("alert")).toContainText("Not sent.");
  await link(sidebar(page), "Agents").click();
  await expectScreen(page, "Agents");
  await page.goBack();
  await expect(chat.composer).toHaveValue("How much leave?");
  await page.reload();
  await expect(chat.composer).toHaveValue("How much leave?");
  expect((await owner.call("GET", "/v1/agentic/conversations")).count).toBe(1);
  await expect(page.getByText("Your conversations will appear here.")).toBeVisible();

  const otherTab = await page.context().newPage();
  await openChat(otherTab, path);
  await chooseInUserMenu(page, "Sign out");
  await submitSignIn(otherTab, owner.email);
  await expect(field(otherTab, "Message")).toHaveValue("");
});

test("the banner leads to a failed replacement, whose earlier version still answers", async ({ page, owner }) => {
  const agent = await owner.createAgent(HANDBOOK);
  await owner.upload(agent.source, { "pay.md": "Pay day is the 28th." });
  await owner.upload(agent.source, { "leave.md": " " });
  await page.setViewportSize({ width: 375, height: 720 });
  const chat = await openChat(page, `/chat/new/${agent.uuid}`);
  await chat.ask("How much leave?");
  await expect(chat.answers).toContainText("25 days");
  await expect(button(chat.answers, "Copy answer")).toBeVisible();
  await expect(page.getByText(/could not be read/)).toHaveCount(1);
  expect((await chat.viewport.boundingBox()).y).toBeLessThan(100);
  await expectSettledAndAccessible(page);

  await button(page, "See which").click();
  await expect(row(page, "leave.md")).toContainText("The earlier version is still searched.");
  await expect(row(page, "pay.md")).toHaveCount(0);
});
