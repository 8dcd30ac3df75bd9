import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { batched } from "../../platform/database/batched.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { placeholders, statement } from "../../platform/database/statement.ts";
import { type MessageRow, messages } from "./tables.ts";

const selectBranches = statement((queries) => {
  const { ids, leafIds, limits } = placeholders("ids", "leafIds", "limits");
  const branch = sql`(
    with recursive up(conversation_id, id, room, place) as (
      select * from unnest(${ids}::uuid[], ${leafIds}::uuid[], ${limits}::int[]) with ordinality
      union all
      select conversation_id,
        (select m.parent_id from messages m where m.conversation_id = up.conversation_id and m.id = up.id), room - 1, place
      from up where id is not null and room > 1
    ) select * from up
  ) branch`;
  return queries
    .select({ at: sql<number>`branch.place::int - 1`, message: getTableColumns(messages) })
    .from(messages)
    .innerJoin(branch, and(eq(messages.conversationId, sql`branch.conversation_id`), eq(messages.id, sql`branch.id`)))
    .where(sql`${messages.conversationId} = any(${ids})`)
    .orderBy(sql`branch.room`);
});

const readTogether = batched(async (tx, wanted: { id: string; leafId: string; limit: number }[]) => {
  const rows = await selectBranches(tx, {
    ids: wanted.map(({ id }) => id),
    leafIds: wanted.map(({ leafId }) => leafId),
    limits: wanted.map(({ limit }) => limit),
  });
  const branches = wanted.map((): MessageRow[] => []);
  for (const { at, message } of rows) branches[at]?.push(message);
  return branches;
});

/** The messages that lead to `leafId`, oldest first: the last `limit` of them. */
export async function readBranch(
  tx: Transaction,
  id: string,
  leafId: string | null,
  limit = 1_000_000,
): Promise<MessageRow[]> {
  return leafId === null ? [] : readTogether(tx, { id, leafId, limit });
}
