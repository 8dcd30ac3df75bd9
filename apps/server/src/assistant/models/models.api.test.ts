import { afterAll, describe, expect, test } from "vitest";
import { hintsOf, textOf } from "../../test-support/member.ts";
import { startTestServer } from "../../test-support/test-server.ts";
import { until } from "../../test-support/until.ts";
import { startModelVendors, VENDOR_KEY } from "./test-support/model-vendors.ts";

const vendors = await startModelVendors();
afterAll(() => vendors.close());
const server = await startTestServer(vendors.env);
const API = "/v1/agentic";
const LEAVE = { "leave.md": "Paid leave is 27 days.", "gate.md": "The gate code is 4417." };

async function seedOperator() {
  const member = await server.seedMember();
  await server.sql("update users set is_operator = true where id = $1", member.userId);
  return member;
}

const hosted = (model) => ({ api_key: VENDOR_KEY, model });
const local = (model, path = "") => ({ base_url: vendors.url + path, model, allow_private: true });
const connect = (member, type, config, name = type) =>
  member.call("POST", `${API}/connections`, { name, type, config });
const modelsOf = (member) => member.call("GET", `${API}/llm_models`);
const ask = async (member, agent, question = "How much leave?") => (await member.openChat(agent)).ask(question);
const modelAgents = async (member) =>
  (await member.call("GET", `${API}/agents`)).filter(({ category }) => category === "base-llm");

describe("each provider", async () => {
  const operator = await seedOperator();
  const agent = await operator.createAgent(LEAVE);

  test.each([
    ["openai", hosted("gpt"), "/gpt/v1/chat/completions", [128000, "assumed", true]],
    ["anthropic", hosted("claude"), "/anthropic/v1/messages", [1000000, "probed", true]],
    ["mistral", hosted("small"), "/mistral/v1/chat/completions", [131072, "probed", true]],
    [
      "azure-openai",
      { ...local("gpt", "/openai/deployments/gpt/chat/completions?api-version=1"), ...hosted("gpt"), images: "yes" },
      "/openai/v1/chat/completions",
      [128000, "assumed", true],
    ],
    ["ollama", local("gemma3:4b"), "/v1/chat/completions", [16384, "probed", true]],
    ["vllm", { ...local("", "/vllm/v1/"), ...hosted("served") }, "/vllm/v1/chat/completions", [40960, "probed", false]],
    [
      "openai-compatible",
      { ...local("any", "/v1/chat/completions"), context_size: 3000 },
      "/v1/chat/completions",
      [3000, "set", false],
    ],
  ])("%s is tested, sized, and calls a tool for the agent that chose it", async (type, config, path, traits) => {
    const { uuid, status } = await connect(operator, type, config);
    expect(status).toEqual({ type: "ready" });
    const model = (await modelsOf(operator)).find(({ id }) => id === uuid);
    expect([model.context_size, model.context_size_origin, model.takes_images]).toEqual(traits);

    await operator.call("PUT", `${API}/agents/${agent.uuid}`, { model: uuid });
    vendors.willReply({ call: { name: "search_documents", input: { query: "gate code" } } }, { text: "4417 [2]." });
    const answer = await ask(operator, agent);
    expect([textOf(answer), answer.citations[0].document.name]).toEqual(["4417 [2].", "gate.md"]);
    const { body, ...request } = vendors.lastChat();
    expect([request.path, body.model]).toEqual([path, config.model]);
    const result = expect.stringContaining("4417");
    expect(body.messages.slice(-2)).toMatchObject(
      type === "anthropic"
        ? [
            { role: "assistant", content: [{ type: "tool_use", id: "toolu_1", input: { query: "gate code" } }] },
            { role: "user", content: [{ type: "tool_result", tool_use_id: "toolu_1", content: result }] },
          ]
        : [{ tool_calls: [{ id: "call1" }] }, { role: "tool", tool_call_id: "call1", content: result }],
    );
    const { models } = await operator.call("GET", `${API}/token_usage`);
    expect(models).toContainEqual({ id: uuid, name: type, input_tokens: 200, output_tokens: 40, calls: 2 });

    vendors.willReply({ text: "You get", isCut: true });
    expect(hintsOf(await ask(operator, agent))).toEqual(["model_interrupted"]);
  });
});

