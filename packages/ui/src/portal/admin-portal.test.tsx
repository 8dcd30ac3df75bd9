import { act, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { renderWithParloir, signedInAs } from "../test-support/render-with-parloir.tsx";
import { AdminPortal } from "./admin-portal.tsx";
import { PAGES } from "./pages.ts";

const READ_TOKENS = "fe.secure.read.userApiTokens";
const token = { id: "t1", type: "accessToken", description: "CI", roleIds: [], createdAt: "2026-01-05T10:00:00Z" };

function open(
  url,
  { permissions = [], visibility, navigation = {}, flags = {}, withheld = [], failing = {}, user = {} } = {},
) {
  const answers = {
    ...signedInAs({ permissions, metadata: "{}", roles: [], ...user }),
    "GET /identity/users/access-tokens": () => [{ ...token, expiresAt: "2020-01-01T00:00:00Z" }],
    "GET /identity/users/api-tokens": () => [],
    "GET /identity/users/authorization": () => ({ grantableRoles: [] }),
    "GET /identity/flags": () => flags,
    "GET /identity/metadata/admin-box": () => ({ navigation }),
    "GET /identity/entitlements/v2": () => ({ withheldPermissions: withheld }),
    "GET /identity/billing/public-configuration": () => ({ paymentProvider: "stripe" }),
    ...failing,
  };
  return renderWithParloir(<AdminPortal visibility={visibility} />, { url, answers });
}

async function menu() {
  const links = within(await screen.findByRole("navigation")).queryAllByRole("link");
  return links.map((link) => link.textContent);
}

test("an admin's menu lists only the pages that exist, and any other leads to the first", async () => {
  await open("/#/admin-box/nowhere", { permissions: ["fe.*"], user: { managesSubAccounts: true } });
  const pages = await menu();
  expect(pages.slice(0, 3)).toEqual(["Profile", "Privacy and security", "API tokens"]);
  expect(pages).toHaveLength(Object.keys(PAGES).length);
  expect(screen.getByRole("heading", { level: 1 }).textContent).toBe("Profile");
});

test("with no payment provider, there is no subscription page", async () => {
  const failing = { "GET /identity/billing/public-configuration": () => ({ paymentProvider: null }) };
  await open("/#/admin-box/subscription", { permissions: ["fe.subscriptions.read"], failing });
  expect(await menu()).toEqual(["Profile", "Privacy and security"]);
});

test.each([
  [undefined, ["Profile", "Privacy and security"], "Profile"],
  [{ privacy: "hidden", personalApiTokens: "always" }, ["Profile", "API tokens"], "API tokens"],
  [{ profile: "hidden", privacy: "hidden" }, [], "There are no settings that you can open"],
])("with no permission and the visibility %j", async (visibility, pages, title) => {
  await open("/#/admin-box/personalApiTokens", { visibility });
  expect(await menu()).toEqual(pages);
  expect(screen.getByRole("heading", { level: 1 }).textContent).toBe(title);
});

test("the operator's metadata sets what is listed, unless the app says otherwise", async () => {
  const navigation = { profile: { visibility: "hidden" }, privacy: { visibility: "hidden" } };
  await open("/#/admin-box", { navigation, visibility: { profile: "always" } });
  expect(await menu()).toEqual(["Profile"]);
});

test("a page whose flag is off, or whose feature is missing, is not listed", async () => {
  const permissions = ["fe.secure.read.groups", "fe.secure.read.audits", READ_TOKENS];
  await open("/#/admin-box/groups", { permissions, flags: { groups: false }, withheld: ["fe.secure.read.audits"] });
  expect(await menu()).toEqual(["Profile", "Privacy and security", "API tokens"]);
});

test("flags and metadata that fail to load are logged, and their defaults used", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const down = () => new Response(null, { status: 502 });
  await open("/#/admin-box", { failing: { "GET /identity/flags": down, "GET /identity/metadata/admin-box": down } });
  expect(await menu()).toEqual(["Profile", "Privacy and security"]);
  expect(warn).toHaveBeenCalledTimes(2);
  warn.mockRestore();
});

test("a member who may only read tokens is offered no change", async () => {
  await open("/#/admin-box/personalApiTokens", { permissions: [READ_TOKENS] });
  expect((await screen.findByRole("row", { name: /CI/ })).textContent).toContain("Expired");
  expect(screen.queryByRole("button", { name: /New token|Delete/ })).toBeNull();
});

test("with no router, it follows the hash and closes without loading the page again", async () => {
  const { visited } = await open("/reports?year=2026");
  const hashChanged = () => act(() => dispatchEvent(new Event("hashchange")));
  expect(screen.queryByRole("dialog")).toBeNull();
  visited.push("/reports?year=2026#/admin-box/profile");
  hashChanged();
  await userEvent.click(await screen.findByRole("button", { name: "Close settings" }));
  expect(visited.at(-1)).toBe("/reports?year=2026#");
  hashChanged();
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("All accounts is for resellers, and an impersonator gets none of the member's own pages", async () => {
  const impersonation = { impersonator: {}, expiresAt: "2030-01-01T00:00:00Z" };
  await open("/#/admin-box/profile", {
    permissions: ["fe.account-hierarchy.*", "fe.secure.read.audits"],
    user: { impersonation },
  });
  expect(await menu()).toEqual(["Audit log"]);
  expect(await screen.findByRole("region", { name: "Impersonation" })).toBeTruthy();
});

test.each([
  [{ emailVerified: false }, true, true],
  [{ emailVerified: true }, false, false],
  [{ emailVerified: false, isOperator: true }, false, true],
  [{ emailVerified: false, sso: { configurationId: "c1", isSharedAccount: false } }, true, false],
])(
  "the profile of %j warns of what a reset removes: %s, and offers to verify: %s",
  async (user, isWarned, isOffered) => {
    await open("/#/admin-box/profile", { user });
    const { textContent } = await screen.findByRole("region", { name: "Account" });
    expect(textContent.includes("removes your second factors")).toBe(isWarned);
    expect(screen.queryByRole("button", { name: "Verify my address" }) !== null).toBe(isOffered);
  },
);
