import { isSteppedUp } from "@parloir/api-client/rules";
import { decodeJwt } from "jose";
import { afterAll, describe, expect, test } from "vitest";
import { enrolApp, ME, MFA } from "../../test-support/credentials.ts";
import { startDnsServer } from "../../test-support/federation/dns-server.ts";
import { startOidcProvider } from "../../test-support/federation/oidc-provider.ts";
import { startSamlProvider } from "../../test-support/federation/saml-provider.ts";
import {
  accountAt,
  addConnection,
  CONFIGURATIONS,
  comeBack,
  connect,
  newDomain,
  PRELOGIN,
  postAssertion,
  proveDomain,
  runTest,
} from "../../test-support/federation/sso.ts";
import { outcomeOf, PASSWORD } from "../../test-support/member.ts";
import { startStandIn } from "../../test-support/stand-in.ts";
import { startTestServer } from "../../test-support/test-server.ts";
import { makeSamlKey } from "./saml/own-key.ts";

const GUID = "0B1D4C5E-7A42-4F0E-9D11-3C2B5A6E7F80";
const MICROSOFT = "http://schemas.microsoft.com/";
const REFRESH = "/identity/auth/user/token/refresh";
const dns = await startDnsServer();
const graph = await startStandIn(() => ({ value: [GUID.toLowerCase()] }));
const server = await startTestServer({
  ...dns.env,
  PARLOIR_ALLOWED_PRIVATE_HOSTS: "127.0.0.1",
  PARLOIR_MICROSOFT_GRAPH_URL: graph.url,
});
const { publicUrl } = server.platform.settings;
const saml = await startSamlProvider(server.url);
const oidc = await startOidcProvider([`${publicUrl}/account/oidc/callback`]);
const otherKey = await makeSamlKey("Another");
afterAll(() => [dns, saml, oidc].map((each) => each.close()));

async function workspace(provider = saml, domain = newDomain()) {
  const admin = await server.seedMember();
  const connection = await connect(admin, provider, dns, domain);
  async function signIn(name, more = {}, browser = server.visitor(), request = { configurationId: connection.id }) {
    const account = accountAt(provider, name.includes("@") ? name : `${name}@${domain}`, more);
    const answer = await comeBack(browser, provider, await browser.call("POST", PRELOGIN, request), account);
    return Object.assign(browser, { verdict: outcomeOf(answer), login: answer.body, userId: answer.body.userId });
  }
  const verdict = async (...given) => (await signIn(...given)).verdict;
  /** Moves a member who has a password to the domain. */
  async function adopt(member, name) {
    member.email = `${name}@${domain}`;
    await server.sql("update users set email = $1 where id = $2", member.email, member.userId);
    return member;
  }
  return { admin, connection, domain, signIn, verdict, adopt };
}

const rolesOf = async (member) => (await member.call("GET", ME)).roles.map(({ key }) => key).sort();
const roleId = async (admin, key) => (await admin.call("GET", "/identity/roles")).find((role) => role.key === key).id;
const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

