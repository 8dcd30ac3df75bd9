// Messages from one side that follow the same message are versions of each other.
import { eq, sql } from "drizzle-orm";
import { batched } from "../../platform/database/batched.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { placeholders, statement } from "../../platform/database/statement.ts";
import { found } from "../../platform/errors/common-errors.ts";
import type { Caller } from "../../platform/http/access.ts";
import { conversationError } from "./errors.ts";
import { lockOwnConversation } from "./read-conversations.ts";
import { conversations, type MessageRow, messages } from "./tables.ts";

type Node = Pick<MessageRow, "id" | "parentId" | "fromUser">;

const selectForks = statement((queries) =>
  queries
    .select({
      conversationId: messages.conversationId,
      versions: sql<string[]>`json_agg(${messages.id} order by ${messages.createdAt}, ${messages.id})`,
    })
    .from(messages)
    .where(sql`${messages.conversationId} = any(${placeholders("ids").ids})`)
    .groupBy(messages.conversationId, messages.parentId, messages.fromUser)
    .having(sql`count(*) > 1`),
);

/** For each of a conversation's messages that has other versions, the ids of them all, oldest first. */
export const readVersions = batched(async (tx, ids: string[]) => {
  const forks = await selectForks(tx, { ids });
  return ids.map((id): Map<string, string[]> => {
    const own = forks.filter(({ conversationId }) => conversationId === id);
    return new Map(own.flatMap(({ versions }) => versions.map((each) => [each, versions])));
  });
});

/** The versions of a message that is not stored yet. */
export async function versionsWith(tx: Transaction, conversationId: string, added: Node): Promise<string[]> {
  const nodes = await readTree(tx, conversationId);
  const siblings = nodes.filter((node) => node.parentId === added.parentId && node.fromUser === added.fromUser);
  return [...siblings, added].map(({ id }) => id);
}

/** Makes the active branch go through a message, down to the latest one below it. */
export async function showVersion(tx: Transaction, caller: Caller, id: string, messageId: string): Promise<void> {
  const { openTurnId } = await lockOwnConversation(tx, caller, id);
  const nodes = await readTree(tx, id);
  const below = new Set([found(nodes.find((node) => node.id === messageId.toLowerCase())).id]);
  if (openTurnId) throw conversationError("dialog_in_progress");
  // A question and its answer can have the same time, so the order of the rows does not say which is the parent.
  const children = new Map<string | null, string[]>();
  for (const node of nodes) children.set(node.parentId, [...(children.get(node.parentId) ?? []), node.id]);
  for (const parent of below) for (const child of children.get(parent) ?? []) below.add(child);
  const leaf = found(nodes.findLast((node) => below.has(node.id) && !children.has(node.id)));
  await tx.update(conversations).set({ activeLeafId: leaf.id }).where(eq(conversations.id, id));
}

function readTree(tx: Transaction, conversationId: string): Promise<Node[]> {
  const { id, parentId, fromUser, createdAt } = messages;
  return tx
    .select({ id, parentId, fromUser })
    .from(messages)
    .where(eq(messages.conversationId, conversationId))
    .orderBy(createdAt, id);
}
