// For queries on `memberships` joined with `users`. An invitation must not show whether its address has an account.

import type { MemberStatus } from "@parloir/api-client";
import { and, type SQL, sql } from "drizzle-orm";
import { contains } from "../../platform/database/text-matching.ts";
import { memberships } from "../memberships/tables.ts";
import { users } from "../users/tables.ts";

/** Not a reseller's member, who only visits from the account above and is governed there. */
export const IS_OWN_MEMBER = sql`${memberships.inheritedFrom} is null`;

export const HAS_JOINED = sql<boolean>`(${memberships.acceptedAt} is not null)`;

export const SHOWN_NAME = sql<string>`(case when ${HAS_JOINED} then ${users.name} else coalesce(${memberships.invitedName}, '') end)`;

export const IS_VERIFIED = sql<boolean>`(${HAS_JOINED} and ${users.emailVerifiedAt} is not null)`;

export const PROVIDER = sql<string>`(case when ${memberships.scimAttributes} is null then 'local' else 'scim2' end)`;

export const STATUS = sql<MemberStatus>`(case
  when ${memberships.disabledAt} is not null then 'disabled'
  when ${memberships.lockedAt} is not null then 'locked'
  when ${memberships.expiresAt} <= now() then 'expired'
  when ${HAS_JOINED} then 'active'
  else 'invited'
end)`;

/** Each word is somewhere in the name or the address. */
export function isFoundBy(search: string): SQL | undefined {
  const words = search.match(/[^\s<>,]+/g)?.slice(0, 8) ?? [];
  return and(...words.map((word) => contains(sql`(${SHOWN_NAME} || ' ' || ${users.email})`, word)));
}
