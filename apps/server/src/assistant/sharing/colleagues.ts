import type { Colleague, Subject } from "@parloir/api-client";
import { ROLE_VALUES } from "@parloir/api-client/rules";
import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { ROLE_HOLDINGS } from "../../identity/memberships/held-roles.ts";
import { memberships } from "../../identity/memberships/tables.ts";
import { users } from "../../identity/users/tables.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { folded } from "../../platform/database/text-matching.ts";
import { withoutAccents } from "../../platform/plain-text.ts";

export interface Member extends Colleague {
  isAdmin: boolean;
}

const HIGHEST_ROLE = sql<number>`(
  select coalesce(max(r.role_value), 0) from ${ROLE_HOLDINGS} held join roles r on r.id = held.role_id
  where held.tenant_id = ${memberships.tenantId} and held.user_id = ${memberships.userId}
)`;

/** Those who have accepted their invitation, by name. */
export async function readMembers(tx: Transaction, condition?: SQL): Promise<Member[]> {
  const rows = await tx
    .select({ id: users.id, name: users.name, email: users.email, role: HIGHEST_ROLE })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(isNotNull(memberships.acceptedAt), condition))
    .orderBy(folded(users.name), users.email);
  return rows.map(({ role, ...user }) => ({
    type: "member",
    ...user,
    can_build: role >= ROLE_VALUES.AgentBuilder,
    isAdmin: role >= ROLE_VALUES.Admin,
  }));
}

export function asColleague({ isAdmin, ...colleague }: Member): Colleague {
  return colleague;
}

export function isFoundBy(search: string, { name = "", email = "" }: Subject): boolean {
  const text = withoutAccents(`${name} ${email}`).toLowerCase();
  const words = withoutAccents(search).toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}
