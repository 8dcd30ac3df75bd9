import { button, expectSettledAndAccessible, field, link, sidebar } from "./screens/steps.ts";
import { HANDBOOK } from "./support/chat-page.ts";
import { expect, PASSWORD, test } from "./support/fixtures.ts";

test("a colleague chats with an agent that is shared with them, then loses it", async ({
  page,
  owner,
  model,
  browser,
  baseURL,
}) => {
  const agent = await owner.createAgent(HANDBOOK, { name: "Payroll" });
  const { email } = await owner.addColleague("Noé Petit", "noe@example.org");
  const context = await browser.newContext({ baseURL });
  await context.request.post("/identity/auth/user", { data: { email, password: PASSWORD } });
  const theirs = await context.newPage();

  await page.goto(`/agents/${agent.uuid}`);
  await button(page, "Share").click();
  await field(page, "Add by name or email").fill("noe");
  await page
    .getByRole("list", { name: "Members found" })
    .getByRole("button", { name: /Noé Petit/ })
    .click();
  const audience = async () => (await owner.call("GET", `/v1/agentic/sharing/${agent.uuid}`)).shared_with.length;
  await expect.poll(audience).toBe(1);
  await expect(field(page, "Access for Noé Petit")).toHaveValue("use");
  await expectSettledAndAccessible(page);

  await theirs.goto("/");
  await link(sidebar(theirs), "Payroll").click();
  await theirs.waitForURL(`**/${agent.uuid}`);
  const composer = theirs.getByRole("textbox", { name: "Message" });
  const answers = theirs.getByRole("article", { name: /^Answer from/ });
  model.willReply({ steps: ["You get 25 days [1]."] });
  await composer.fill("How much paid leave?");
  await button(theirs, "Send").click();
  await expect(answers).toContainText("You get 25 days");

  await button(page, "Remove Noé Petit").click();
  await expect.poll(audience).toBe(0);
  await composer.fill("And paid sick leave?");
  await button(theirs, "Send").click();
  await expect(theirs.getByText("is no longer shared with you")).toBeVisible();
  await theirs.reload();
  await expect(answers).toContainText("You get 25 days");
  await expect(link(sidebar(theirs), "Parloir guide")).toBeVisible();
  await expect(link(sidebar(theirs), "Payroll")).toBeHidden();
  await expectSettledAndAccessible(theirs);
  await context.close();
});
