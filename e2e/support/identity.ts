import { randomInt, randomUUID } from "node:crypto";
import { startSlackStandIn } from "../../apps/server/src/connectivity/test-support/slack-stand-in.ts";
import { startDnsServer } from "../../apps/server/src/test-support/federation/dns-server.ts";
import { until } from "../../apps/server/src/test-support/until.ts";
import { authenticatorApp } from "./authenticators.ts";
import { test as base, Member, PASSWORD, startServer } from "./fixtures.ts";
import { startSmtpInbox } from "./smtp-inbox.ts";
import { startVendorStandIns } from "./vendor-stand-ins.ts";

export { addVirtualAuthenticator, authenticatorApp, otherThan } from "./authenticators.ts";
export { expect, gate, Member, PASSWORD } from "./fixtures.ts";

export const newAddress = (name = "lea") => `${name}.${randomUUID().slice(0, 8)}@example.org`;

/** From a range that is kept for fiction. */
let lastNumber = 1000 + randomInt(8000);
export const newPhoneNumber = () => `+3363998${lastNumber++}`;

/** For identity's tests, which share one server for each worker and have a workspace each. */
export const test = base.extend({
  instance: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const [inbox, vendors, dns] = await Promise.all([startSmtpInbox(), startVendorStandIns(), startDnsServer()]);
      const slack = await startSlackStandIn();
      const settings = { PARLOIR_ALLOW_SIGNUPS: "true", PARLOIR_RATE_LIMITS: "off", SMTP_URL: inbox.url };
      const server = await startServer({
        ...settings,
        ...vendors.env,
        ...dns.env,
        ...slack.env,
        PARLOIR_ALLOWED_PRIVATE_HOSTS: "127.0.0.1",
      });
      const operator = await new Member(server.url).signUpFirst("operator@example.org");
      async function asOperator(...call) {
        // The server outlives the operator's access token.
        await operator.call("POST", "/identity/auth/user/token/refresh", {});
        return operator.call(...call);
      }
      const saveCaptcha = (policy) => asOperator("PUT", "/identity/configurations/captcha-policy", policy);
      await use({ ...server, ...messagesOf(inbox, vendors), vendors, dns, slack, saveCaptcha, asOperator });
      await server.discard();
      vendors.close();
      dns.close();
      slack.close();
      await inbox.close();
    },
    { scope: "worker" },
  ],

  server: ({ instance }, use) => use(instance),

  /** The admin of a new, onboarded workspace, for calls to the API. The page is not signed in. */
  admin: async ({ server }, use) => use(await createWorkspace(server)),

  /** That admin, with the page signed in as them. */
  owner: async ({ admin, page }, use) => {
    await page.request.post("/identity/auth/user", { data: { email: admin.email, password: PASSWORD } });
    await use(admin);
  },
});

function messagesOf(inbox, vendors) {
  const awaited =
    (list) =>
    (to, count = 1) =>
      until(`${count} messages to ${to}`, () => list(to).length >= count && list(to));
  const [mailsTo, textsTo] = [inbox.mailsTo, vendors.textsTo].map(awaited);
  const read = new Map();
  const next = (list) => async (to) => {
    const index = read.get(to) ?? 0;
    read.set(to, index + 1);
    return (await list(to, index + 1))[index];
  };
  async function nextMailedCode(to) {
    return (await next(mailsTo)(to)).code ?? nextMailedCode(to);
  }
  // The first two wait for `count` messages and give all. The others give the oldest that they have not yet given.
  return { mailsTo, textsTo, nextMail: next(mailsTo), nextText: next(textsTo), nextMailedCode };
}

export async function createWorkspace(server, { email = newAddress(), password = PASSWORD, company = "Acme" } = {}) {
  const admin = new Member(server.url);
  await admin.call("POST", "/identity/users/signUp", { email, password, name: "Léa Marchand" });
  const { userId, token } = Object.fromEntries(new URL((await server.nextMail(email)).link).searchParams);
  const { tenantId } = await admin.call("POST", "/identity/users/activate", { userId, token, password });
  await admin.call("PUT", "/v1/agentic/me/info", { company_name: company });
  return Object.assign(admin, { email, userId, tenantId });
}

/** Leaves the workspace these ways to sign in, in this order. */
export function allowStrategies(admin, strategies, { passkeys = false } = {}) {
  return admin.call("PUT", "/identity/configurations/auth/strategies", {
    mainAuthStrategies: strategies.map((strategy) => ({ strategy, isActive: true })),
    secondaryAuthStrategies: [{ strategy: "Passkeys", isActive: passkeys }],
  });
}

/** Gives a member an authenticator app, which uses up one of its codes. */
export async function enrolAuthenticator(member) {
  const { secret, otcToken } = await member.call("POST", "/identity/users/mfa/authenticator/enroll");
  const app = authenticatorApp(secret);
  const answer = { otcToken, code: app.nextCode() };
  return { ...app, ...(await member.call("POST", "/identity/users/mfa/authenticator/enroll/verify", answer)) };
}

/** Gives a member a new number, for sign-in codes or, with `/identity/users/mfa/sms/enroll`, as a second factor. */
export async function enrolPhone(server, member, path = "/identity/users/phone") {
  const phoneNumber = newPhoneNumber();
  const { otcToken } = await member.call("POST", path, { phoneNumber });
  await member.call("POST", `${path}/verify`, { otcToken, code: (await server.nextText(phoneNumber)).code });
  return phoneNumber;
}

/** Leaves the workspace these kinds of second factor. */
export function allowFactors(admin, strategies) {
  return admin.call("PUT", "/identity/configurations/mfa/strategies", {
    strategies: strategies.map((strategy) => ({ strategy, isActive: true })),
  });
}

export function saveMfaPolicy(admin, policy) {
  return admin.call("PUT", "/identity/configurations/mfa-policy", { enforceMFAType: "DontForce", ...policy });
}
