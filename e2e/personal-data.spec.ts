import { readFile } from "node:fs/promises";
import { expectDialog, item, openPortal, section } from "./screens/portal-steps.ts";
import { button, expectScreen, field, link } from "./screens/steps.ts";
import { expect, newAddress, PASSWORD, test } from "./support/identity.ts";

test("an admin sets retention, and a member downloads their data, deletes their conversations and leaves", async ({
  page,
  owner,
}) => {
  await openPortal(page, "account");
  await link(page, "Retention").click();
  await field(page, "Conversations").selectOption("1 year");
  await expect(page.getByText("Older data will be deleted for good")).toBeVisible();
  await expectScreen(page, "Account");
  await button(page, "Save").click();
  await expect(page.getByText("Nothing is deleted before")).toBeVisible();
  expect(await owner.call("GET", "/identity/account-settings/retention")).toMatchObject({ conversationDays: 365 });

  const member = await owner.addColleague("Noé", newAddress("noe"));
  const [agent] = await member.call("GET", "/v1/agentic/agents");
  await (await member.openChat(agent)).ask("Where is the canteen?");
  const signIn = () => page.request.post("/identity/auth/user", { data: { email: member.email, password: PASSWORD } });
  await page.goto("about:blank");
  await signIn();
  await openPortal(page, "privacy");
  const own = section(page, "Your data");
  const [download] = await Promise.all([page.waitForEvent("download"), button(own, "Download").click()]);
  expect(download.suggestedFilename()).toBe("parloir-data.zip");
  expect(await readFile(await download.path(), "latin1")).toContain("Where-is-the-canteen.md");

  await button(item(own, "Delete your conversations"), "Delete…").click();
  await button(await expectDialog(page, "Delete all your conversations?"), "Delete").click();
  await expect(page.getByText("1 conversation deleted")).toBeVisible();
  await expect(page.getByText("Where is the canteen?")).toHaveCount(0);

  await button(own, "Leave…").click();
  const leaving = await expectDialog(page, "Leave and erase your data?");
  await field(leaving, "Type your email address to confirm").fill(member.email);
  await button(leaving, "Leave and erase").click();
  await expect(page.getByRole("heading", { name: "Sign in to Parloir" })).toBeVisible();
  await expect(page.getByText("You have left, and your data is erased")).toBeVisible();
  expect((await signIn()).status()).toBe(401);
});
