import type { ConversationSummary } from "@parloir/api-client";
import { and, desc, eq, getTableColumns, isNull, type SQL, sql } from "drizzle-orm";
import { batched } from "../../platform/database/batched.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { placeholders, statement } from "../../platform/database/statement.ts";
import { found } from "../../platform/errors/common-errors.ts";
import type { Caller } from "../../platform/http/access.ts";
import type { RowRange } from "../../platform/http/paging.ts";
import { type ConversationRow, conversations, turns } from "./tables.ts";

export interface OwnConversation extends ConversationRow {
  openTurnId: string | null;
}

const COLUMNS = { ...getTableColumns(conversations), openTurnId: turns.id };
const OPEN_TURN = and(eq(turns.conversationId, conversations.id), isNull(turns.endedAt));

/** A conversation is private to its author, even from admins. */
export function authoredBy(caller: { userId: string }, id?: string): SQL | undefined {
  return and(eq(conversations.userId, caller.userId), id === undefined ? undefined : eq(conversations.id, id));
}

export function inHistoryOf(caller: Caller): SQL | undefined {
  return and(authoredBy(caller), eq(conversations.isTest, false));
}

const given = placeholders("ids");
const IS_GIVEN = sql`${conversations.id} = any(${given.ids})`;

const selectLocking = statement((queries) =>
  queries.select().from(conversations).where(IS_GIVEN).orderBy(conversations.id).for("no key update"),
);

/** Whoever begins or ends a turn takes this first. */
export function lockConversations(tx: Transaction, ids: string[]): Promise<ConversationRow[]> {
  return selectLocking(tx, { ids });
}

export async function lockConversation(tx: Transaction, id: string): Promise<ConversationRow | undefined> {
  return (await lockConversations(tx, [id]))[0];
}

const selectWithTurns = statement((queries) =>
  queries.select(COLUMNS).from(conversations).leftJoin(turns, OPEN_TURN).where(IS_GIVEN),
);

async function readWithTurns(tx: Transaction, ids: string[]): Promise<(OwnConversation | undefined)[]> {
  const rows = await selectWithTurns(tx, { ids });
  return ids.map((id) => rows.find((row) => row.id === id.toLowerCase()));
}

const readTogether = batched(readWithTurns);

// In two statements, since one that has waited for a lock would not see the turn of whoever held it.
const lockTogether = batched(async (tx, ids: string[]) => {
  const [, rows] = await Promise.all([lockConversations(tx, ids), readWithTurns(tx, ids)]);
  return rows;
});

function ifOwn(row: OwnConversation | undefined, { userId }: Caller): OwnConversation {
  return found(row?.userId === userId ? row : undefined);
}

export async function ownConversation(tx: Transaction, caller: Caller, id: string): Promise<OwnConversation> {
  return ifOwn(await readTogether(tx, id), caller);
}

export async function lockOwnConversation(tx: Transaction, caller: Caller, id: string): Promise<OwnConversation> {
  return ifOwn(await lockTogether(tx, id), caller);
}

export async function ownConversations(
  tx: Transaction,
  caller: Caller,
  { limit, offset }: RowRange,
  condition?: SQL,
): Promise<OwnConversation[]> {
  return tx
    .select(COLUMNS)
    .from(conversations)
    .leftJoin(turns, OPEN_TURN)
    .where(and(inHistoryOf(caller), condition))
    .orderBy(desc(conversations.updatedAt), conversations.id)
    .limit(limit)
    .offset(offset);
}

export function presentSummary(conversation: OwnConversation, caller: Caller): ConversationSummary {
  return {
    id: conversation.id,
    agent: conversation.agentId,
    title: conversation.title,
    title_source: conversation.titleSource,
    sender: { name: conversation.agentName },
    user: { user_name: conversation.username, user_display_name: caller.name },
    dialog_in_progress: conversation.openTurnId !== null,
    start_time: conversation.createdAt.toISOString(),
    end_time: null,
    close_reason: null,
    rating: null,
    description: null,
    updated_at: conversation.updatedAt.toISOString(),
  };
}