describe.each([
  ["SAML", saml],
  ["OpenID Connect", oidc],
])("%s", (_, provider) => {
  const withMfa = provider === saml ? { authnContext: "https://refeds.org/profile/mfa" } : { amr: ["pwd", "mfa"] };

  test("makes a member at the first sign-in, and knows them by subject afterwards", async () => {
    const { admin, connection, domain, signIn, verdict } = await workspace(provider);
    await admin.call("PUT", `${connection.path}/roles`, { roleIds: [await roleId(admin, "AgentBuilder")] });
    const as = (subject, email) =>
      provider === saml
        ? { nameId: subject, attributes: { mail: email, firstName: "Zoé", lastName: "<b>" } }
        : { sub: subject, email, given_name: "Zoé", family_name: "<b>" };
    const zoe = await signIn("", as("s1", `Zoe@${domain}`), server.visitor(), {
      email: ` ZOE@${domain.toUpperCase()}`,
    });
    expect(await zoe.call("GET", ME)).toMatchObject({
      email: `zoe@${domain}`,
      name: "Zoé <b>",
      tenantId: admin.tenantId,
      hasPassword: false,
      sso: { configurationId: connection.id, isSharedAccount: false },
    });
    expect(await rolesOf(zoe)).toEqual(["AgentBuilder"]);
    const renamed = await signIn("", as("s1", `married@${domain}`));
    expect(await renamed.call("GET", ME)).toMatchObject({ id: zoe.userId, email: `zoe@${domain}` });
    expect(await verdict("", as("s2", `zoe@${domain}`))).toBe("403 sso_other_subject");
    expect(await zoe.call("POST", PRELOGIN, { email: "zoe@elsewhere.example.org" })).toEqual({});

    await admin.call("PATCH", connection.path, { enabled: false });
    expect([await zoe.outcome("GET", ME), await zoe.outcome("POST", REFRESH, {})]).toEqual([
      "401 unauthenticated",
      "401 session_ended",
    ]);
    expect(await zoe.call("POST", PRELOGIN, { email: `zoe@${domain}` })).toEqual({});
  });

  test("gives the gate's verdicts", async () => {
    const { admin, signIn, verdict } = await workspace(provider);
    const { userId } = await signIn("lea");
    for (const [table, column, time, refusal] of [
      ["memberships", "locked_at", ago(1), "account_locked"],
      ["memberships", "disabled_at", ago(1), "account_disabled"],
      ["memberships", "expires_at", ago(1), "account_expired"],
      ["users", "locked_until", ago(-60), "account_locked"],
    ]) {
      const set = (value) =>
        server.sql(
          `update ${table} set ${column} = $1 where ${table === "users" ? "id" : "user_id"} = $2`,
          value,
          userId,
        );
      await set(time);
      expect(await verdict("lea")).toBe(`403 ${refusal}`);
      await set(null);
    }
    await server.setPolicy(admin, "mfa", { enforceMFAType: "Force" });
    expect((await signIn("lea", withMfa)).login).toMatchObject({ mfaRequired: true, mfaEnrolled: false });
    await server.setPolicy(admin, "mfa", { enforceMFAType: "ForceExceptSAML" });
    expect(await (await signIn("lea")).outcome("POST", REFRESH, {})).toBe("200 ok");
    expect(await admin.outcome("POST", REFRESH, {})).toBe("401 mfa_required");
    await server.restrictIp(admin, "block", "127.0.0.0/8");
    expect(await verdict("lea")).toBe("403 ip_refused");
  });

  test("steps up at the provider, or asks for the member's own factor when the provider used none", async () => {
    const { signIn, verdict } = await workspace(provider);
    const lea = await signIn("lea");
    const { sid } = decodeJwt(lea.token);
    const app = await enrolApp(lea);
    await server.ageSessions(lea, 3600);
    const stepUp = { reauthenticate: true };
    expect(await verdict("sam", withMfa, lea, stepUp)).toBe("403 another_account");
    await signIn("lea", withMfa, lea, stepUp);
    expect([decodeJwt(lea.token).sid, isSteppedUp(decodeJwt(lea.token), 60)]).toEqual([sid, true]);
    if (provider === saml) expect(saml.lastRequest).toContain('ForceAuthn="true"');
    const { mfaToken } = (await signIn("lea", {}, lea, stepUp)).login;
    await lea.call("POST", `${MFA}/verify`, { mfaToken, code: app.nextCode() });
    expect(decodeJwt(lea.token)).toMatchObject({ sid, amr: ["fed", "otp", "mfa"] });
  });

  test("an answer works once, in the browser that asked for it", async () => {
    const { connection, domain } = await workspace(provider);
    const [browser, account] = [server.visitor(), accountAt(provider, `lea@${domain}`)];
    const start = (headers) =>
      browser.call("POST", "/identity/auth/user/saml/prelogin", { configurationId: connection.id }, headers);
    expect(outcomeOf(await comeBack(server.visitor(), provider, await start(), account))).toBe(
      "400 sso_request_unknown",
    );
    const { address, verifier } = await start({ "parloir-token-delivery": "body" });
    const query =
      provider === saml
        ? Object.fromEntries((await postAssertion(browser, (await saml.respond(address)).fields)).searchParams)
        : await oidc.follow(address);
    const finish = () => server.visitor().outcome("POST", "/identity/auth/user/oidc/postlogin", { ...query, verifier });
    expect([await finish(), await finish()]).toEqual(["200 ok", "400 sso_request_unknown"]);
  });
});

