import { expect, test } from "vitest";
import { PASSWORD } from "../../test-support/member.ts";
import { createScriptedSource, remote } from "../../test-support/scripted-connector.ts";
import { startTestServer } from "../../test-support/test-server.ts";
import { until } from "../../test-support/until.ts";
import { accountCommands } from "./account-commands.ts";

const server = await startTestServer();
const operator = await server.visitor().signUpFirst();
const [TENANTS, SETTINGS] = ["/identity/operator/tenants", "/identity/operator/settings"];
const TREE = "/identity/sub-tenants/tree";

function accept({ link }) {
  const invitee = server.visitor();
  const body = { ...Object.fromEntries(new URL(link).searchParams), name: "Léa", password: PASSWORD };
  return invitee.outcome("POST", "/identity/users/invitation/accept", body).then((outcome) => ({ invitee, outcome }));
}

test("the operator creates a workspace and invites its first admin, but cannot get in afterwards", async () => {
  const tenant = await operator.call("POST", TENANTS, { name: " North 100% ", type: "reseller" });
  expect(tenant).toMatchObject({ name: "North 100%", isReseller: true, numberOfUsers: 0 });
  const admins = `${TENANTS}/${tenant.id}/admins`;
  const mistyped = await operator.call("POST", admins, { email: "lae@example.org" });
  const invitation = await operator.call("POST", admins, { email: "lea@example.org" });
  expect((await accept(mistyped)).outcome).toBe("400 invitation_invalid");
  const { invitee } = await accept(invitation);
  expect(await invitee.call("GET", TREE)).toMatchObject({ name: "North 100%", numberOfUsers: 1 });
  expect(await invitee.call("GET", "/v1/agentic/agents")).not.toEqual([]);
  expect(await operator.outcome("POST", admins, { email: operator.email })).toBe("409 tenant_has_members");

  const names = async (query) => (await operator.call("GET", `${TENANTS}?${query}`)).items.map(({ name }) => name);
  expect(await names("")).toEqual(["Acme", "North 100%"]);
  expect(await names("sortBy=createdAt&sortDirection=desc&_limit=1&_offset=1")).toEqual(["Acme"]);
  for (const query of ["_filter=%25", `_filter=${tenant.id}`, "type=reseller"])
    expect(await names(query)).toEqual(["North 100%"]);
});

test("the reseller flag opens the hierarchy, and the spam type closes a workspace", async () => {
  const admin = await server.seedMember();
  const { secret } = await admin.call("POST", "/identity/users/access-tokens", { description: "Export" });
  const change = (body, { tenantId } = admin) => operator.outcome("PATCH", `${TENANTS}/${tenantId}`, body);
  expect(await admin.outcome("GET", TREE)).toBe("403 not_a_reseller");
  await change({ isReseller: true });
  expect(await admin.outcome("GET", TREE)).toBe("200 ok");

  await change({ type: "spam" });
  const signIn = () => admin.outcome("POST", "/identity/auth/user", { email: admin.email, password: PASSWORD });
  expect(await admin.outcome("GET", TREE)).toBe("401 unauthenticated");
  expect(await admin.outcome("GET", TREE, undefined, { authorization: `Bearer ${secret}` })).toBe(
    "401 unauthenticated",
  );
  expect(await signIn()).toBe("403 workspace_closed");
  await change({ type: "test" });
  expect(await signIn()).toBe("200 ok");
  expect((await admin.call("GET", "/identity/audits?action=operator")).total).toBe(3);

  expect(await change({ type: "spam" }, operator)).toBe("409 cannot_close_own_workspace");
  expect(await change({})).toBe("400 no_changes");
  const [system] = await server.sql(`select id as "tenantId" from tenants where type = 'system'`);
  expect(await change({ type: "test" }, system)).toBe("404 not_found");
});

