import { and, eq, ne, not, notInArray, sql } from "drizzle-orm";
import { isAnyOf } from "../../platform/database/any-of.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { tenants } from "../../platform/database/tables.ts";
import { defineErrors } from "../../platform/errors/app-error.ts";
import { found } from "../../platform/errors/common-errors.ts";
import type { Actor } from "../../platform/events/events.ts";
import { domainEvents, IS_AUDITED } from "../../platform/events/tables.ts";
import type { Platform } from "../../platform/platform.ts";
import { tenantApiTokens } from "../api-tokens/tables.ts";
import { memberships } from "../memberships/tables.ts";
import { CAN_SIGN_IN } from "../security-center/risk-lists.ts";
import { users } from "../users/tables.ts";
import { isOpenTenant } from "./closed.ts";

const deletionError = defineErrors({
  has_sub_accounts: {
    status: 409,
    en: "“{name}” still has sub-accounts. Delete them first.",
    fr: "« {name} » a encore des sous-comptes. Supprimez-les d’abord.",
  },
  operator_would_be_locked_out: {
    status: 409,
    en: "“{name}” is the only workspace that the instance's operator can sign in to. They must join another first.",
    fr: "« {name} » est le seul espace où l’opérateur de l’instance peut se connecter. Il doit d’abord en rejoindre un autre.",
  },
});

const IS_A_DEPARTURE = and(
  IS_AUDITED,
  eq(domainEvents.type, "user.removed"),
  sql`${domainEvents.data}->>'hadJoined' = 'true'`,
);

/**
 * Deletes a tenant with all its data and queued jobs, and the accounts that belong to no other. It needs `withSystem`.
 * `tenant.deleted` is recorded while the rows are still there, so that a handler can find the work to stop.
 */
export async function deleteTenant(
  { events, jobs, log }: Platform,
  tx: Transaction,
  actor: Actor,
  tenantId: string,
): Promise<void> {
  const isTenant = and(eq(tenants.id, tenantId), ne(tenants.type, "system"));
  const { name, parentId } = found((await tx.select().from(tenants).where(isTenant).for("update"))[0]);
  if ((await tx.$count(tenants, eq(tenants.parentId, tenantId))) > 0) throw deletionError("has_sub_accounts", { name });
  if (await isLastOfAnOperator(tx, tenantId)) throw deletionError("operator_would_be_locked_out", { name });

  const loggedIn = actor.tenantId === tenantId ? (parentId ?? tenantId) : actor.tenantId;
  await events.record(
    tx,
    { ...actor, tenantId: loggedIn },
    { type: "tenant.deleted", subjectId: tenantId, data: { name } },
  );
  const members = await tx
    .select({ id: memberships.userId })
    .from(memberships)
    .where(eq(memberships.tenantId, tenantId))
    .union(tx.select({ id: tenantApiTokens.id }).from(tenantApiTokens).where(eq(tenantApiTokens.tenantId, tenantId)))
    .union(
      tx
        .select({ id: sql<string>`${domainEvents.subjectId}` })
        .from(domainEvents)
        .where(and(eq(domainEvents.tenantId, tenantId), IS_A_DEPARTURE)),
    );
  await jobs.dropQueued(tx, tenantId);
  await tx.delete(tenants).where(isTenant);
  const belongsNowhere = sql`not exists (select from memberships m where m.user_id = users.id)`;
  // Deleting a user would take what they left in a tenant that removed them.
  const leftNothing = notInArray(
    users.id,
    tx.select({ id: domainEvents.subjectId }).from(domainEvents).where(IS_A_DEPARTURE),
  );
  await tx.delete(users).where(
    and(
      isAnyOf(
        users.id,
        members.map(({ id }) => id),
      ),
      not(users.isOperator),
      belongsNowhere,
      leftNothing,
    ),
  );
  // Its own audit log is gone.
  tx.afterCommit(() => log.info({ tenantId, by: actor.userId }, "A workspace was deleted"));
}

async function isLastOfAnOperator(tx: Transaction, tenantId: string): Promise<boolean> {
  // Locked, so that an operator's two workspaces cannot both be deleted at once.
  const operators = await tx
    .select({ id: users.id })
    .from(users)
    .where(eq(users.isOperator, true))
    .for("no key update");
  const stranded = await tx
    .select({ userId: memberships.userId })
    .from(memberships)
    .where(
      and(
        isAnyOf(
          memberships.userId,
          operators.map(({ id }) => id),
        ),
        CAN_SIGN_IN,
        isOpenTenant(memberships.tenantId),
      ),
    )
    .groupBy(memberships.userId)
    .having(
      sql`bool_and(${memberships.tenantId} = ${tenantId} or ${memberships.expiresAt} is not null) and bool_or(${memberships.tenantId} = ${tenantId})`,
    );
  return stranded.length > 0;
}