describe("a SAML response", async () => {
  const { admin, connection, domain, signIn, verdict } = await workspace();
  const past = ago(10);

  test.each([
    ["signed as a whole", { signsResponse: true }, "200 ok"],
    ["encrypted", { isEncrypted: true }, "200 ok"],
    ["from a clock that is a minute ahead", { tags: { ConditionsNotBefore: ago(-1) } }, "200 ok"],
    ["expired", { tags: { ConditionsNotOnOrAfter: past } }, "403 sso_answer_expired"],
    [
      "whose confirmation is expired",
      { tags: { SubjectConfirmationDataNotOnOrAfter: past } },
      "403 sso_answer_expired",
    ],
    ["unsigned", { alter: (xml) => xml.replace(/<ds:Signature.*<\/ds:Signature>/s, "") }, "403 sso_signature_invalid"],
    ["altered", { alter: (xml) => xml.replace("lea@", "ceo@") }, "403 sso_signature_invalid"],
    [
      "signed with another key",
      { settings: { privateKey: otherKey.privateKey, signingCert: otherKey.certificate } },
      "403 sso_signature_invalid",
    ],
    [
      "with a second assertion",
      { alter: (xml) => xml.replace(/<saml:Assertion.*<\/saml:Assertion>/s, "$&$&") },
      "403 sso_signature_invalid",
    ],
    ["for another audience", { tags: { Audience: "https://other.example.org" } }, "403 sso_audience_wrong"],
    ["for another recipient", { tags: { SubjectRecipient: "https://other.example.org" } }, "403 sso_recipient_wrong"],
    ["from another issuer", { tags: { Issuer: "https://other.example.org" } }, "403 sso_issuer_wrong"],
    ["to another request", { tags: { InResponseTo: "_other" } }, "403 sso_answer_replayed"],
    ["with no address", { nameId: "1234" }, "403 sso_email_missing"],
    ["that is not XML", { alter: () => "Service unavailable" }, "403 sso_answer_invalid"],
  ])("%s", async (_, more, expected) => {
    expect(await verdict("lea", more)).toBe(expected);
  });

  test("cannot be replayed into a new sign-in, and one that nobody asked for starts over", async () => {
    const browser = server.visitor();
    const start = async () => (await browser.call("POST", PRELOGIN, { configurationId: connection.id })).address;
    const { fields } = await saml.respond(await start(), { nameId: `lea@${domain}` });
    async function finish(RelayState) {
      const state = (await postAssertion(browser, { ...fields, RelayState })).searchParams.get("state");
      return browser.outcome("POST", "/identity/auth/user/saml/postlogin", { state });
    }
    expect(await finish(fields.RelayState)).toBe("200 ok");
    expect(await finish(new URL(await start()).searchParams.get("RelayState"))).toBe("403 sso_answer_replayed");

    const Issuer = `urn:${domain}`;
    await admin.call("PATCH", connection.path, { idpEntityId: Issuer });
    const unasked = await saml.respond(undefined, { nameId: `lea@${domain}`, tags: { Issuer } });
    expect((await postAssertion(browser, unasked.fields)).href).toBe(connection.signInUrl);
    await admin.call("PATCH", connection.path, { idpEntityId: connection.idpEntityId });
  });

  test("from an old session at the provider is no step-up", async () => {
    const lea = await signIn("lea", { authnContext: "https://refeds.org/profile/mfa", signedInMinutesAgo: 120 });
    expect(await lea.outcome("POST", "/identity/users/mfa/authenticator/enroll")).toBe("403 step_up_required");
  });

  test("follows a request that is signed, if the provider wants it", async () => {
    saml.wantsSignedRequests = true;
    await expect(signIn("lea")).rejects.toThrow(/SIG/);
    await admin.call("PUT", `${connection.path}/metadata`, { metadataUrl: `${saml.url}/metadata` });
    expect(await verdict("lea")).toBe("200 ok");
    saml.wantsSignedRequests = false;
  });

  test("is still accepted after the provider changes its key, once its URL is read again", async () => {
    const { key } = saml;
    saml.key = otherKey;
    expect(await verdict("lea")).toBe("403 sso_signature_invalid");
    await server.platform.jobs.runNow("sso.refresh-certificates");
    expect(await verdict("lea")).toBe("200 ok");
    saml.key = key;
  });
});

