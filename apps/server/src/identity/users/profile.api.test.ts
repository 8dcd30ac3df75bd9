import { expect, test } from "vitest";
import { otherThan } from "../../test-support/authenticator-app.ts";
import { enrolApp, enrolKey, queryOf } from "../../test-support/credentials.ts";
import { startTestServer } from "../../test-support/test-server.ts";

const server = await startTestServer();
const ME = "/identity/users/v2/me";

test("a member reads and changes their own profile, and nothing more", async () => {
  const member = await server.seedMember("User");
  await member.call("PUT", ME, {
    name: " Zoé ",
    metadata: '{"jobTitle":"Chef"}',
    isOperator: true,
    email: "x@example.org",
  });
  await member.call("POST", "/v1/agentic/me/lang", { lang: "fr" });
  expect(await member.call("GET", ME)).toMatchObject({
    name: "Zoé",
    metadata: '{"jobTitle":"Chef"}',
    lang: "fr",
    email: member.email,
    isOperator: false,
    roles: [{ key: "User", role_value: 1 }],
  });
  expect((await member.call("GET", `${ME}?addRoles=false`)).roles).toEqual([]);
  expect(await member.outcome("PUT", ME, { metadata: "[1]" })).toBe("400 invalid_request");
});

const EMAIL = "/identity/users/email";

async function askForCode(member) {
  const { otcToken } = await member.call("POST", `${EMAIL}/preverify`);
  return { otcToken, code: (await server.nextMail(member.email, /Verify your address/)).code };
}

async function resetPassword({ email }) {
  const browser = server.visitor();
  await browser.call("POST", "/identity/users/passwords/reset", { email });
  const { link } = await server.nextMail(email, /Reset/);
  await browser.call("POST", "/identity/users/passwords/reset/verify", {
    ...queryOf(link),
    password: "nine-grey-herons-wade",
  });
}

test("verifying the address keeps the member's credentials, at a later reset too, and accepts no invitation", async () => {
  const [admin, other] = [await server.seedMember(), await server.seedMember()];
  const member = await admin.addColleague("Sam", "sam.verifies@example.org");
  await other.call("POST", "/identity/users/v2", { email: member.email });
  await member.call("POST", "/identity/users/access-tokens", { description: "Export" });
  await enrolKey(member);
  await enrolApp(member);
  await member.call("POST", `${EMAIL}/verify`, await askForCode(member));
  expect(await member.call("GET", ME)).toMatchObject({ emailVerified: true, hasPassword: true, mfaEnrolled: true });
  expect(await member.outcome("GET", ME, undefined, { "parloir-tenant-id": other.tenantId })).toBe("404 not_a_member");

  await resetPassword(member);
  for (const table of ["mfa_devices", "passkeys", "api_tokens"])
    expect(await server.sql(`select from ${table} where user_id = $1`, member.userId), table).toHaveLength(1);
});

test("whoever took another's invitation cannot guess the code, and the mailbox's owner shuts them out", async () => {
  const impostor = await (await server.seedMember()).addColleague("Sam", "sam.absent@example.org");
  const { otcToken, code } = await askForCode(impostor);
  const guess = (code) => impostor.outcome("POST", `${EMAIL}/verify`, { otcToken, code });
  for (let attempt = 0; attempt < 5; attempt++) await guess(otherThan(code));
  expect(await guess(code)).toBe("400 code_expired");
  expect(await impostor.call("GET", ME)).toMatchObject({ emailVerified: false });

  const later = await askForCode(impostor);
  await resetPassword(impostor);
  expect(await impostor.outcome("POST", `${EMAIL}/verify`, later)).toBe("401 unauthenticated");
});

test("naming the workspace completes onboarding", async () => {
  const admin = await server.seedMember();
  await server.sql("update tenants set onboarded_at = null where id = $1", admin.tenantId);
  const needsOnboarding = async () => (await admin.call("GET", "/v1/agentic/me/entitlement")).tenant_needs_onboarding;
  expect(await needsOnboarding()).toBe(true);
  await admin.call("PUT", "/v1/agentic/me/info/", { company_name: "Café & Co" });
  expect(await needsOnboarding()).toBe(false);
  expect(await admin.call("GET", "/v1/agentic/me/info/")).toMatchObject({ company_name: "Café & Co", lang: "en" });
  expect(await admin.call("GET", "/v1/agentic/me/app_config/")).toMatchObject({
    company_logo: "",
    uploads: { max_files: 200 },
  });
});

const IMAGE = "/identity/users/v2/me/image";
const GIF = Buffer.from("R0lGODlhAQABAAAAACw=", "base64");
const dataUrl = (type, content) => ({ image: `data:${type};base64,${Buffer.from(content).toString("base64")}` });

test("a picture is served as what it really is, until it is replaced or removed", async () => {
  const member = await server.seedMember();
  const download = (url) => server.visitor().fetch("GET", new URL(url).pathname);
  const first = await member.call("PUT", IMAGE, dataUrl("image/png", GIF));
  const served = await download(first);
  expect([served.headers.get("content-type"), Buffer.from(await served.arrayBuffer())]).toEqual(["image/gif", GIF]);

  const second = await member.call("PUT", IMAGE, dataUrl("application/octet-stream", GIF));
  expect(await member.call("GET", "/identity/users/v2/me")).toMatchObject({
    profilePictureUrl: second,
    profileImageUrl: second,
  });
  await member.call("DELETE", IMAGE);
  expect([(await download(first)).status, (await download(second)).status]).toEqual([404, 404]);
});

test.each([
  ["picture_invalid", dataUrl("image/png", "<svg xmlns='http://www.w3.org/2000/svg'><script/></svg>")],
  ["picture_invalid", dataUrl("image/png", "")],
  ["picture_invalid", { image: "https://example.org/me.png" }],
  ["picture_too_large", dataUrl("image/gif", Buffer.concat([GIF, Buffer.alloc(512_000)]))],
])("a bad picture is %s, and the earlier one stays", async (code, upload) => {
  const member = await server.seedMember();
  const earlier = await member.call("PUT", IMAGE, dataUrl("image/gif", GIF));
  expect(await member.outcome("PUT", IMAGE, upload)).toBe(`400 ${code}`);
  expect((await member.call("GET", "/identity/users/v2/me")).profilePictureUrl).toBe(earlier);
});

test("a member can grant their own role and those below", async () => {
  const { grantableRoles } = await (await server.seedMember("AgentBuilder")).call(
    "GET",
    "/identity/users/authorization",
  );
  expect(grantableRoles.map(({ key }) => key)).toEqual(["ReadOnly", "User", "AgentBuilder"]);
});
