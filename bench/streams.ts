// How much longer answers take through Parloir than from the model alone: many at once, one at a time, and many
// at once from as many members.
import { type Chat, type Member, textOf } from "../apps/server/src/test-support/member.ts";
import { startScriptedModel } from "../apps/server/src/test-support/scripted-model.ts";
import { median, millisecondsOf, onNewInstance, p95 } from "./instance.ts";
import { onEitherDatabase } from "./postgres.ts";

const QUESTION = "When does the office open?";
const SINGLE_ANSWERS = 40;
const MOST_FILES = 200;

const count = Number(process.argv[2] ?? 200);
const steps = Array.from({ length: 200 }, (_, index) => `${index},`);
const model = await startScriptedModel();

function callModel(): Promise<Response> {
  return fetch(`${model.env.PARLOIR_LLM_BASE_URL}/chat/completions`, { method: "POST", body: "{}" });
}

async function askParloir(chat: Chat, question = QUESTION): Promise<void> {
  const stream = await chat.listen();
  await chat.send(question);
  const events = await stream.readUntil();
  stream.close();
  const streamed = events.map(({ message }) => (message.fromUser ? "" : textOf(message))).join("");
  if (streamed !== steps.join("") || textOf(await chat.answer()) !== streamed) throw new Error("An answer lost text.");
}

async function timeBurst(who: string, chats: Chat[], questions: string[] = []): Promise<void> {
  const alone = p95(await Promise.all(chats.map(() => millisecondsOf(async () => (await callModel()).text()))));
  const through = p95(
    await Promise.all(chats.map((chat, at) => millisecondsOf(() => askParloir(chat, questions[at])))),
  );
  console.log(
    `${count} at once, ${who}, p95: ${alone.toFixed(0)} ms alone, ${through.toFixed(0)} ms through Parloir, ${(through / alone).toFixed(2)}x`,
  );
}

async function timeFirstText(chat: Chat): Promise<void> {
  const stream = await chat.listen();
  const delays: number[] = [];
  while (delays.length < SINGLE_ANSWERS) {
    const alone = await millisecondsOf(async () => (await callModel()).body?.getReader().read());
    const hasText = (message: { fromUser: boolean }): boolean => !message.fromUser && textOf(message) !== "";
    delays.push((await millisecondsOf(() => Promise.all([chat.send(QUESTION), stream.readUntil(hasText)]))) - alone);
    await stream.readUntil();
  }
  stream.close();
  console.log(
    `One at a time, first text after the model's: ${median(delays).toFixed(0)} ms, p95 ${p95(delays).toFixed(0)} ms`,
  );
}

async function asOneMember(member: Member): Promise<void> {
  const agent = await member.createAgent({ "office.md": "The office opens at eight." });
  await askParloir(await member.openChat(agent));
  await timeBurst("one member", await Promise.all(Array.from({ length: count }, () => member.openChat(agent))));
  model.fallback = { steps: steps.slice(0, 5), gapMs: 20 };
  await timeFirstText(await member.openChat(agent));
}

async function asManyMembers(admin: Member): Promise<void> {
  const rooms = Array.from({ length: count }, (_, at) => `room ${100 + at}`);
  const files = rooms
    .slice(0, MOST_FILES)
    .map((room) => [`${room}.md`, `The key of ${room} is kept at the front desk.`]);
  const agent = await admin.createAgent(Object.fromEntries(files));
  await admin.call("PUT", "/v1/agentic/sharing", { resource: agent.uuid, shared_with: [{ type: "everyone" }] });
  const questions = rooms.map((room) => `Where is the key of ${room}?`);
  await askParloir(await admin.openChat(agent), questions[0]);
  const colleagues: Member[] = [];
  for (const at of rooms.keys()) colleagues.push(await admin.addColleague(`Member ${at}`, `member${at}@example.org`));
  const chats = await Promise.all(colleagues.map((colleague) => colleague.openChat(agent)));
  await timeBurst("each from another member", chats, questions);
}

try {
  for (const measure of [asOneMember, asManyMembers]) {
    model.fallback = { steps, gapMs: 20 };
    await onEitherDatabase(process.argv[3], (settings) =>
      onNewInstance({ ...settings, ...model.env, PARLOIR_RATE_LIMITS: "off" }, measure),
    );
  }
} finally {
  model.close();
}