test("one tenant's provider gets neither another's user nor that tenant", async () => {
  const { admin, connection, signIn, verdict, adopt } = await workspace();
  const outsider = await server.seedMember();
  expect(await verdict(outsider.email)).toBe("403 sso_domain_refused");

  await adopt(outsider, "lea");
  await admin.call("POST", "/v1/agentic/me/invite", { emails: [outsider.email], role: "User" });
  const refused = await signIn("lea");
  expect([refused.verdict, refused.token]).toEqual(["403 sso_confirmation_sent", undefined]);
  const token = new URL((await server.nextMail(outsider.email, /Connect/)).link).searchParams.get("token");
  const confirm = () => server.visitor().outcome("POST", "/identity/auth/user/sso/confirm", { token });
  expect([await confirm(), await confirm()]).toEqual(["200 ok", "400 sso_request_unknown"]);

  const lea = await signIn("lea");
  expect(lea.login).toMatchObject({ userId: outsider.userId, tenants: [{ tenantId: admin.tenantId }] });
  expect((await lea.call("GET", "/identity/users/v2/me/tenants")).tenants).toHaveLength(1);
  const { tenantId } = outsider;
  await server.sql("update users set is_operator = true where id = $1", lea.userId);
  expect([
    await lea.outcome("GET", ME, undefined, { "parloir-tenant-id": tenantId }),
    await lea.outcome("POST", REFRESH, { tenantId }),
    await lea.outcome("PUT", ME, { name: "Taken" }),
    await lea.outcome("GET", "/identity/users/sessions/me"),
    await lea.outcome("POST", "/identity/users/mfa/authenticator/enroll"),
    await lea.outcome("POST", "/identity/users/email/preverify"),
    await lea.outcome("GET", "/identity/operator/sso-domains"),
  ]).toEqual([...Array(2).fill("403 sso_session_bound"), ...Array(5).fill("403 sso_session_limited")]);
  const programOf = async (member) =>
    Object.assign(server.visitor(), {
      token: (await member.call("POST", "/identity/users/access-tokens", { description: "Export" })).secret,
    });
  const rename = async (member) => (await programOf(member)).outcome("PUT", ME, { name: "Taken" });
  expect([await rename(lea), await rename(outsider)]).toEqual(["403 sso_session_limited", "200 ok"]);
  await server.setPolicy(admin, "mfa", { enforceMFAType: "Force" });
  expect(await verdict("lea")).toBe("403 sso_session_limited");
  expect(
    (
      await outsider.call(
        "POST",
        "/identity/auth/user",
        { email: outsider.email, password: PASSWORD },
        { "parloir-tenant-id": tenantId },
      )
    ).tenants,
  ).toHaveLength(2);
  expect(await outsider.call("POST", PRELOGIN, { reauthenticate: true, configurationId: connection.id })).toEqual({});
});

test("a provider's session impersonates in its own workspace only", async () => {
  const { admin, signIn, adopt } = await workspace();
  const [below, beside] = [
    await server.seedMember("User", await server.seedSubAccount(admin)),
    await server.seedMember("User", admin),
  ];
  await adopt(admin, "boss");
  const boss = await signIn("boss");
  const actAs = ({ userId, tenantId }) => boss.outcome("POST", "/identity/impersonation", { userId, tenantId });
  expect([await actAs(below), await actAs(beside)]).toEqual(["403 sso_session_bound", expect.stringMatching(/^20/)]);
});