test("sign-ups, and signing in before activation, follow the settings", async () => {
  const form = { email: "new@example.org", password: PASSWORD, name: "New" };
  const attempt = (path) => server.visitor().outcome("POST", path, form);
  const defaults = {
    closedBeta: false,
    allowSignups: false,
    allowNotVerifiedUsersLogin: false,
    subAccountManagement: "ASSIGNABLE",
  };
  expect(await operator.call("GET", SETTINGS)).toEqual(defaults);
  expect(await attempt("/identity/users/signUp")).toBe("403 signups_closed");
  await operator.call("PATCH", SETTINGS, { allowSignups: true, notASetting: true });
  expect(await server.sql("select from instance_values where key = 'notASetting'")).toEqual([]);
  expect(await attempt("/identity/users/signUp")).toMatch(/ ok$/);
  expect(await attempt("/identity/auth/user")).toBe("401 invalid_credentials");
  await operator.call("PATCH", SETTINGS, { allowNotVerifiedUsersLogin: true });
  expect(await attempt("/identity/auth/user")).toBe("200 ok");
  expect(await server.visitor().call("GET", "/identity/configurations/public")).toMatchObject({
    allowSignups: true,
    allowNotVerifiedUsersLogin: true,
  });
});

test("the operator decides whether sub-accounts may manage sub-accounts", async () => {
  const reseller = await server.seedMember();
  await operator.call("PATCH", `${TENANTS}/${reseller.tenantId}`, { isReseller: true });
  const outcomes = {};
  for (const subAccountManagement of ["ALWAYS", "NEVER", "ASSIGNABLE"]) {
    await operator.call("PATCH", SETTINGS, { subAccountManagement });
    const { id, isReseller } = await reseller.call("POST", "/identity/sub-tenants", { name: "Shop" });
    const flipped = await reseller.outcome("PUT", `/identity/sub-tenants/${id}/management`, {
      isReseller: !isReseller,
    });
    outcomes[subAccountManagement] = [isReseller, flipped];
  }
  expect(outcomes).toEqual({
    ALWAYS: [true, "409 management_not_assignable"],
    NEVER: [false, "409 management_not_assignable"],
    ASSIGNABLE: [false, "200 ok"],
  });
});

test("a closed workspace fetches nothing, shows no page and invites nobody, until it is reopened", async () => {
  const admin = await server.seedMember();
  const setType = (type) => operator.call("PATCH", `${TENANTS}/${admin.tenantId}`, { type });
  const { logo } = await admin.call("PUT", "/identity/account-settings", {
    alias: "offers",
    logo: "data:image/gif;base64,R0lGODlhAQABAAAAACw=",
  });
  const { token } = await admin.call("POST", "/identity/tenants/invites", {});
  const { id: userId } = await admin.call("POST", "/identity/users/v2", {
    email: "mark@example.org",
    skipInviteEmail: true,
  });
  let [listings, release] = [0, () => {}];
  const source = await createScriptedSource(admin, async function* () {
    if (++listings === 1)
      await new Promise((resolve) => {
        release = resolve;
      });
    yield remote("offer.txt", "Some text.");
  });
  await until("the sync to begin", () => listings === 1);
  const seen = async (visitor = server.visitor()) => [
    await visitor.outcome("GET", "/identity/account-settings/public?alias=offers"),
    await visitor.outcome("GET", new URL(logo).pathname),
    await visitor.outcome("POST", "/identity/tenants/invites/verify", { token }),
  ];

  await setType("spam");
  release();
  await server.platform.jobs.runNow("sources.sync-due");
  expect(await server.sql("select sync_state, sync_queued_at from data_sources where id = $1", source.uuid)).toEqual([
    { sync_state: "queued", sync_queued_at: new Date(0) },
  ]);
  expect(await seen()).toEqual(["404 not_found", "404 not_found", "400 invitation_invalid"]);
  const links = () => server.sql("select hash from one_time_tokens where user_id = $1", userId);
  const before = await links();
  await server.visitor().call("POST", "/identity/users/invitation/reset", { email: "mark@example.org" });
  expect(await links()).toEqual(before);

  await setType("customer");
  await server.platform.jobs.runNow("sources.sync-due");
  await source.settled();
  expect([listings, (await source.documents()).length]).toEqual([2, 1]);
  expect(await seen()).toEqual(Array(3).fill("200 ok"));
});

