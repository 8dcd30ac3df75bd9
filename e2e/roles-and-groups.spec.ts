import { dialog, expectDialog, openPortal } from "./screens/portal-steps.ts";
import { button, chooseAction, confirmDeletion, expectScreen, field, link, row } from "./screens/steps.ts";
import { expect, Member, newAddress, test } from "./support/identity.ts";

test("an admin makes a role, gives it through a group and to a token, and shares an agent with the group", async ({
  page,
  owner,
}) => {
  const colleague = await owner.addColleague("Zoé Martin", newAddress("zoe"));
  const agent = await owner.call("POST", "/v1/agentic/agents", { name: "Counsel" });
  const auditing = (caller) => caller.outcome("GET", "/identity/audits");

  await openPortal(page, "roles");
  await button(page, "New role").click();
  await field(page, "Name").fill("Auditor <b>");
  await field(page, "Read the audit log").check();
  await button(await expectDialog(page, "New role"), "Create role").click();
  await chooseAction(page, "Auditor <b>", "Give to new members");
  await expect(row(page, "Auditor <b>")).toContainText("Default");
  await expectScreen(page, "Roles");

  await link(page, "Groups").click();
  await button(page, "New group").click();
  await field(page, "Name").fill("Légal");
  await field(page, "Auditor <b>").check();
  await button(await expectDialog(page, "New group"), "Create group").click();
  await button(page, "0 members").click();
  await field(page, "Search the workspace’s members").fill("zoe");
  expect(await auditing(colleague)).toBe("403 forbidden");
  await button(page, "Add Zoé Martin").click();
  await expect(button(page, "Zoé Martin is in the group")).toBeVisible();
  await button(await expectDialog(page, "Légal"), "Close").click();
  await expect(row(page, "Légal")).toContainText("1 member");
  await expectScreen(page, "Groups");
  expect(await auditing(colleague)).toBe("200 ok");

  await link(page, "Workspace tokens").click();
  await button(page, "New token").click();
  await field(page, "Description").fill("Log export");
  await field(page, "Auditor <b>").check();
  await button(page, "Create token").click();
  await expect(dialog(page, "Your token is ready")).toContainText("parloir_at_");
  const [token] = /parloir_at_[\w-]{43}/.exec(await dialog(page, "Your token is ready").textContent());
  await dialog(page, "Your token is ready").getByRole("button", { name: /saved/i }).click();
  await expectScreen(page, "Workspace tokens");
  const program = Object.assign(new Member(owner.url), { token });
  expect(await auditing(program)).toBe("200 ok");
  await button(page, "Delete Log export").click();
  await confirmDeletion(page, "Log export");
  expect(await auditing(program)).toBe("401 unauthenticated");

  await page.goto(`/agents/${agent.uuid}`);
  await button(page, "Share").click();
  await field(page, "Add by name or email").fill("legal");
  await page.getByRole("button", { name: /Group of 1 member/ }).click();
  await expect(field(page, "Access for Légal")).toHaveValue("use");
  await expect.poll(() => colleague.outcome("GET", `/v1/agentic/agents/${agent.uuid}`)).toBe("200 ok");
});
