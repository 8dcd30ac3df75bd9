import type { MemberStatus, TeamMember, TeamPreset } from "../../generated/schemas.ts";
import { canGrant } from "../../rules/permissions.ts";
import { hasRole } from "../../rules/roles.ts";
import type { Own } from "../audit/log.ts";
import { heldRoles, membershipOf, rolesById, userById } from "../core/members.ts";
import type { MockMembership, MockRole, MockTenant } from "../core/records.ts";
import { found, refusal } from "../core/refusal.ts";
import type { MockState } from "../core/state.ts";
import { iso, remove } from "../core/values.ts";
import { watchOperator } from "./keep-operator.ts";

/** Someone from a parent account counts only once they have entered. */
export function membersOf(state: MockState, { id }: MockTenant): MockMembership[] {
  return state.memberships.filter((each) => each.tenantId === id && (!each.inheritedFrom || each.lastEnteredAt));
}

export function rolesOf(state: MockState, { id }: MockTenant): MockRole[] {
  return state.roles.filter(({ tenantId = id }) => tenantId === id);
}

export function defaultRoleIds(state: MockState, tenant: MockTenant): string[] {
  return rolesOf(state, tenant).flatMap(({ id, isDefault }) => (isDefault ? id : []));
}

export function statusOf(
  { clock }: MockState,
  { isDisabled, isLocked, expiresAt, isAccepted }: MockMembership,
): MemberStatus {
  if (isDisabled) return "disabled";
  if (isLocked) return "locked";
  if (expiresAt !== undefined && expiresAt <= clock.now()) return "expired";
  return isAccepted ? "active" : "invited";
}

export function isAtRisk(
  state: MockState,
  member: MockMembership,
  list: TeamPreset,
  maxInactiveSeconds = 7_776_000,
): boolean {
  if (statusOf(state, member) !== "active" || member.inheritedFrom) return false;
  const { mfaDevices, password = "" } = userById(state, member.userId);
  if (list === "mfa-unenrolled") return mfaDevices.length === 0;
  if (list === "breached-passwords") return state.settings.breachedPasswords.includes(password);
  return (member.lastEnteredAt ?? member.createdAt) < state.clock.now() - maxInactiveSeconds * 1000;
}

function isManageable({ state, caller }: Own, member: MockMembership): boolean {
  return heldRoles(state, member).every((role) => canGrant(caller.roles, role));
}

export function presentMember(call: Own, member: MockMembership): TeamMember {
  const { state } = call;
  const { userId, tenantId, roleIds, isDisabled, isLocked } = member;
  const user = userById(state, userId);
  return {
    id: userId,
    tenantId,
    email: user.email,
    name: user.name,
    profilePictureUrl: user.pictureUrl,
    status: statusOf(state, member),
    activatedForTenant: member.isAccepted,
    verified: user.isActivated,
    provider: "local",
    isDisabled,
    isLocked,
    temporaryExpirationDate: iso(member.expiresAt),
    roles: rolesById(state, roleIds),
    roleIds,
    groups: state.groups
      .filter((group) => group.tenantId === tenantId && group.userIds.includes(userId))
      .map(({ id, name }) => ({ id, name })),
    appIds: member.appIds ?? [],
    isManageable: isManageable(call, member),
    createdAt: iso(member.createdAt),
    lastLogin: iso(member.lastEnteredAt),
  };
}

export function manageable(call: Own, userId: string, tenant = call.caller.tenant): MockMembership {
  const member = found(membershipOf(call.state, userId, tenant.id));
  if (!isManageable(call, member)) throw refusal("member_outranks", { email: userById(call.state, userId).email });
  return member;
}

/** Changes a membership or a group, unless that would leave its workspace with no permanent admin, or shut the operator out. */
export function keepingAnAdmin<Item extends { tenantId: string }>(
  state: MockState,
  item: Item,
  change: Partial<Item>,
): void {
  const hasAdmin = (): boolean =>
    state.memberships.some(
      (each) =>
        each.tenantId === item.tenantId &&
        statusOf(state, each) === "active" &&
        !each.expiresAt &&
        !each.inheritedFrom &&
        hasRole({ roles: heldRoles(state, each) }, "Admin"),
    );
  const before = Object.fromEntries(Object.keys(change).map((field) => [field, item[field as keyof Item]]));
  const [hadAdmin, shutOutOperator] = [hasAdmin(), watchOperator(state)];
  Object.assign(item, change);
  const [isLastAdmin, email] = [hadAdmin && !hasAdmin(), shutOutOperator()];
  if (!isLastAdmin && !email) return;
  Object.assign(item, before);
  throw isLastAdmin || !email ? refusal("last_admin") : refusal("last_workspace_of_operator", { email });
}

export function removeMember(state: MockState, member: MockMembership): void {
  keepingAnAdmin(state, member, { isDisabled: true });
  remove(state.memberships, (each) => each === member);
  for (const group of state.groups)
    if (group.tenantId === member.tenantId) remove(group.userIds, (id) => id === member.userId);
}
