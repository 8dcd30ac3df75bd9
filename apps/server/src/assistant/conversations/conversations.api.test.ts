import { randomUUID } from "node:crypto";
import { ROLE_VALUES } from "@parloir/api-client/rules";
import { afterAll, expect, test, vi } from "vitest";
import { textOf } from "../../test-support/member.ts";
import { gate, startScriptedModel, tokensOf } from "../../test-support/scripted-model.ts";
import { startTestServer } from "../../test-support/test-server.ts";
import { until } from "../../test-support/until.ts";
import { AgentDirectory } from "../agents/agent-directory.ts";

const model = await startScriptedModel();
afterAll(() => model.close());
const server = await startTestServer(model.env);
const member = await server.seedMember();
const agent = await member.createAgent({ "leave.md": "Paid leave is 27 days." }, { greeting: "Hello" });
const streamed = (events) => events.map(({ message }) => (message.fromUser ? "" : textOf(message))).join("");
const v0 = (chat) => chat.path.replace("/v1/", "/v0/");

function formWith(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

/** A chat whose answer has said "One two" and waits to say " three [1].". */
async function chatInMidAnswer() {
  const [chat, rest] = [await member.openChat(agent), gate()];
  model.willReply({ steps: ["One", " two", rest, " three", " [1]."] });
  const id = randomUUID();
  await chat.send("How much leave?", id);
  await until("some text", async () => textOf((await chat.transcript()).messages.at(-1)) === "One two");
  return { chat, id, finish: rest.open };
}

test("a turn streams as the question, typing, appended text, then stop_topic", async () => {
  const chat = await member.openChat(agent);
  const stream = await chat.listen();
  expect(Object.fromEntries(stream.headers)).toMatchObject({
    "content-type": "text/event-stream; charset=utf-8",
    "x-accel-buffering": "no",
  });
  model.willReply({ steps: tokensOf("You get 27 days [1].") });
  const { id } = await chat.send("How much leave?");
  const events = await stream.readUntil();
  stream.close();

  expect(events.slice(0, 3).map(({ message }) => message)).toMatchObject([
    { id, fromUser: true },
    { type: "typing" },
    { parent_id: id, status: "running", parts: [{ format: "markdown", mode: "append", value: "You" }] },
  ]);
  expect(streamed(events)).toBe("You get 27 days [1].");
  expect(events.map((event) => event.id)).toEqual(events.map((_, index) => index + 1));
  expect(await chat.transcript()).toMatchObject({
    dialog_in_progress: false,
    last_event_id: events.at(-1).id,
    messages: [
      { id, fromUser: true, parts: [{ value: "How much leave?" }] },
      {
        status: "done",
        sender: { name: "Helper" },
        citations: [{ index: 1, text: "Paid leave is 27 days.", document: { name: "leave.md" } }],
      },
    ],
  });
});

test("a stream resumes after any event, with nothing lost or repeated, long after the turn", async () => {
  const chat = await member.openChat(agent);
  const live = await chat.listen();
  model.willReply({ steps: tokensOf("One two 😀 four [1] five six.") });
  await chat.send("How much leave?");
  const events = await live.readUntil();
  live.close();
  for (let seen = 0; seen < events.length; seen++) {
    const stream = await chat.listen(seen === 0 ? 0 : events[seen - 1].id);
    expect(streamed(events.slice(0, seen)) + streamed(await stream.readUntil())).toBe("One two 😀 four [1] five six.");
    stream.close();
  }
});

test("in mid-answer, a reload gets the text so far and follows on; with no id, only the open turn is replayed", async () => {
  const { chat, finish } = await chatInMidAnswer();
  await until(
    "a stored batch",
    async () => (await server.sql("select from conversation_events where conversation_id = $1", chat.id)).length > 2,
  );
  const { messages, dialog_in_progress, last_event_id } = await member.call("GET", chat.path);
  expect([dialog_in_progress, messages[1].status]).toEqual([true, "running"]);
  const [reloaded, secondTab] = [await chat.listen(last_event_id), await chat.listen()];
  finish();
  expect(streamed(await reloaded.readUntil())).toBe(" three [1].");
  expect(streamed(await secondTab.readUntil())).toBe("One two three [1].");

  const later = await chat.listen();
  await chat.send("Thanks");
  expect(textOf((await later.readUntil())[0].message)).toBe("Thanks");
  for (const stream of [reloaded, secondTab, later]) stream.close();
});

test("a repeated message is harmless, and another during the turn is a 409", async () => {
  const { chat, id, finish } = await chatInMidAnswer();
  expect(await chat.send("How much leave?", id)).toEqual({ id, dialog_in_progress: true });
  expect(await member.outcome("POST", `${chat.path}/messages`, { id: randomUUID(), message: "And?" })).toBe(
    "409 dialog_in_progress",
  );
  finish();
  await chat.answer();
  expect(await chat.send("How much leave?", id)).toEqual({ id, dialog_in_progress: false });
  expect((await chat.transcript()).messages).toHaveLength(2);
});

test("in a burst each turn keeps its own question, title and answer, and a colleague's is refused", async () => {
  const colleague = await server.seedMember("User", member);
  const chats = await Promise.all(Array.from({ length: 12 }, () => member.openChat(agent)));
  const questions = chats.map((_, at) => `How much leave in year ${at}?`);
  const [first] = chats;
  first.path = first.path.replace(first.id, first.id.toUpperCase());
  await Promise.all(chats.map((chat, at) => chat.send(questions[at])));
  await Promise.all(chats.map((chat) => chat.answer()));

  const read = async (chat) => {
    const [{ title }, { messages }] = await Promise.all([member.call("GET", chat.path), chat.transcript()]);
    return [title, textOf(messages.at(-2)), messages.at(-1).status];
  };
  const [refusal, ...kept] = await Promise.all([
    colleague.outcome("GET", `${first.path}/messages`),
    ...chats.map(read),
  ]);
  expect(refusal).toBe("404 not_found");
  expect(kept).toEqual(questions.map((question) => [question, question, "done"]));
});

test("in a burst each member has their own rights, passages, versions and ratings", async () => {
  const builder = await server.seedMember("AgentBuilder", member);
  const office = await builder.createAgent({
    "parking.md": "Parking is on level two.",
    "canteen.md": "The canteen closes at three.",
  });
  const asked = [
    [builder, office, "parking", ["parking.md"]],
    [member, office, "canteen", ["canteen.md"]],
    [member, agent, "leave parking", ["leave.md"]],
    [builder, office, "leave", []],
    [builder, agent, "leave", 404],
  ];
  const search = async ([who, { uuid }, query]) => {
    const { status, body } = await who.request("POST", `/v1/agentic/agents/${uuid}/search`, { query });
    return status === 200 ? body.map(({ document }) => document.name) : status;
  };
  const often = [...asked, ...asked, ...asked];
  expect(await Promise.all(often.map(search))).toEqual(often.map((each) => each[3]));

  const directory = new AgentDirectory(undefined);
  const [admin, owner] = [
    { ...member, language: "en", roles: [{ role_value: ROLE_VALUES.Admin }] },
    { ...builder, language: "en", roles: [{ role_value: ROLE_VALUES.AgentBuilder }] },
  ];
  const pairs = [admin, owner].flatMap((caller) => [agent, office].map(({ uuid }) => [caller, uuid]));
  const seen = await server.platform.database.withTenant(member.tenantId, (tx) =>
    Promise.all(pairs.map(([caller, id]) => directory.find(tx, caller, id))),
  );
  expect(seen.map((each) => each && [each.id, each.isMine])).toEqual([
    [agent.uuid, true],
    [office.uuid, false],
    undefined,
    [office.uuid, true],
  ]);

  const chats = await Promise.all([1, 2, 3].map(() => member.openChat(agent)));
  const [rated] = await Promise.all(chats.map((chat) => chat.ask("Leave?")));
  await member.call("PUT", `${chats[0].path}/messages/${rated.id}/rating`, { thumb: "up" });
  await member.call("POST", `${chats[1].path}/regenerate`);
  await Promise.all([chats[1].answer(), chats[2].ask("And sick leave?")]);
  const transcripts = await Promise.all([...chats, ...chats].map((chat) => chat.transcript()));
  const outline = ({ messages }) => [messages.length, messages[1].rating?.thumb, messages[1].versions?.length];
  const outlines = [
    [2, "up", undefined],
    [2, undefined, 2],
    [4, undefined, undefined],
  ];
  expect(transcripts.map(outline)).toEqual([...outlines, ...outlines]);
});

test("the same message sent twice at once makes one turn", async () => {
  const [chat, id, asked] = [await member.openChat(agent), randomUUID(), model.requests.length];
  await Promise.all([chat.send("Leave?", id), chat.send("Leave?", id)]);
  await chat.answer();
  expect(model.requests.length - asked).toBe(1);
});

test("stopping keeps what was said and hangs up on the model; regenerating takes its place", async () => {
  const { chat } = await chatInMidAnswer();
  await member.call("POST", `${chat.path}/stop`);
  const stopped = await chat.transcript();
  expect(stopped).toMatchObject({
    dialog_in_progress: false,
    messages: [{}, { status: "stopped", parts: [{ value: "One two" }] }],
  });
  await model.requests.at(-1).closed;
  expect(await member.outcome("POST", `${chat.path}/stop`)).toBe("204 ok");

  await member.call("POST", `${chat.path}/regenerate`);
  expect(await chat.answer()).toMatchObject({ status: "done", parent_id: stopped.messages[0].id });
  expect((await chat.transcript()).messages).toHaveLength(2);
  expect(model.requests.at(-1).messages.map(({ role }) => role)).toEqual(["system", "user"]);
});

test("v0 polls the same store, and gets only what is new", async () => {
  const { id } = await member.call("POST", "/v0/agentic/conversations/", { agent: agent.uuid, username: "kiosk" });
  const path = `/v0/agentic/conversations/${id}`;
  const rest = gate();
  model.willReply({ steps: ["One", rest, " two", " three."] });
  const waiting = member.call("GET", `${path}/messages?after=0`);
  await member.call("POST", `${path}/message/`, formWith({ type: "message", message: "How much\nleave?" }));

  let page = await waiting;
  const changes = [...page.messages];
  expect(page.dialog_in_progress).toBe(true);
  rest.open();
  while (page.dialog_in_progress) {
    page = await member.call("GET", `${path}/messages?after=${page.last_event_id}`);
    changes.push(...page.messages);
  }
  expect(streamed(changes.map((message) => ({ message })))).toBe("One two three.");
  expect(changes.at(-1).type).toBe("stop_topic");
  expect(await member.call("GET", `${path}/messages?after=${page.last_event_id}`)).toEqual({ ...page, messages: [] });

  expect((await member.call("GET", `${path}/messages`)).messages.map(textOf)).toEqual([
    "How much\nleave?",
    "One two three.",
  ]);
  expect(await member.call("GET", path)).toEqual(await member.call("GET", path.replace("/v0/", "/v1/")));
  expect(await member.call("GET", path)).toMatchObject({
    title: "How much leave?",
    greetings: ["Hello"],
    user: { user_name: "kiosk" },
  });
  await member.call("DELETE", path);
  expect(await member.outcome("GET", path)).toBe("404 not_found");
});

test("v0 refuses a form with neither a message nor a file", async () => {
  const path = `${v0(await member.openChat(agent))}/message`;
  expect(await member.outcome("POST", path, formWith({ type: "message" }))).toBe("400 invalid_request");
  expect(await member.outcome("POST", path, formWith({ type: "attachment" }))).toBe("400 invalid_request");
});

test("history is listed latest first in pages of 20, outlives its agent, and stays open to a ReadOnly author", async () => {
  const author = await server.seedMember("AgentBuilder", member);
  const own = await author.createAgent({ "a.md": "Text." });
  const oldest = await author.openChat(own);
  for (let count = 0; count < 20; count++) await author.openChat(own);
  await oldest.ask("😀".repeat(100));
  await author.call("DELETE", `/v1/agentic/agents/${own.uuid}`);
  await server.sql(
    "update membership_roles set role_id = (select id from roles where key = 'ReadOnly') where user_id = $1",
    author.userId,
  );

  const { count, results } = await author.call("GET", "/v1/agentic/conversations");
  expect([count, results.length]).toEqual([21, 20]);
  expect(results[0]).toMatchObject({
    id: oldest.id,
    title: `${"😀".repeat(79)}…`,
    agent: null,
    sender: { name: "Helper" },
    user: { user_name: "bot" },
  });
  expect((await author.call("GET", "/v0/agentic/conversations?page=2")).results).toHaveLength(1);
  expect((await oldest.transcript()).messages).toHaveLength(2);
});

test("deleting a conversation in mid-answer ends the turn and leaves nothing", async () => {
  const { chat } = await chatInMidAnswer();
  await member.call("DELETE", chat.path);
  await model.requests.at(-1).closed;
  for (const table of ["messages", "turns", "conversation_events"]) {
    expect(await server.sql(`select from ${table} where conversation_id = $1`, chat.id)).toEqual([]);
  }
});

test("an idle stream gets heartbeats, and ends once its session has", async () => {
  const chat = await member.openChat(agent);
  const otherDevice = server.visitor();
  await otherDevice.signIn(member.email);
  const [kept, revoked] = await Promise.all(
    [member, otherDevice].map((each) => each.fetch("GET", `${chat.path}/listen`)),
  );
  await otherDevice.call("POST", "/identity/auth/logout");
  expect(await revoked.text()).toBe(":open\n\n");

  let received = "";
  for await (const text of kept.body.pipeThrough(new TextDecoderStream())) {
    received += text;
    if (received.includes("heartbeat")) break;
  }
  expect(received).toBe(":open\n\n:heartbeat\n\n");
});

test("a turn whose commit was not heard of, in an outage, fails when the database is back", async () => {
  const { database, cluster } = server.platform;
  const [chat, running] = [await member.openChat(agent), await member.openChat(agent)];
  const rest = gate();
  model.willReply({ steps: ["One", rest] });
  await running.send("How much leave?");
  const { withTenantShared } = database;
  const spy = vi.spyOn(database, "withTenantShared").mockImplementation(async (...call) => {
    const result = await withTenantShared(...call);
    if (result?.begun) throw new Error("Connection terminated unexpectedly");
    return result;
  });
  const question = { id: randomUUID(), message: "How much leave?" };
  expect(await member.outcome("POST", `${chat.path}/messages`, question)).toBe("503 not_ready");
  spy.mockRestore();
  cluster.react(cluster.afterLoss);
  expect((await chat.answer()).status).toBe("failed");
  rest.open();
  expect((await running.answer()).status).toBe("done");
});
