// Generated from the specs. ODD_INPUTS is how many requests each handler gets, and ODD_SEED chooses them.
import { randomUUID } from "node:crypto";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { AppError } from "./platform/errors/app-error.ts";
import { listOperations, loadSpecs } from "./platform/http/operations.ts";
import { createValidators } from "./platform/http/validation.ts";
import { outboundError } from "./platform/outbound/outbound-client.ts";
import { enrolApp, ME } from "./test-support/credentials.ts";
import { connectDirectory } from "./test-support/federation/directory.ts";
import { startDnsServer } from "./test-support/federation/dns-server.ts";
import { startMcpStandIn } from "./test-support/mcp-stand-in.ts";
import { PASSWORD } from "./test-support/member.ts";
import { oddRequests, sendRequest, TOO_DEEP } from "./test-support/odd-requests.ts";
import { ownFixtures } from "./test-support/own-fixtures.ts";
import { governs } from "./test-support/sample-request.ts";
import { startScriptedModel } from "./test-support/scripted-model.ts";
import { seeded } from "./test-support/seeded.ts";
import { startStandIn } from "./test-support/stand-in.ts";
import { startStripe } from "./test-support/stripe/stand-in.ts";
import { NO_VENDORS, startTestServer } from "./test-support/test-server.ts";

const { ODD_INPUTS = "2", ODD_SEED = "1" } = process.env;
const GOVERNED = Object.assign({}, ...Object.values(import.meta.glob("./test-support/governed/*.ts", { eager: true })));

const [model, stripe, dns] = [await startScriptedModel(), await startStripe(), await startDnsServer()];
afterAll(() => Promise.all([model, stripe, dns].map((each) => each.close())));
const mcp = await startMcpStandIn();
const { url } = await startStandIn(() => ({}));
const vendors = [...Object.keys(NO_VENDORS), "PARLOIR_RECAPTCHA_URL"].map((name) => [name, url]);
const server = await startTestServer(
  { ...Object.fromEntries(vendors), ...model.env, ...stripe.env, ...dns.env, PARLOIR_CAPTCHA: "off" },
  { countsCalls: false },
);
// Whatever a generated text is taken for, no name is looked up, and only the stand-ins are connected to.
const { outbound } = server.platform;
const [stream, guarded] = [outbound.stream.bind(outbound), outbound.guarded.bind(outbound)];
const standIns = [url, mcp.url, server.url].map((address) => new URL(address).host);
outbound.stream = (address, request) =>
  stream(address, { ...request, isTrusted: address.startsWith(model.env.PARLOIR_LLM_BASE_URL) });
outbound.resolve = async (host) => host;
outbound.guarded = (connect) => (options, callback) =>
  standIns.includes(options.host)
    ? guarded(connect)(options, callback)
    : queueMicrotask(() => callback(outboundError("url_private", options), null));

/** A workspace whose admin has every right. It is replaced when a request has shut them out. */
async function newWorld() {
  const admin = await server.seedMember();
  await server.sql("update users set is_operator = true where id = $1", admin.userId);
  await server.sql("update tenants set is_reseller = true where id = $1", admin.tenantId);
  const colleague = await server.seedMember("AgentBuilder", admin);
  const kept = new Map();
  const once = async (key, make) => kept.get(key) ?? kept.set(key, await make()).get(key);
  return { admin, kept, once, ...ownFixtures({ server, model, mcp, colleague }) };
}
let world = await newWorld();

const holderOf = (token) => Object.assign(server.visitor(), { token });
const QUESTION = { model: "helper", messages: [{ role: "user", content: "Leave?" }] };
const MCP_CALL = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "ask", arguments: { question: "A" } } };

/** The spec leaves these bodies open. */
function scimFields({ id }, member) {
  if (id.includes("Patch")) return { Operations: [{ op: "replace", path: "displayName", value: "Lea" }] };
  if (id.includes("Group")) return { displayName: randomUUID(), externalId: "7", members: [{ value: member }] };
  const userName = `${randomUUID()}@example.org`;
  return { userName, externalId: "7", active: true, name: { givenName: "Lea" }, emails: [{ value: userName }] };
}

