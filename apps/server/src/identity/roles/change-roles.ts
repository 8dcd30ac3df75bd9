import { randomUUID } from "node:crypto";
import type { NewRole, Role, RoleChange, RoleDetails } from "@parloir/api-client";
import { hasPermission, ROLE_VALUES } from "@parloir/api-client/rules";
import { eq } from "drizzle-orm";
import type { Transaction } from "../../platform/database/database.ts";
import { found } from "../../platform/errors/common-errors.ts";
import type { Events } from "../../platform/events/events.ts";
import type { Caller } from "../../platform/http/access.ts";
import { slugOf } from "../../platform/plain-text.ts";
import { setDefault } from "../memberships/default-roles.ts";
import { rolesToGrant } from "../memberships/grant-roles.ts";
import { roles } from "../memberships/tables.ts";
import { roleError } from "./errors.ts";
import { knownPermissions, withoutPermission } from "./permissions.ts";

const MAX_CUSTOM_ROLES = 100;

/** A transaction that holds the tenant's lock, and the roles as it found them. */
export interface RoleEdit {
  tx: Transaction;
  events: Events;
  caller: Caller;
  existing: readonly RoleDetails[];
}

export async function createRole(edit: RoleEdit, form: NewRole): Promise<string> {
  const { tx, events, caller, existing } = edit;
  if (existing.filter(({ tenantId }) => tenantId).length >= MAX_CUSTOM_ROLES)
    throw roleError("too_many_roles", { limit: MAX_CUSTOM_ROLES });
  const blank = { id: randomUUID(), key: "", name: "", description: "", role_value: ROLE_VALUES.User, permissions: [] };
  const { role_value, ...role } = { ...checked(edit, blank, form), key: keyFor(existing, form) };
  await tx.insert(roles).values({ ...role, tenantId: caller.tenantId, roleValue: role_value });
  if (form.isDefault) await setDefault(tx, caller.tenantId, role.id, true);
  const data = { name: role.name, role_value, permissions: role.permissions, isDefault: form.isDefault ?? false };
  await events.record(tx, caller, { type: "role.created", subjectId: role.id, data });
  return role.id;
}

export async function updateRole(edit: RoleEdit, id: string, change: RoleChange): Promise<string> {
  const { tx, events, caller } = edit;
  const before = manageableRole(edit, id);
  if ([change.name, change.description, change.role_value, change.permissions].some((value) => value !== undefined)) {
    requireCustom(before);
    const { name, description, role_value, permissions } = checked(edit, before, change);
    await tx.update(roles).set({ name, description, permissions, roleValue: role_value }).where(eq(roles.id, id));
    const added = permissions.filter((key) => !before.permissions.includes(key));
    const removed = before.permissions.filter((key) => !permissions.includes(key));
    await events.record(tx, caller, {
      type: "role.updated",
      subjectId: id,
      data: { name, role_value, added, removed },
    });
  }
  if (change.isDefault !== undefined && change.isDefault !== before.isDefault) {
    await setDefault(tx, caller.tenantId, before.id, change.isDefault);
    const type = change.isDefault ? "role.made_default" : "role.no_longer_default";
    await events.record(tx, caller, { type, subjectId: id, data: { name: change.name?.trim() ?? before.name } });
  }
  return before.id;
}

export async function deleteRole(edit: RoleEdit, id: string): Promise<void> {
  const { tx, events, caller } = edit;
  const role = manageableRole(edit, id);
  requireCustom(role);
  if (role.isDefault) await setDefault(tx, caller.tenantId, role.id, false);
  await tx.delete(roles).where(eq(roles.id, id));
  await events.record(tx, caller, {
    type: "role.deleted",
    subjectId: id,
    data: { name: role.name, usersCount: role.usersCount },
  });
}

export async function setHolders(edit: RoleEdit, key: string, roleIds: readonly string[]): Promise<void> {
  const named = roleIds.map((id) => roleById(edit, id));
  for (const role of edit.existing) {
    const has = hasPermission(role.permissions, key);
    if (named.includes(role) && !has) await updateRole(edit, role.id, { permissions: [...role.permissions, key] });
    if (!named.includes(role) && has && role.tenantId)
      await updateRole(edit, role.id, { permissions: withoutPermission(role.permissions, key) });
  }
}

function roleById({ existing }: RoleEdit, id: string): RoleDetails {
  return found(existing.find((role) => role.id === id.toLowerCase()));
}

function manageableRole(edit: RoleEdit, id: string): RoleDetails {
  rolesToGrant(edit.caller.roles, edit.existing, [id]);
  return roleById(edit, id);
}

function requireCustom({ tenantId, name }: RoleDetails): void {
  if (!tenantId) throw roleError("built_in_role", { name });
}

/** The role as the change would leave it. */
function checked(
  { caller, existing }: RoleEdit,
  before: Role & { description: string },
  change: RoleChange,
): Role & { description: string } {
  const role = {
    id: before.id,
    key: before.key,
    name: change.name?.trim().normalize() ?? before.name,
    description: change.description?.trim() ?? before.description,
    role_value: change.role_value ?? before.role_value,
    permissions: change.permissions ? knownPermissions(change.permissions) : before.permissions,
  };
  if (existing.some(({ id, name }) => id !== role.id && name.toLowerCase() === role.name.toLowerCase()))
    throw roleError("role_name_taken", { name: role.name });
  rolesToGrant(caller.roles, [role], [role.id]);
  return role;
}

function keyFor(existing: readonly Role[], { key, name }: NewRole): string {
  const isTaken = (wanted: string): boolean => existing.some((role) => role.key.toLowerCase() === wanted.toLowerCase());
  if (key && isTaken(key)) throw roleError("role_key_taken", { key });
  if (key) return key;
  const stem = slugOf(name)?.slice(0, 90) ?? "role";
  let made = stem;
  for (let n = 2; isTaken(made); n++) made = `${stem}-${n}`;
  return made;
}
