import { and, eq, inArray, isNotNull, isNull, notExists, sql } from "drizzle-orm";
import type { Transaction } from "../../platform/database/database.ts";
import { found } from "../../platform/errors/common-errors.ts";
import type { Actor } from "../../platform/events/events.ts";
import type { Platform } from "../../platform/platform.ts";
import { oneTimeTokens } from "../one-time-tokens/tables.ts";
import { shutOut } from "../sessions/shut-out.ts";
import { sessionGrants, sessions } from "../sessions/tables.ts";
import { lockUser } from "../users/find-user.ts";
import { users } from "../users/tables.ts";
import { isAcceptedBy, isMembership, type MemberKey } from "./find-memberships.ts";
import { keepingAnAdmin } from "./guards.ts";
import { ROLE_HOLDINGS } from "./held-roles.ts";
import { keepingTheOperator, lockOutError } from "./keep-operator.ts";
import { memberships } from "./tables.ts";

/** The data of `user.removed`, whose handlers pass what the member built to the heir. */
export type Removal = { email: string; heirId?: string; heir?: string; hadJoined?: boolean };

/**
 * Takes a member, or an invitation, out of one tenant. Needs a system transaction. With `shutsOut`, the sessions that
 * they have now stay out of it even if they join again.
 */
export async function removeMember(
  { events }: Platform,
  tx: Transaction,
  actor: Actor,
  member: MemberKey,
  { shutsOut = false } = {},
): Promise<void> {
  const { tenantId, userId } = member;
  const { email, isOperator } = await lockUser(tx, userId);
  if (shutsOut) await shutOut(tx, member);
  const { acceptedAt, inheritedFrom } = await keepingTheOperator(tx, userId, () =>
    keepingAnAdmin(tx, tenantId, async () =>
      found((await tx.delete(memberships).where(isMembership(member)).returning())[0]),
    ),
  );
  // One whom a directory has disabled can still be enabled again.
  if (isOperator && acceptedAt && !inheritedFrom) {
    const remaining = await tx.$count(memberships, and(isAcceptedBy(userId), isNull(memberships.inheritedFrom)));
    if (remaining === 0) throw lockOutError("last_workspace_of_operator", { email });
  }
  await tx.delete(oneTimeTokens).where(and(eq(oneTimeTokens.tenantId, tenantId), eq(oneTimeTokens.userId, userId)));
  const theirs = tx.select({ id: sessions.id }).from(sessions).where(eq(sessions.userId, userId));
  const isTheirGrant = and(eq(sessionGrants.tenantId, tenantId), inArray(sessionGrants.sessionId, theirs));
  if (!shutsOut) await tx.delete(sessionGrants).where(isTheirGrant);
  // A provider's session opens nothing else, and must not come back to life with a new membership.
  await tx
    .delete(sessions)
    .where(
      and(eq(sessions.userId, userId), eq(sessions.boundTenantId, tenantId), isNotNull(sessions.ssoConfigurationId)),
    );

  const heir = await findHeir(tx, tenantId, actor.userId);
  const data: Removal = { email, heirId: heir?.id, heir: heir?.email, hadJoined: acceptedAt !== null };
  await events.record(tx, { ...actor, tenantId }, { type: "user.removed", subjectId: userId, data });

  await forgetIfOnlyInvited(tx, userId);
}

/** An address that was only ever invited leaves no row behind. */
export async function forgetIfOnlyInvited(tx: Transaction, userId: string): Promise<void> {
  const elsewhere = tx.select().from(memberships).where(eq(memberships.userId, userId));
  const neverUsed = and(isNull(users.activatedAt), isNull(users.lastLoginAt));
  await tx.delete(users).where(and(eq(users.id, userId), neverUsed, notExists(elsewhere)));
}

/** A lasting admin if there is one: whoever asks, or else the longest-standing. */
export async function findHeir(
  tx: Transaction,
  tenantId: string,
  askerId: string | undefined,
): Promise<{ id: string; email: string } | undefined> {
  const { rows } = await tx.execute<{ id: string; email: string }>(sql`
    select u.id, u.email from ${ROLE_HOLDINGS} held join memberships m using (tenant_id, user_id) join users u on u.id = user_id
    where tenant_id = ${tenantId} and held.role_id = (select id from roles where tenant_id is null and key = 'Admin')
      and m.accepted_at is not null and m.inherited_from is null
    order by coalesce(m.disabled_at, m.locked_at, m.expires_at) is not null, u.id is distinct from ${askerId ?? null}, m.accepted_at
    limit 1`);
  return rows[0];
}