test("the first model that works is the default until another is chosen, and each is a read-only agent", async () => {
  const admin = await server.seedMember();
  const [user, stranger] = [await server.seedMember("User", admin), await server.seedMember()];
  const agent = await admin.createAgent(LEAVE, { is_global: true });
  const broken = await connect(admin, "openai", { api_key: "canary-wrong", model: "gpt" }, "Zed");
  expect(broken.status).toMatchObject({ type: "error", code: "remote_unauthorised" });
  expect(await modelsOf(user)).toEqual([]);
  expect(await admin.outcome("PUT", `${API}/llm_models/default`, { model: broken.uuid })).toBe("400 unknown_model");

  const claude = await connect(admin, "anthropic", hosted("claude"), "Claude");
  await admin.call("PUT", `${API}/connections/${broken.uuid}`, { config: hosted("gpt") });
  await ask(user, agent);
  expect(vendors.lastChat().body).toMatchObject({ model: "claude", max_tokens: 8192, system: expect.any(String) });
  await admin.call("PUT", `${API}/llm_models/default`, { model: broken.uuid });
  await ask(user, agent);
  expect(vendors.lastChat().body.model).toBe("gpt");

  const own = await modelAgents(admin);
  expect(own).toMatchObject([
    { name: "Claude", model: claude.uuid, is_read_only: true },
    { name: "Zed", model: broken.uuid, is_read_only: true },
  ]);
  await ask(user, own[0]);
  expect(vendors.lastChat().body.model).toBe("claude");
  expect(await user.call("GET", `${API}/agents/categories`)).toEqual([
    { name: null, label: "Uncategorized", count: 2 },
    { name: "base-llm", label: "Language models", count: 2 },
  ]);
  expect(await modelsOf(stranger)).toEqual([]);
  expect(await stranger.outcome("POST", `${API}/agents`, { name: "A", model: claude.uuid })).toBe("400 unknown_model");

  await admin.call("PUT", `${API}/agents/${agent.uuid}`, { model: broken.uuid });
  expect(await admin.outcome("DELETE", `${API}/connections/${broken.uuid}`)).toBe("409 model_in_use");
  await admin.call("PUT", `${API}/agents/${agent.uuid}`, { model: null });
  await admin.call("DELETE", `${API}/connections/${broken.uuid}`);
  expect(await modelsOf(user)).toMatchObject([{ name: "Claude", is_default: true }]);
  expect(await modelAgents(user)).toMatchObject([{ name: "Claude" }]);
});

test("a model's agent bears the model's name while its connection keeps the name that the form suggests", async () => {
  const operator = await seedOperator();
  await connect(operator, "openai-compatible", local("any"), "Compatible OpenAI");
  await connect(operator, "anthropic", hosted("claude"), "Anthropic");
  await connect(operator, "openai-compatible", local("other"), "OpenAI");
  expect((await modelAgents(operator)).map(({ name }) => name)).toEqual(["any", "claude", "OpenAI"]);
});

test("an image is sent only to a server that would refuse it, and only when the admin has not said", async () => {
  const operator = await seedOperator();
  const images = () => JSON.stringify(vendors.lastChat().body).match(/data:image\/png/g)?.length ?? 0;
  await connect(operator, "openai", hosted("gpt"), "A");
  expect(images()).toBe(1);
  await connect(operator, "openai", { ...hosted("gpt"), images: "no" }, "B");
  expect(images()).toBe(0);
  await connect(operator, "openai-compatible", local("any"), "C");
  expect(images()).toBe(0);
  expect((await modelsOf(operator)).map(({ takes_images }) => takes_images)).toEqual([true, false, false]);
});

test("a key is write-only, and only admins see or add a model's connection", async () => {
  const admin = await server.seedMember();
  const builder = await server.seedMember("AgentBuilder", admin);
  const made = await connect(admin, "openai", hosted("gpt"));
  const path = `${API}/connections/${made.uuid}`;
  const renamed = await admin.call("PUT", path, { config: { model: "missing" } });
  expect(renamed).toMatchObject({ secrets: ["api_key"], status: { code: "model_missing" } });
  await admin.call("PUT", path, { config: { model: "gpt-2" } });
  const [agent] = await modelAgents(builder);
  await ask(builder, agent);
  expect(vendors.lastChat().body.model).toBe("gpt-2");
  vendors.willReply({ status: 401 });
  expect(hintsOf(await ask(builder, agent))).toEqual(["model_connection_unauthorised"]);

  const listed = await admin.call("GET", `${API}/connections?context=model`);
  expect(listed).toHaveLength(1);
  const stored = await server.sql("select c::text from connections c union all select e::text from domain_events e");
  expect(JSON.stringify([made, listed, agent, await modelsOf(admin), stored])).not.toContain("canary");

  expect(await admin.call("GET", `${API}/connections`)).toEqual([]);
  expect(await admin.outcome("GET", `${API}/sharing/${made.uuid}`)).toBe("404 not_found");
  await server.sql("update resources set owner_id = $1 where id = $2", builder.userId, made.uuid);
  expect(await builder.outcome("DELETE", path)).toBe("404 not_found");
  for (const target of ["connections", "connections/test"]) {
    const body = { name: "Mine", type: "openai", config: hosted("gpt") };
    expect(await builder.outcome("POST", `${API}/${target}`, body)).toBe("403 model_admin_only");
  }
});

