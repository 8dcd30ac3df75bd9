import type { ConversationShare } from "@parloir/api-client";
import { eq, sql } from "drizzle-orm";
import { requireMembership } from "../../../identity/memberships/require-membership.ts";
import { only } from "../../../platform/database/database.ts";
import { found } from "../../../platform/errors/common-errors.ts";
import type { Handlers } from "../../../platform/http/handlers.ts";
import type { Platform } from "../../../platform/platform.ts";
import { withHintsIn } from "../../answering/hints.ts";
import { conversationError } from "../errors.ts";
import { presentMessage } from "../message-shapes.ts";
import { readBranch } from "../read-branch.ts";
import { ownConversation } from "../read-conversations.ts";
import { type ConversationRow, conversations } from "../tables.ts";
import { type ShareRow, conversationShares as shares } from "./tables.ts";

export function shareRoutes({ database, events, settings }: Platform): Handlers {
  function present({ id, leafId, sharedAt }: ShareRow, { activeLeafId }: ConversationRow): ConversationShare {
    const url = `${settings.publicUrl}/shared/${id}`;
    return { id, url, shared_at: sharedAt.toISOString(), is_current: leafId === activeLeafId };
  }

  return {
    getConversationShare: ({ caller, path }) =>
      database.withTenant(caller.tenantId, async (tx) => {
        const conversation = await ownConversation(tx, caller, path.conversation);
        const [share] = await tx.select().from(shares).where(eq(shares.conversationId, conversation.id));
        return { share: share ? present(share, conversation) : null };
      }),

    shareConversation: ({ caller, path }) =>
      database.withTenant(caller.tenantId, async (tx) => {
        const conversation = await ownConversation(tx, caller, path.conversation);
        const { id: conversationId, activeLeafId: leafId } = conversation;
        await requireMembership(tx, caller);
        if (!leafId) throw conversationError("nothing_to_share");
        const rows = await tx
          .insert(shares)
          .values({ conversationId, leafId, userId: caller.userId })
          .onConflictDoUpdate({ target: shares.conversationId, set: { leafId, sharedAt: sql`now()` } })
          .returning();
        await events.record(tx, caller, { type: "conversation.shared", subjectId: conversationId });
        return { share: present(only(rows), conversation) };
      }),

    unshareConversation: ({ caller, path }) =>
      database.withTenant(caller.tenantId, async (tx) => {
        const { id } = await ownConversation(tx, caller, path.conversation);
        const { rowCount } = await tx.delete(shares).where(eq(shares.conversationId, id));
        if (rowCount) await events.record(tx, caller, { type: "conversation.unshared", subjectId: id });
      }),

    getSharedConversation: ({ caller, path }) =>
      database.withTenant(caller.tenantId, async (tx) => {
        const rows = await tx
          .select({ share: shares, conversation: conversations })
          .from(shares)
          .innerJoin(conversations, eq(conversations.id, shares.conversationId))
          .where(eq(shares.id, path.share));
        const { share, conversation } = found(rows[0]);
        const branch = await readBranch(tx, conversation.id, share.leafId);
        return {
          title: conversation.title,
          author: branch.findLast(({ fromUser }) => fromUser)?.senderName ?? "",
          sender: { name: conversation.agentName },
          shared_at: share.sharedAt.toISOString(),
          // The author's ratings are not part of what was said.
          messages: branch.map((row) => withHintsIn(caller.language, { ...presentMessage(row), sentiment: null })),
        };
      }),
  };
}
