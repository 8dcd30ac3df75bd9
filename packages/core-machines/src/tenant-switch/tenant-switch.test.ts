import { expect, test } from "vitest";
import { handOverOf } from "../sign-in/hand-over.ts";
import { createTestBed, deferred, LOGIN, offline, refusal, settle, started } from "../test-support/test-bed.ts";
import { refused, traverse } from "../test-support/traverse.ts";
import { createTenantSwitchFlow } from "./facade.ts";
import { tenantSwitchMachine } from "./machine.ts";

const SWITCH = "PUT /identity/users/v2/me/tenant";
const ENTERED = { ...LOGIN, accessToken: "token-2", tenantId: "tenant-2" };
const CHALLENGE = { mfaRequired: true, mfaToken: "mfa-1", mfaEnrolled: true };

async function switchWith(answer, { url, ...options } = {}) {
  const bed = createTestBed({ [SWITCH]: answer });
  bed.client.tokens.accept(LOGIN);
  const flow = await started(createTenantSwitchFlow({ ...bed.options, ...options }));
  flow.switchTo("tenant-2", url);
  flow.switchTo("tenant-3");
  await settle();
  return { bed, flow };
}

test.each([
  [undefined, "/"],
  ["/agents", "/agents"],
])("enters the workspace once, and with the url %s goes to %s", async (url, page) => {
  const { bed, flow } = await switchWith(ENTERED, { url });
  expect(bed.callsTo(SWITCH).map(({ body }) => body)).toEqual([{ tenantId: "tenant-2" }]);
  expect(flow.getSnapshot().step).toBe("success");
  expect(bed.client.tokens.current()).toEqual(ENTERED);
  expect(bed.visited).toEqual([page]);
});

test("a second factor is left to the login flow, with its token out of the URL", async () => {
  const { bed, flow } = await switchWith(CHALLENGE, { url: "/agents" });
  expect(flow.getSnapshot().step).toBe("mfaRequired");
  expect(handOverOf(bed.client)).toEqual({ answer: CHALLENGE });
  expect(bed.client.tokens.current()).toEqual(LOGIN);
  expect(bed.visited).toEqual(["/account/login?redirectUrl=%2Fagents"]);

  bed.routes[SWITCH] = ENTERED;
  flow.switchTo("tenant-3");
  await settle();
  expect(handOverOf(bed.client)).toBeUndefined();
});

test.each([
  ["sign_in_again", ""],
  ["strategy_not_allowed", ""],
  ["sso_session_bound", ""],
  ["sso_required", "&sso=true"],
])("%s offers a new sign-in, and forces none", async (errorCode, more) => {
  const { bed, flow } = await switchWith(refusal(403, errorCode));
  expect(flow.getSnapshot()).toMatchObject({ step: "signInRequired", error: { errorCode } });
  expect(bed.visited).toEqual([]);
  flow.signInAgain();
  expect(bed.visited).toEqual([`/account/logout?tenantId=tenant-2${more}`]);
});

test.each([
  ["ip_refused", refusal(403, "ip_refused")],
  ["network_error", offline],
])("%s leaves the member where they were", async (errorCode, answer) => {
  const { bed, flow } = await switchWith(answer);
  expect(flow.getSnapshot()).toMatchObject({ step: "idle", pending: false, error: { errorCode } });
  expect(bed.client.tokens.current()).toEqual(LOGIN);
  expect(bed.visited).toEqual([]);
});

test("a step-up before a forced enrolment resumes the switch", async () => {
  const answers = [refusal(403, "step_up_required")(), CHALLENGE];
  const { flow } = await switchWith(() => answers.shift(), { stepUp: async () => true });
  expect(flow.getSnapshot().step).toBe("mfaRequired");
});

test("an answer that comes after a sign-out does not undo it", async () => {
  const late = deferred();
  const { bed } = await switchWith(late.handler);
  bed.client.tokens.clear();
  late.resolve(ENTERED);
  await settle();
  expect(bed.client.tokens.current()).toBeUndefined();
  expect(bed.visited).toEqual([]);
});

test("every state is reachable and has a way out", () => {
  traverse(tenantSwitchMachine, {
    inputs: [createTestBed().options],
    events: [{ type: "switchTo", tenantId: "tenant-2" }],
    outputs: { askToEnter: [ENTERED, CHALLENGE] },
    errors: [refused("sign_in_again")],
  });
});

test.each(["", undefined])("a switch to the tenant %j asks nothing of the server, and says why", async (tenantId) => {
  const bed = createTestBed({ [SWITCH]: ENTERED });
  bed.client.tokens.accept(LOGIN);
  const flow = await started(createTenantSwitchFlow(bed.options));
  flow.switchTo(tenantId);
  await settle();
  expect(flow.getSnapshot()).toMatchObject({ step: "idle", error: { message: "TenantId is not defined" } });
  expect(bed.callsTo(SWITCH)).toEqual([]);
});