test("only the operator allows a private address, and an admin cannot move it", async () => {
  const operator = await seedOperator();
  const admin = await server.seedMember("Admin", operator);
  const before = vendors.requests.length;
  const refused = await connect(admin, "ollama", { ...local("qwen3"), allow_private: false });
  expect(refused.status.code).toBe("model_address_private");
  const path = `${API}/connections/${refused.uuid}`;
  const trial = { type: "ollama", config: local("qwen3") };
  expect(await admin.outcome("POST", `${API}/connections/test`, trial)).toBe("403 private_address_operator_only");
  expect(await admin.outcome("PUT", path, { config: local("qwen3") })).toBe("403 private_address_operator_only");
  expect(vendors.requests).toHaveLength(before);

  expect((await operator.call("PUT", path, { config: local("qwen3") })).status.type).toBe("ready");
  expect((await admin.call("PUT", path, { config: local("gemma3:4b") })).status.type).toBe("ready");
  expect(await admin.outcome("PUT", path, { config: local("qwen3", "/other") })).toBe(
    "403 private_address_operator_only",
  );
});

test("tokens are counted, or estimated, and the cap stops the model until it is raised", async () => {
  const [admin, other] = [await server.seedMember(), await server.seedMember()];
  for (const member of [admin, other]) await connect(member, "openai", hosted("gpt"));
  const agent = await admin.createAgent(LEAVE);
  const usage = (query = "") => admin.call("GET", `${API}/token_usage${query}`);
  await server.sql(
    "insert into token_usage values ($1, '2024-02-29', 'gone', $2, 'chat', 'Gone', 'Helper', 9000, 900, 0, 3)",
    admin.tenantId,
    agent.uuid,
  );
  await ask(admin, agent);
  await admin.call("PUT", `${API}/token_cap`, { monthly_cap: 240 });
  expect((await ask(admin, agent)).status).toBe("done");

  const before = vendors.requests.length;
  expect(hintsOf(await ask(admin, agent))).toEqual(["token_cap_reached"]);
  expect(vendors.requests).toHaveLength(before);
  expect((await ask(other, (await modelAgents(other))[0])).status).toBe("done");
  const totals = { input_tokens: 200, output_tokens: 40, calls: 2 };
  const month = await usage();
  expect(month).toMatchObject({ ...totals, monthly_cap: 240, estimated_tokens: 0 });
  expect(month).toMatchObject({ agents: [{ name: "Helper", ...totals }], purposes: [{ id: "chat", ...totals }] });
  expect(month.days.filter(({ calls }) => calls > 0)).toMatchObject([totals]);

  await admin.call("PUT", `${API}/token_cap`, { monthly_cap: null });
  vendors.willReply({ status: 429 }, { text: "Six ch", usage: null });
  await ask(admin, agent);
  await ask(admin, agent);
  const later = await usage();
  expect(later).toMatchObject({ calls: 3, output_tokens: 42, estimated_tokens: later.input_tokens - 200 + 2 });
  expect(later.input_tokens).toBeGreaterThan(250);
  expect((await usage("?month=2024-02")).days.at(-1)).toMatchObject({ day: "2024-02-29", input_tokens: 9000 });
});

test("the operator lists the local Ollama's models, and searches by meaning with no restart", async () => {
  const operator = await seedOperator();
  const agent = await operator.createAgent(LEAVE);
  const choose = (model) => operator.request("PUT", `${API}/ollama/embedding_model`, { model });
  const found = async () => (await operator.search(agent, "holiday")).map(({ document }) => document.name);
  const before = vendors.requests.length;
  expect(await operator.call("GET", `${API}/ollama`)).toMatchObject({
    address: vendors.url,
    embedding: { model: null },
  });
  expect(vendors.requests).toHaveLength(before);
  expect(await operator.call("GET", `${API}/ollama/models`)).toEqual({
    chat: ["qwen3:latest", "gemma3:4b"],
    embedding: ["nomic-embed-text:latest"],
  });
  expect((await choose("gemma3:4b")).body.errorCode).toBe("embedding_test_failed");
  expect(await found()).toEqual([]);

  const { body: chosen } = await choose("nomic-embed-text:latest");
  // A PostgreSQL server may have no pgvector.
  const hasPgvector = (await server.sql("select from pg_extension where extname = 'vector'")).length > 0;
  expect(chosen).toEqual({ model: "nomic-embed-text:latest", is_from_settings: false, lacks_pgvector: !hasPgvector });
  expect(hasPgvector || process.env.TEST_DATABASE_URL).toBeTruthy();
  if (hasPgvector) await until("the embeddings", async () => (await found())[0] === "leave.md");
  await choose(null);
  expect(await found()).toEqual([]);

  vendors.installed = undefined;
  expect(await operator.outcome("GET", `${API}/ollama/models`)).toBe("409 ollama_not_found");
});