test("a code that came back in another connection's trip signs nobody in", async () => {
  const second = await startOidcProvider([`${publicUrl}/account/oidc/callback`]);
  const [home, other] = [await workspace(oidc), await workspace(second)];
  const [first, next] = [server.visitor(), server.visitor()];
  const start = async (browser, { connection }) =>
    (await browser.call("POST", PRELOGIN, { configurationId: connection.id })).address;
  oidc.account = accountAt(oidc, `lea@${home.domain}`);
  const answer = await oidc.follow(await start(next, home));
  const state = new URL(await start(first, other)).searchParams.get("state");
  const finish = (browser, query) => browser.outcome("POST", "/identity/auth/user/oidc/postlogin", query);
  expect([await finish(first, { ...answer, iss: second.url, state }), await finish(next, answer)]).toEqual([
    "403 sso_provider_refused",
    "403 sso_answer_replayed",
  ]);
  second.close();
});

test("a domain or a connection that is taken away ends its sessions, and the sign-ins that await a factor", async () => {
  const { admin, connection, signIn } = await workspace();
  const operator = await server.seedMember();
  await server.sql("update users set is_operator = true where id = $1", operator.userId);
  const domain = `é${newDomain()}`;
  const { id } = await admin.call("POST", `${connection.path}/domains`, { domain });
  const approve = (validated) => operator.call("PUT", `/identity/operator/sso-domains/${id}`, { validated });
  const lea = await signIn("lea");
  for (const takeAway of [() => approve(false), () => admin.call("DELETE", `${connection.path}/domains/${id}`)]) {
    await approve(true);
    const sam = await signIn(`sam@${domain}`);
    await takeAway();
    expect([sam.verdict, await sam.outcome("POST", REFRESH, {}), await lea.outcome("GET", ME)]).toEqual([
      "200 ok",
      "401 session_ended",
      "200 ok",
    ]);
  }

  const app = await enrolApp(lea);
  const { mfaToken } = (await signIn("lea")).login;
  await admin.call("PATCH", connection.path, { enabled: false });
  const answer = { mfaToken, code: app.nextCode() };
  expect(await server.visitor().outcome("POST", `${MFA}/verify`, answer)).toBe("403 sso_turned_off");
});

test("an invited address is one user, who keeps the invitation's role and can add no other way in", async () => {
  const { admin, domain, signIn } = await workspace();
  await admin.call("POST", "/v1/agentic/me/invite", { emails: [`Lea@${domain}`], role: "AgentBuilder" });
  const lea = await signIn("lea");
  expect(await rolesOf(lea)).toEqual(["AgentBuilder"]);
  expect(await server.sql("select from users where email ilike $1", `%@${domain}`)).toHaveLength(1);
  expect(await lea.outcome("PUT", ME, { name: "Léa" })).toBe("200 ok");
  expect(await lea.outcome("POST", "/identity/users/phone", { phoneNumber: "+33639981234" })).toBe(
    "403 sso_session_limited",
  );
});

test("groups give roles and groups, and take back only what they gave", async () => {
  const { admin, connection, signIn, adopt } = await workspace();
  const [Admin, AgentBuilder, User] = await Promise.all(
    ["Admin", "AgentBuilder", "User"].map((key) => roleId(admin, key)),
  );
  const group = await admin.call("POST", "/identity/groups", { name: "Builders" });
  await admin.call("POST", `/identity/groups/${group.id}/roles`, { roleIds: [AgentBuilder] });
  const mappings = `${connection.path}/groups`;
  await admin.call("POST", mappings, { group: GUID, groupIds: [group.id], roleIds: [User] });
  const { id } = await admin.call("POST", mappings, { group: "IT" });
  await admin.call("PATCH", `${mappings}/${id}`, { roleIds: [Admin] });
  expect(await admin.outcome("POST", mappings, { group: " it" })).toBe("409 sso_group_exists");
  expect((await admin.call("GET", mappings)).map((each) => each.group)).toEqual([GUID, "IT"]);
  const claim = `${MICROSOFT}ws/2008/06/identity/claims/groups`;
  const rolesWith = async (attributes, name = "lea") => rolesOf(await signIn(name, { attributes }));

  expect(await rolesWith({ [claim]: [GUID.toLowerCase(), "it"] })).toEqual(["Admin", "AgentBuilder", "User"]);
  expect(await rolesWith({ [`${MICROSOFT}claims/groups.link`]: "https://graph.example.org" })).toEqual([
    "Admin",
    "AgentBuilder",
    "User",
  ]);
  expect(await rolesWith({ groups: "Sales" })).toEqual(["User"]);

  await adopt(admin, "boss");
  expect(await rolesWith({ groups: "IT" })).toEqual(["Admin", "User"]);
  await admin.call("DELETE", `${mappings}/${id}`);
  expect(await rolesWith({}, "boss")).toEqual(["Admin"]);
  await server.sql("update memberships set disabled_at = now() where user_id = $1", admin.userId);
  expect(await rolesWith({}), "the last admin").toEqual(["Admin", "User"]);
});

