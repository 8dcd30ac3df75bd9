// The conditions here are for queries that join `resources`. Its id is written out, because Drizzle leaves a column
// unqualified in the select list of a query with no join.
import type { Audience } from "@parloir/api-client";
import { hasRole } from "@parloir/api-client/rules";
import { eq, type SQL, sql } from "drizzle-orm";
import { only, type Transaction } from "../../platform/database/database.ts";
import { defineErrors } from "../../platform/errors/app-error.ts";
import type { Caller } from "../../platform/http/access.ts";
import { resourceGrants, resources } from "./tables.ts";

export const sharingError = defineErrors({
  read_only: {
    status: 403,
    en: "You can use this, but not change it.",
    fr: "Vous pouvez utiliser cet élément, mais pas le modifier.",
  },
});

function hasGrant(condition: SQL): SQL<boolean> {
  return sql`exists (select from resource_grants g where g.resource_id = resources.id and ${condition})`;
}

/** What the conditions need to know of a member: values, or the columns that hold them. */
export interface Viewer {
  userId: string | SQL;
  isAdmin: boolean | SQL;
  isBuilder: boolean | SQL;
}

export function viewerOf(caller: Pick<Caller, "userId" | "roles">): Viewer {
  return { userId: caller.userId, isAdmin: hasRole(caller, "Admin"), isBuilder: hasRole(caller, "AgentBuilder") };
}

function isOwnerOrGranted({ userId, isAdmin }: Viewer, level: SQL): SQL<boolean> {
  const subject = sql`(
    g.subject_type = 'everyone'
    or (g.subject_type = 'member' and g.subject_id = ${userId})
    or (g.subject_type = 'group' and exists (
      select from group_members joined where joined.group_id = g.subject_id and joined.user_id = ${userId}
    ))
  )`;
  return sql`(${isAdmin} or ${resources.ownerId} = ${userId} or ${hasGrant(sql`${subject} and ${level}`)})`;
}

export const IS_FOR_EVERYONE = hasGrant(sql`g.subject_type = 'everyone'`);

export const RESOURCE_NAME: SQL<string> = sql`coalesce(
  (select a.name from agents a where a.id = resources.id),
  (select s.name from data_sources s where s.id = resources.id),
  (select t.name from tools t where t.id = resources.id),
  (select c.name from connections c where c.id = resources.id)
)`;

export const AUDIENCE: SQL<Audience> = sql`(
  select json_build_object(
    'everyone', count(*) filter (where g.subject_type = 'everyone') > 0,
    'members', count(*) filter (where g.subject_type = 'member'),
    'groups', count(*) filter (where g.subject_type = 'group')
  ) from resource_grants g where g.resource_id = resources.id
)`;

export function usableBy(viewer: Viewer): SQL<boolean> {
  return isOwnerOrGranted(viewer, sql`true`);
}

export function editableBy(viewer: Viewer): SQL<boolean> {
  return sql`(${viewer.isBuilder} and ${resources.ownerId} is not null and ${isOwnerOrGranted(viewer, sql`g.level = 'edit'`)})`;
}

/** Names what uses a resource. What the member cannot see is only counted. */
export function namesOfUsers(visible: { name: string }[], total: number): string {
  const hidden = total > visible.length ? [`+${total - visible.length}`] : [];
  return [...visible.map(({ name }) => name), ...hidden].join(", ");
}

export async function createResource(tx: Transaction, resource: typeof resources.$inferInsert): Promise<string> {
  return only(await tx.insert(resources).values(resource).returning({ id: resources.id })).id;
}

export async function deleteResource(tx: Transaction, id: string): Promise<void> {
  await tx.delete(resources).where(eq(resources.id, id));
}

export async function shareWithEveryone(
  tx: Transaction,
  resource: { resourceId: string; tenantId?: string },
): Promise<void> {
  await tx
    .insert(resourceGrants)
    .values({ ...resource, subjectType: "everyone", level: "use" })
    .onConflictDoNothing();
}
