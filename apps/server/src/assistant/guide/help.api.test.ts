import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { startTestServer } from "../../test-support/test-server.ts";
import { until } from "../../test-support/until.ts";

const server = await startTestServer({ PARLOIR_DOCS_URL: "https://help.example.org/manual" });
const member = await server.seedMember("User", await server.seedMember());
const HELP = "/identity/assistant";
const config = await member.call("GET", `${HELP}/config`);
await until("the manual's index", async () => {
  const { status } = await member.call("GET", `/v1/agentic/agents/${config.agent}`);
  return status.type === "ready";
});

test("with no model, the guide quotes the manual, and a citation leads to its page", async () => {
  const question = { id: randomUUID(), message: "How do I pin a notification?" };
  const answer = await member.call("POST", `${HELP}/messages`, question);
  const { conversationId, data } = answer;
  expect(answer).toMatchObject({ status: "done", message: expect.stringContaining("pinned") });
  const { name } = data.citations[0].document;
  expect(await member.call("GET", `${HELP}/resource?name=${name}`)).toEqual({
    name: "notifications.md",
    url: `${config.manualUrl}/notifications`,
    content: expect.stringMatching(/^# Notifications/),
  });
  expect(config.manualUrl).toBe("https://help.example.org/manual");
  expect(await member.outcome("GET", `${HELP}/resource?name=../README.md`)).toBe("404 not_found");

  expect(await member.call("POST", `${HELP}/messages`, { ...question, conversationId })).toEqual(answer);
  expect((await member.call("GET", `${HELP}/conversation/${conversationId}`)).messages).toHaveLength(2);
});

test("a question in French about the portal is answered from the French page", async () => {
  for (const [message, fact] of [
    ["Comment résilier mon abonnement ?", "période payée"],
    ["Où sont mes factures ?", "se télécharge en PDF"],
    ["Peut-on être alerté dans Slack ?", "Connecter Slack"],
    ["Comment télécharger mes données ?", "fichier ZIP"],
  ]) {
    const { data } = await member.call("POST", `${HELP}/messages`, { message }, { "accept-language": "fr" });
    expect(data.citations[0].text, message).toContain(fact);
  }
});

test("a streamed answer holds its own turn, and closes with it", async () => {
  const { id: conversationId } = await member.call("POST", `${HELP}/conversations`);
  await member.call("POST", `${HELP}/messages`, { conversationId, message: "What is a report?" });
  const body = { conversationId, message: "How do I schedule a report?", stream: true };
  const { headers, body: text } = await member.request("POST", `${HELP}/messages`, body);
  const events = [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
  expect(headers.get("content-type")).toContain("text/event-stream");
  expect(events[0]).toMatchObject({ fromUser: true, parts: [{ value: body.message }] });
  expect(events.at(-1)).toMatchObject({ type: "stop_topic", status: "done" });
});

test("a conversation with another agent is no help conversation", async () => {
  const builder = await server.seedMember("AgentBuilder", member);
  const other = await builder.openChat(await builder.call("POST", "/v1/agentic/agents", { name: "Clerk" }));
  await other.ask("Hello");
  const { conversationId, status } = await builder.call("POST", `${HELP}/messages`, { message: "Roles?", wait: false });
  expect(status).toBe("running");
  expect((await builder.call("GET", `${HELP}/conversations`)).results.map(({ id }) => id)).toEqual([conversationId]);
  expect(await builder.outcome("GET", `${HELP}/conversation/${other.id}`)).toBe("404 not_found");
  const body = { conversationId: other.id, message: "Hello" };
  expect(await builder.outcome("POST", `${HELP}/messages`, body)).toBe("404 not_found");
});