test("Entra ID's token may have no address, and too many groups to list", async () => {
  const { admin, connection, domain, signIn, verdict } = await workspace(oidc);
  await admin.call("POST", `${connection.path}/groups`, {
    group: GUID,
    roleIds: [await roleId(admin, "AgentBuilder")],
  });
  const lea = await signIn("lea", { email: undefined, preferred_username: `Lea@${domain}`, hasgroups: true });
  expect([(await lea.call("GET", ME)).email, await rolesOf(lea)]).toEqual([`lea@${domain}`, ["AgentBuilder", "User"]]);
  expect(graph.requests.map(({ path }) => path)).toEqual(["/v1.0/me/getMemberObjects"]);
  expect(await verdict("sam", { email_verified: false })).toBe("403 sso_email_unverified");
});

test("requiring single sign-on leaves one emergency account, which cannot be taken away", async () => {
  const { admin, verdict, adopt } = await workspace();
  const [lea, second] = [
    await adopt(await server.seedMember("User", admin), "lea"),
    await server.seedMember("Admin", admin),
  ];
  const require = (emergencyUserId) =>
    admin.outcome("PUT", "/identity/sso/policy", { isRequired: true, emergencyUserId });
  expect([await require(), await require(lea.userId), await require(admin.userId)]).toEqual([
    "409 emergency_account",
    "409 emergency_account",
    "200 ok",
  ]);
  expect(await admin.call("GET", "/identity/sso/policy")).toEqual({ isRequired: true, emergencyUserId: admin.userId });
  const byPassword = ({ email }) =>
    server.visitor().outcome("POST", "/identity/auth/user", { email, password: PASSWORD });
  expect([
    await byPassword(lea),
    await lea.outcome("POST", REFRESH, {}),
    await verdict("lea"),
    await byPassword(admin),
  ]).toEqual(["403 sso_required", "403 sso_required", "200 ok", "200 ok"]);
  expect(await second.outcome("POST", `/identity/tenants/users/${admin.userId}/disable`)).toBe("409 emergency_account");
  expect(await admin.outcome("POST", "/identity/impersonation", { userId: lea.userId })).toMatch(/^20/);
});

