import type { Transaction } from "../../platform/database/database.ts";
import { commonError } from "../../platform/errors/common-errors.ts";
import type { DomainEvent } from "../../platform/events/events.ts";
import type { Caller } from "../../platform/http/access.ts";
import type { Handlers } from "../../platform/http/handlers.ts";
import type { Platform } from "../../platform/platform.ts";
import { expiryError, inSeconds, withinOwnAccess } from "../memberships/expiry.ts";
import { isMembership, type MemberKey, rolesOfTenant } from "../memberships/find-memberships.ts";
import { rolesToGrant } from "../memberships/grant-roles.ts";
import { keepingAnAdmin, type ManagedMember, requireManageable } from "../memberships/guards.ts";
import { keepingTheOperator } from "../memberships/keep-operator.ts";
import { removeMember } from "../memberships/remove-member.ts";
import { setMemberRoles } from "../memberships/set-roles.ts";
import { type MembershipRow, memberships } from "../memberships/tables.ts";
import { shutOut } from "../sessions/shut-out.ts";
import { readMember } from "./read-members.ts";
import { TEAM_ACTIONS } from "./team-actions.ts";

type Target = ManagedMember & MemberKey;
type Bar = "disabledAt" | "lockedAt";

export function teamMemberRoutes(platform: Platform): Handlers {
  const { database, events, settings, flags } = platform;
  events.describe(TEAM_ACTIONS);

  function managing<Result>(
    caller: Caller,
    id: string,
    work: (tx: Transaction, target: Target) => Promise<Result>,
  ): Promise<Result> {
    const key = { tenantId: caller.tenantId, userId: id.toLowerCase() };
    return database.withSystem("team", async (tx) => {
      const member = await requireManageable(tx, caller.roles, key);
      if (member.membership.inheritedFrom) throw commonError("not_found");
      return work(tx, { ...key, ...member });
    });
  }

  async function update(tx: Transaction, target: Target, changes: Partial<MembershipRow>): Promise<void> {
    await keepingTheOperator(tx, target.userId, () =>
      keepingAnAdmin(tx, target.tenantId, () => tx.update(memberships).set(changes).where(isMembership(target))),
    );
  }

  function record(
    tx: Transaction,
    caller: Caller,
    { userId, email }: Target,
    type: DomainEvent["type"],
    data = {},
  ): Promise<void> {
    return events.record(tx, caller, { type, subjectId: userId, data: { email, ...data } });
  }

  /** A handler that raises or lifts a bar. Repeating it changes nothing. */
  function barring(
    bar: Bar,
    isOn: boolean,
    type: DomainEvent["type"],
  ): (call: { caller: Caller; path: { member: string } }) => Promise<void> {
    return ({ caller, path }) =>
      managing(caller, path.member, async (tx, target) => {
        if (isOn === (target.membership[bar] !== null)) return;
        await update(tx, target, { [bar]: isOn ? new Date() : null });
        // So that lifting the bar does not bring a stolen session back.
        if (isOn) await shutOut(tx, target);
        await record(tx, caller, target, type);
      });
  }

  async function setExpiry(tx: Transaction, caller: Caller, target: Target, expiresAt: Date | null): Promise<void> {
    if ((await withinOwnAccess(tx, caller, expiresAt)) !== expiresAt) throw expiryError("outlasts_own_access");
    await update(tx, target, { expiresAt });
    if (expiresAt) await record(tx, caller, target, "user.made_temporary", { expiresAt: expiresAt.toISOString() });
    else if (target.membership.expiresAt) await record(tx, caller, target, "user.made_permanent");
  }

  return {
    updateTeamMember: ({ caller, body }) =>
      managing(caller, body.id, async (tx, target) => {
        const roles = rolesToGrant(
          caller.roles,
          await rolesOfTenant(tx, caller.tenantId),
          body.roleIds.filter(Boolean),
        );
        await setMemberRoles(platform, tx, caller, target, roles);
        return readMember(tx, { settings, roles: caller.roles }, target);
      }),

    removeTeamMember: ({ caller, path }) =>
      managing(caller, path.member, (tx, target) => removeMember(platform, tx, caller, target)),

    disableMember: barring("disabledAt", true, "user.disabled"),
    enableMember: barring("disabledAt", false, "user.enabled"),
    lockMember: barring("lockedAt", true, "user.locked"),
    unlockMember: barring("lockedAt", false, "user.lock_lifted"),

    revokeMemberSessions: ({ caller, body }) =>
      managing(caller, body.userId, async (tx, target) => {
        await shutOut(tx, target);
        await record(tx, caller, target, "user.sessions_revoked");
      }),

    makeMemberTemporary: ({ caller, path, body }) =>
      managing(caller, path.member, async (tx, target) => {
        await setExpiry(tx, caller, target, inSeconds(body.expirationInSeconds));
        return readMember(tx, { settings, roles: caller.roles }, target);
      }),

    makeMemberPermanent: ({ caller, path }) =>
      managing(caller, path.member, (tx, target) => setExpiry(tx, caller, target, null)),

    getTemporaryUsersConfiguration: async () => ({ enabled: flags.isOn("temporary-users") }),
  };
}