test("the operator stays in their last workspace until a command passes their status on", async () => {
  const setOperator = accountCommands(server.platform)["set-operator"];
  const roleIds = [(await operator.call("GET", "/identity/roles")).find(({ key }) => key === "Admin").id];
  const email = "heir@example.org";
  const invitation = await operator.call("POST", "/identity/users/v2", { email, roleIds });
  await expect(setOperator(email)).rejects.toThrow(/has not joined/);
  const { invitee: heir } = await accept(invitation);
  const removal = () => heir.outcome("DELETE", `/identity/team/members/${operator.userId}`);
  const disabling = () => heir.outcome("POST", `/identity/tenants/users/${operator.userId}/disable`);
  const locking = () => heir.outcome("POST", `/identity/tenants/users/${operator.userId}/lock`);
  const ending = () =>
    heir.outcome("PUT", `/identity/users/temporary/${operator.userId}`, { expirationInSeconds: 3600 });
  for (const attempt of [removal, disabling, locking, ending])
    expect(await attempt()).toBe("409 last_workspace_of_operator");
  const [{ id: emergencyUserId }] = await server.sql("select id from users where email = $1", email);
  expect(await heir.outcome("PUT", "/identity/sso/policy", { isRequired: true, emergencyUserId })).toBe(
    "409 operator_needs_emergency_account",
  );
  expect(await operator.outcome("GET", SETTINGS)).toBe("200 ok");

  // Another workspace lets this one refuse them, unless it is closed or temporary. That one then cannot.
  const other = await server.seedMember();
  await server.join(operator, other);
  const setType = (type) => operator.call("PATCH", `${TENANTS}/${other.tenantId}`, { type });
  await setType("spam");
  expect(await disabling()).toBe("409 last_workspace_of_operator");
  await setType("customer");
  await other.call("PUT", `/identity/users/temporary/${operator.userId}`, { expirationInSeconds: 3600 });
  expect(await disabling()).toBe("409 last_workspace_of_operator");
  await other.call("DELETE", `/identity/users/temporary/${operator.userId}`);
  expect(await disabling()).toMatch(/^20. ok/);
  const removalThere = () => other.outcome("DELETE", `/identity/team/members/${operator.userId}`);
  expect(await removalThere()).toBe("409 last_workspace_of_operator");
  await heir.call("POST", `/identity/tenants/users/${operator.userId}/enable`);
  expect(await removalThere()).toMatch(/^20. ok/);
  await operator.signIn();

  await expect(setOperator(email)).rejects.toThrow(/never been verified/);
  const [{ id }] = await server.sql("update users set email_verified_at = now() where email = $1 returning id", email);
  await operator.call("POST", `/identity/tenants/users/${id}/disable`);
  await expect(setOperator(email)).rejects.toThrow(/is disabled/);
  await operator.call("POST", `/identity/tenants/users/${id}/enable`);
  await heir.signIn(email);

  expect(await setOperator(" Heir@Example.org")).toMatch(/^heir@example.org is now the operator/);
  expect(await setOperator(email)).toMatch(/already/);
  expect(await operator.outcome("GET", SETTINGS)).toBe("403 forbidden");
  expect(await heir.outcome("GET", SETTINGS)).toMatch(/^401/);
  await heir.signIn();
  expect(await heir.outcome("GET", SETTINGS)).toBe("200 ok");
  expect(JSON.stringify(await heir.call("GET", "/identity/audits"))).toContain(
    `${email} was made the instance's operator`,
  );
  expect(await removal()).toMatch(/ok$/);
});
