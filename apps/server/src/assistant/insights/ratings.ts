import type { Rating } from "@parloir/api-client";
import { and, eq, isNotNull, sql } from "drizzle-orm";
import { batched } from "../../platform/database/batched.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { placeholders, statement } from "../../platform/database/statement.ts";
import { found } from "../../platform/errors/common-errors.ts";
import { messages } from "../conversations/tables.ts";
import { answerReviews } from "./tables.ts";

/** With no `rating`, takes it back. */
export async function saveRating(
  tx: Transaction,
  conversationId: string,
  answerId: string,
  rating?: Rating,
): Promise<void> {
  const isTheAnswer = and(
    eq(messages.conversationId, conversationId),
    eq(messages.id, answerId),
    eq(messages.fromUser, false),
  );
  found((await tx.select({ id: messages.id }).from(messages).where(isTheAnswer))[0]);
  const set = { thumb: rating?.thumb ?? null, comment: rating?.comment?.trim() ?? "" };
  await tx
    .insert(answerReviews)
    .values({ conversationId, answerId, ...set })
    .onConflictDoUpdate({ target: [answerReviews.conversationId, answerReviews.answerId], set });
}

const selectRatings = statement((queries) => {
  const { answerId, conversationId, thumb, comment } = answerReviews;
  return queries
    .select({ conversationId, answerId, thumb, comment })
    .from(answerReviews)
    .where(and(sql`${conversationId} = any(${placeholders("ids").ids})`, isNotNull(thumb)));
});

/** A conversation's, by answer. Only its author may see them. */
export const readRatings = batched(async (tx, ids: string[]) => {
  const rows = await selectRatings(tx, { ids });
  return ids.map((id): Map<string, Rating> => {
    const own = rows.filter(({ conversationId }) => conversationId === id);
    return new Map(own.flatMap(({ answerId, thumb, comment }) => (thumb ? [[answerId, { thumb, comment }]] : [])));
  });
});
