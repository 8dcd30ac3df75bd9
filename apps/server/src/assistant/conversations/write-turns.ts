// The writes that every turn makes. In a burst, each statement serves many turns.
import { batched, batchedWrite } from "../../platform/database/batched.ts";
import { textStatement } from "../../platform/database/statement.ts";
import { type NotedGap, storeGaps } from "../insights/note-gap.ts";
import type { EventRun } from "./event-runs.ts";
import { lockConversations } from "./read-conversations.ts";
import { storeRuns } from "./stored-events.ts";
import type { ConversationRow, MessageRow, TurnRow } from "./tables.ts";

/** What is added to a conversation that has been locked. */
export interface Advance {
  /** As it is to become. */
  conversation: ConversationRow;
  runs: EventRun[];
  message?: Omit<MessageRow, "tenantId">;
  turn?: TurnRow;
  /** That of the message. */
  gap?: NotedGap;
}

const insertMessages = textStatement(`
  insert into messages (conversation_id, id, parent_id, from_user, sender_name, parts, citations, status, created_at)
  select * from json_to_recordset($1) as given("conversationId" uuid, id uuid, "parentId" uuid, "fromUser" boolean,
    "senderName" text, parts jsonb, citations jsonb, status text, "createdAt" timestamptz)`);

const insertTurns = textStatement(`
  insert into turns (id, conversation_id, question_id, status, process_id, started_at)
  select * from json_to_recordset($1) as given(id uuid, "conversationId" uuid, "questionId" uuid, status text,
    "processId" integer, "startedAt" timestamptz)`);

// The ids are also given apart, or the planner would expect many rows and read the whole table.
const updateConversations = textStatement(`
  update conversations c
  set active_leaf_id = "activeLeafId", agent_name = "agentName", title = given.title,
    reserved_event_id = "reservedEventId", settled_event_id = "settledEventId", updated_at = now()
  from json_to_recordset($1) as given(id uuid, "activeLeafId" uuid, "agentName" text, title text,
    "reservedEventId" bigint, "settledEventId" bigint)
  where c.id = given.id and c.id = any($2)`);

const updateTurns = textStatement<{ id: string }>(`
  update turns set status = ($2::text[])[array_position($1::uuid[], id)], ended_at = now(), checkpoint = null
  where id = any($1) and ended_at is null returning id`);

export const advanceConversation = batchedWrite((tx, advances: Advance[]) => {
  const messages = advances.flatMap(({ message }) => message ?? []);
  const turns = advances.flatMap(({ turn }) => turn ?? []);
  const gaps = advances.flatMap(({ gap }) => gap ?? []);
  const runs = advances.flatMap((advance) => advance.runs);
  const conversations = advances.map(({ conversation }) => conversation);
  const ids = conversations.map(({ id }) => id);
  return Promise.all([
    messages.length > 0 && insertMessages(tx, JSON.stringify(messages)),
    turns.length > 0 && insertTurns(tx, JSON.stringify(turns)),
    gaps.length > 0 && storeGaps(tx, gaps),
    storeRuns(tx, runs),
    updateConversations(tx, JSON.stringify(conversations), ids),
  ]);
});

/** Locks the turn's conversation, and returns it. Undefined if the turn had ended already, or is gone. */
export const closeTurn = batched(async (tx, turns: Pick<TurnRow, "id" | "conversationId" | "status">[]) => {
  const ids = turns.map(({ id }) => id);
  const statuses = turns.map(({ status }) => status);
  const conversationIds = turns.map(({ conversationId }) => conversationId);
  const [locked, closed] = await Promise.all([lockConversations(tx, conversationIds), updateTurns(tx, ids, statuses)]);
  return turns.map((turn): ConversationRow | undefined =>
    closed.some(({ id }) => id === turn.id) ? locked.find(({ id }) => id === turn.conversationId) : undefined,
  );
});