/** Who calls the operation, and real things for it to name. */
async function setUp(operation) {
  const { admin, once } = world;
  const { access } = operation;
  if (access === "public") return { caller: server.visitor(), ids: { email: admin.email, userId: admin.userId } };
  if (access === "mfaToken") {
    const { email, device } = await once("mfa", async () => {
      const member = await server.seedMember();
      return { email: member.email, device: (await enrolApp(member)).id };
    });
    return { caller: server.visitor(), ids: { device, mfaToken: (await server.visitor().signIn(email)).mfaToken } };
  }
  if (access === "directory") {
    const scim = await once("scim", () => connectDirectory(admin));
    const member = await once("scim user", async () => (await scim.addUser(`${randomUUID()}@example.org`)).id);
    const group = await once("scim group", async () => (await scim.addGroup(randomUUID())).id);
    return { caller: holderOf(scim.token), ids: { member, group, fields: scimFields(operation, member) } };
  }
  if (access.key) {
    const { agent, source } = await once(world.assistantFixtures, () => world.assistantFixtures(admin));
    const integration = { name: "Bot", type: access.key, resource: access.key === "files" ? source : agent };
    const { key } = await admin.call("POST", "/v1/agentic/integrations", integration);
    return { caller: holderOf(key), ids: { fields: { api: QUESTION, mcp: MCP_CALL }[access.key] } };
  }
  const names = new Set();
  oddRequests(operation, { url, ids: new Proxy({}, { get: (_, name) => void names.add(name) }) });
  if (governs(operation)) {
    const ids = { tenant: admin.tenantId };
    const needed = names.has("ssoDomain") ? new Set(["ssoConfiguration", ...names]) : names;
    for (const name of [...needed].filter((name) => GOVERNED[name])) {
      const make = async () => ({ [name]: await GOVERNED[name]({ server, stripe, admin, operation, ids }), ...ids });
      Object.assign(ids, await once(`${Object.keys(ids)} ${name}`, make));
    }
    return { caller: admin, ids };
  }
  const make = world.fixturesFor(operation);
  const key = [world.toolFixtures, world.connectionFixtures].includes(make) ? operation.id : make;
  const isNeeded = !operation.path.startsWith("/identity") || operation.path.includes("{");
  return { caller: admin, ids: isNeeded ? await once(key, () => make(admin, operation)) : {} };
}

/** Whether the spec lets it through to the handler. Any error but a refusal fails the test. */
function passesValidation(validate, { place: [place], request }) {
  try {
    validate[place](structuredClone(request()[place]));
    return true;
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return false;
  }
}

const statuses = [];

async function answerTo(caller, operation, request) {
  const response = await sendRequest(caller, operation, request);
  if (response.headers.get("content-type")?.includes("event-stream")) await response.body.cancel();
  else await response.arrayBuffer();
  statuses.push(response.status);
  return response.status;
}

// What deletes goes after what needs the thing, and what changes the whole instance goes last.
const rank = ({ method, access }) => (access === "operator" ? 3 : 0) + ({ GET: 0, DELETE: 2 }[method] ?? 1);
const operations = Object.values(loadSpecs())
  .flatMap(listOperations)
  .filter(({ parameters, body }) => parameters.length > 0 || body)
  .sort((a, b) => rank(a) - rank(b));

test("a body that is too large or too deep is refused", async () => {
  const { admin } = world;
  const create = (body) => admin.outcome("POST", "/v1/agentic/agents", body);
  expect(await create({ name: "a".repeat(1_100_000) })).toBe("413 request_too_large");
  expect(await create({ name: "Deep", more: TOO_DEEP })).toBe("400 invalid_request");
  expect(await create(`{"name":"Deep","more":${"[".repeat(400_000)}${"]".repeat(400_000)}}`)).toBe(
    "400 invalid_request",
  );
});

test.each([
  ["/identity/auth/user", 10],
  ["/identity/users/passwords/reset", 10],
  ["/identity/users/signUp", 5],
])("POST %s is refused after %i requests for one address", async (path, limit) => {
  // A sign-up that is refused mails nobody, and so does not count.
  Object.assign(server.platform.settings, { rateLimits: true, allowSignups: true });
  onTestFinished(() => void Object.assign(server.platform.settings, { rateLimits: false, allowSignups: false }));
  const body = { email: `${randomUUID()}@example.org`, password: PASSWORD, name: "Lea", companyName: "Acme" };
  const answers = await Promise.all(
    Array.from({ length: limit + 3 }, () => server.visitor().request("POST", path, body)),
  );
  const refused = answers.filter(({ status }) => status === 429);
  expect(refused.map(({ headers }) => Number(headers.get("retry-after")) > 0)).toEqual([true, true, true]);
});

test.each(operations)("$method $path refuses what is past its limits, and never fails", async (operation) => {
  // Earlier requests may have deleted or forbidden what a fixture needs.
  const { caller, ids } = await setUp(operation).catch(async () => {
    world = await newWorld();
    return setUp(operation);
  });
  const { base, varied } = oddRequests(operation, { ids, url });
  const validate = createValidators(operation);
  const random = seeded(`${ODD_SEED} ${operation.id}`);
  const label = ({ place, odd }) => `${place.join(".")} = ${JSON.stringify(odd?.name ?? odd)?.slice(0, 60)}`;

  const tooMuch = varied.filter(({ isPastLimit }) => isPastLimit);
  if (operation.body) tooMuch.push({ place: ["body"], request: () => ({ body: { ...base.body, more: TOO_DEEP } }) });
  expect(tooMuch.filter((each) => passesValidation(validate, each)).map(label)).toEqual([]);

  const isUpload = operation.body?.mediaType === "multipart/form-data";
  const failures = [];
  for (let sent = 0; sent < Number(ODD_INPUTS) && varied.length > 0; ) {
    const [next] = varied.splice(random(varied.length), 1);
    if (!(isUpload && next.place[0] === "body") && !passesValidation(validate, next)) continue;
    sent += 1;
    if ((await answerTo(caller, operation, next.request())) === 500) failures.push(label(next));
  }
  if (operation.method !== "GET" && caller === world.admin && (await caller.outcome("GET", ME)) !== "200 ok")
    world = await newWorld();
  expect(failures).toEqual([]);
});

test("the fixtures take odd input past the first refusal", () => {
  expect(statuses.filter((status) => status < 300).length / statuses.length).toBeGreaterThan(1 / 3);
});