test("a connection is turned on only once a domain is proven and a test has passed", async () => {
  const [admin, domain] = [await server.seedMember(), newDomain()];
  const added = await addConnection(admin, oidc, ` https://www.${domain.toUpperCase()}/about `);
  const [path, claim] = [`${CONFIGURATIONS}/${added.id}`, added.domains[0]];
  const change = (changes) => admin.outcome("PATCH", path, changes);
  const validate = () => admin.outcome("PUT", `${path}/domains/${claim.id}/validate`);
  const tested = (more) => runTest(admin, oidc, added, accountAt(oidc, `lea@${domain}`, more));
  const isOffered = async () =>
    (await admin.call("GET", "/identity/sso/public", undefined, { "parloir-tenant-id": admin.tenantId })).isActive;
  expect(JSON.stringify(added)).not.toContain("canary");
  expect([await change({ enabled: true }), await validate()]).toEqual([
    "409 sso_needs_domain",
    "409 sso_record_missing",
  ]);
  dns.records.set(claim.recordName, ["parloir-verification=another"]);
  expect(await validate()).toBe("409 sso_record_wrong");
  expect(await tested({ groups: ["IT"] })).toMatchObject({
    passed: true,
    groups: ["IT"],
    warnings: [{ code: "sso_domain_unproven" }],
  });
  expect(await proveDomain(admin, dns, added)).toMatchObject({ domain, validated: true });

  expect((await tested({ error: "Not assigned" })).error.message).toBe(
    "The identity provider refused the sign-in: Not assigned",
  );
  expect((await tested({ email: "lea@example.com" })).error.code).toBe("sso_domain_refused");
  await change({ oidcSecret: "wrong" });
  expect((await tested()).error.code).toBe("sso_client_refused");
  expect([await change({ enabled: true }), await change({ oidcIssuer: saml.url })]).toEqual([
    "409 sso_needs_test",
    "400 sso_secret_needed",
  ]);
  await change({ oidcIssuer: saml.url, oidcSecret: "x" });
  expect((await admin.request("POST", `${path}/test`)).body.errors).toEqual([
    `No OpenID Connect provider answers at ${saml.url}: HTTP 404`,
  ]);
  await change({ oidcIssuer: `${oidc.url}/.well-known/openid-configuration`, oidcSecret: ` ${oidc.secret}\n` });
  expect([(await tested()).passed, await isOffered(), await change({ enabled: true }), await isOffered()]).toEqual([
    true,
    false,
    "200 ok",
    true,
  ]);
  expect(await server.sql("select from users where email = $1", `lea@${domain}`)).toEqual([]);
  expect(JSON.stringify(await admin.call("GET", "/identity/security-center/recommendations"))).not.toContain(
    "CONFIGURE_SSO",
  );

  expect(await admin.outcome("DELETE", `${path}/domains/${claim.id}`)).toBe("409 sso_needs_domain");
  await admin.call("PUT", "/identity/sso/policy", { isRequired: true, emergencyUserId: admin.userId });
  expect([await change({ enabled: false }), await admin.outcome("DELETE", path)]).toEqual(
    Array(2).fill("409 sso_needs_connection"),
  );
  await admin.call("PUT", "/identity/sso/policy", { isRequired: false });
  await admin.call("DELETE", path);
  expect(await isOffered()).toBe(false);
});

test("domains are checked, the operator can vouch for one, and only an admin sets anything up", async () => {
  const [admin, operator] = [await server.seedMember(), await server.seedMember()];
  await server.sql("update users set is_operator = true where id = $1", operator.userId);
  const { id, domain } = await addConnection(admin, saml);
  const path = `${CONFIGURATIONS}/${id}`;
  const claim = (given) => admin.outcome("POST", `${path}/domains`, { domain: given });
  expect([await claim("gmail.com"), await claim("acme"), await claim(`@${domain}`)]).toEqual([
    "400 sso_domain_public",
    "400 sso_domain_invalid",
    "409 sso_domain_exists",
  ]);
  const second = await admin.call("POST", `${path}/domains`, { domain: "Société.example.org" });
  await operator.call("PUT", `/identity/operator/sso-domains/${second.id}`, { validated: true });
  expect(await operator.call("GET", "/identity/operator/sso-domains")).toContainEqual(
    expect.objectContaining({ domain: "xn--socit-esab.example.org", validatedBy: "operator", tenantName: "Acme" }),
  );
  await admin.call("DELETE", `${path}/domains/${second.id}`);
  expect(await admin.call("PATCH", path, { domain, signRequest: true })).toMatchObject({ isComplete: true });
  expect(await admin.call("PATCH", path, { domain: newDomain() })).toMatchObject({
    ssoEndpoint: "",
    publicCertificate: "",
    signRequest: false,
  });
  expect(await admin.call("GET", `${path}/roles`)).toEqual({ roleIds: [] });
  expect(await admin.call("GET", "/identity/sso/saml/vendor-config")).toMatchObject({
    acsUrl: `${publicUrl}/identity/auth/saml/callback`,
  });

  const deputy = await server.seedMember("User", admin);
  await server.setPermissions(deputy, ["fe.secure.write.samlConfiguration"]);
  expect(await deputy.outcome("PATCH", path, { ssoEndpoint: "https://own.example.org" })).toBe("403 sso_admin_only");
  await server.sql("update memberships set expires_at = now() + interval '1 day' where user_id = $1", admin.userId);
  expect(await admin.outcome("PATCH", path, { name: "Mine" })).toBe("403 outlasts_own_access");
});
