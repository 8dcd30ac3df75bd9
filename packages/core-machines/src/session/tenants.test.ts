import { createParloirClient } from "@parloir/api-client";
import { expect, test, vi } from "vitest";
import { createTestBed, LOGIN, ORIGIN, offline, refusal, started } from "../test-support/test-bed.ts";
import { createSessionFlow } from "./facade.ts";
import { createTenantSelection, TAB_TENANT_KEY } from "./tenant-selection.ts";

const [LAST, STORED, ASKED] = [..."123"].map((digit) => `${digit.repeat(8)}-0000-4000-8000-000000000000`);

/** A tab whose server enters the workspace asked for, unless `refusals` has an answer for it. */
async function openTab({ query = "", stored, refusals = {} }) {
  const bed = createTestBed({}, `${ORIGIN}/${query}`);
  if (stored) bed.stored.set(TAB_TENANT_KEY, stored);
  const tenantSelection = createTenantSelection({ ...bed.options, tabStorage: bed.options.storage });
  const asked = [];
  async function fetch(request: Request) {
    if (request.method === "DELETE") return new Response(null, { status: 204 });
    if (!request.url.endsWith("/refresh")) return Response.json({});
    const tenantId = (await request.json()).tenantId ?? request.headers.get("Parloir-Tenant-Id") ?? LAST;
    asked.push(tenantId);
    return refusals[tenantId]?.() ?? Response.json({ ...LOGIN, tenantId });
  }
  const client = createParloirClient({ baseUrl: ORIGIN, fetch, tenantId: tenantSelection.header });
  const onSignedOut = vi.fn();
  const session = await started(createSessionFlow({ ...bed.options, client, tenantSelection, onSignedOut }));
  return { ...bed, client, session, tenantSelection, asked, onSignedOut };
}

test.each([
  ["the URL's workspace", { query: `?tenantId=${ASKED}`, stored: STORED }, ASKED],
  ["its own workspace", { stored: STORED }, STORED],
  ["its own workspace when the URL's is malformed", { query: "?tenantId=acme", stored: STORED }, STORED],
  ["the server's choice", {}, LAST],
])("a tab enters %s, and keeps to it", async (_, tab, tenantId) => {
  const { asked, stored, advance } = await openTab(tab);
  await advance(240_000);
  expect(asked).toEqual([tenantId, tenantId]);
  expect(stored.get(TAB_TENANT_KEY)).toBe(tenantId);
});

test("one workspace's refusal does not block another, and the URL's is reported once", async () => {
  const refusals = { [ASKED]: refusal(401, "mfa_required"), [STORED]: refusal(403, "ip_refused") };
  const { asked, session, tenantSelection } = await openTab({ query: `?tenantId=${ASKED}`, stored: STORED, refusals });
  expect(asked).toEqual([ASKED, STORED, LAST]);
  expect(session.getSnapshot().step).toBe("authenticated");
  expect(tenantSelection.header()).toBeUndefined();
  expect([tenantSelection.takeRefused(), tenantSelection.takeRefused()]).toEqual([ASKED, undefined]);
});

test("a tab that had to leave its own workspace reports it", async () => {
  const { tenantSelection } = await openTab({ stored: STORED, refusals: { [STORED]: refusal(401, "mfa_required") } });
  expect(tenantSelection.takeRefused()).toBe(STORED);
});

test("an outage does not move the tab to another workspace", async () => {
  const { asked, session, stored } = await openTab({ stored: STORED, refusals: { [STORED]: offline } });
  expect(asked).toEqual([STORED]);
  expect(session.getSnapshot().step).toBe("unreachable");
  expect(stored.get(TAB_TENANT_KEY)).toBe(STORED);
});

test.each([
  ["sign_in_again", "sign_in_again"],
  ["session_ended", undefined],
])("on arrival, the refusal %s gives the reason %s", async (errorCode, reason) => {
  const { session } = await openTab({ refusals: { [LAST]: refusal(401, errorCode) } });
  expect(session.getSnapshot().step).toBe("unauthenticated");
  expect(session.getSnapshot().endedBy?.errorCode).toBe(reason);
});

test("a session that ends in an open tab says why, until the next sign-in", async () => {
  const refusals = {};
  const { session, client, advance, onSignedOut } = await openTab({ refusals });
  refusals[LAST] = refusal(403, "sign_in_again");
  await advance(240_000);
  expect(session.getSnapshot()).toMatchObject({ step: "unauthenticated", endedBy: { errorCode: "sign_in_again" } });
  expect(onSignedOut).not.toHaveBeenCalled();
  client.tokens.accept(LOGIN);
  expect(session.getSnapshot().endedBy).toBeUndefined();
});

test("signing out everywhere tells the other tabs, gives no reason, and forgets the workspace", async () => {
  const { session, stored, onSignedOut } = await openTab({ stored: STORED });
  await session.signOutEverywhere();
  expect(session.getSnapshot()).toMatchObject({ step: "unauthenticated", endedBy: undefined });
  expect(onSignedOut).toHaveBeenCalledOnce();
  expect(stored.has(TAB_TENANT_KEY)).toBe(false);
});

test("signing out everywhere with nobody signed in is an error, and a plain sign-out is not", async () => {
  const { session } = await openTab({});
  await session.signOutEverywhere();
  session.signOut();
  expect(session.getSnapshot().error).toBeUndefined();
  await session.signOutEverywhere();
  expect(session.getSnapshot().error).toMatchObject({ errorCode: "user_missing", message: "User not in state" });
});
