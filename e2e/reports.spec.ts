import { chooseInMenu, dialog, expectDialog, item, joinWorkspace, openPortal } from "./screens/portal-steps.ts";
import { button, expectScreen, field, link } from "./screens/steps.ts";
import { createWorkspace, expect, test } from "./support/identity.ts";

test("an admin reads, downloads and schedules a report, then asks for help", async ({ page, owner, context }) => {
  await openPortal(page, "reports");
  await link(page.getByRole("navigation", { name: "Reports" }), "Security").click();
  await expect(page.getByText("Require a second factor")).toBeVisible();
  await expectScreen(page, "Reports");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    chooseInMenu(page, button(page, "Download"), "Web page (HTML)"),
  ]);
  expect(download.suggestedFilename()).toBe("report_security.html");

  await button(page, "Schedule").click();
  await field(page, "Day").selectOption("Friday");
  await field(page, "Recipients").fill(`${owner.email}, nobody@example.org`);
  await button(page, "Save").click();
  await expect(page.getByText("Remove: nobody@example.org")).toBeVisible();
  await field(page, "Recipients").fill(owner.email);
  await button(page, "Save").click();
  await expect(page.getByText(/Sent every Friday at 0?8:00/)).toBeVisible();

  await button(page, "Help").click();
  const help = dialog(page, "Help");
  await help.getByRole("textbox").fill("What does a monthly scheduled report cover after downtime?");
  await help.getByRole("textbox").press("Enter");
  const citation = help.getByRole("button", { name: /Reports|reports\.md/ }).first();
  await citation.waitFor();
  await expectDialog(page, "Help");
  const [manual] = await Promise.all([context.waitForEvent("page"), citation.click()]);
  await expect(manual).toHaveURL(/\/docs\/reports#scheduling-a-report$/);

  await button(help, "Close").click();
  await button(page, "Help").click();
  await expect(citation).toBeVisible();
  await expect(help.getByRole("textbox")).toBeFocused();
});

test("a share rings the bell, and its notification is pinned and followed", async ({ page, owner, server }) => {
  const builder = await createWorkspace(server);
  await joinWorkspace(owner, builder, "AgentBuilder");
  const { uuid: resource } = await builder.call("POST", "/v1/agentic/agents", { name: "Desk <b>" });
  await builder.call("PUT", "/v1/agentic/sharing", { resource, shared_with: [{ type: "member", id: owner.userId }] });
  await page.goto("/agents");
  await button(page, "Notifications, 1 unread").click();
  const shared = item(await expectDialog(page, "Notifications"), "shared the agent “Desk <b>”");
  await button(shared, "Pin").click();
  await expect(shared).toContainText("Pinned");
  await shared.getByRole("link").click();
  await expect(page).toHaveURL(`/agents/${resource}`);
  await expect(button(page, "Notifications")).toBeVisible();
});
