import type { MockState } from "../core/state.ts";

/** Gives the way to learn whether a change has since cut the operator's access short, and if so their address. */
export function watchOperator(state: MockState): () => string | undefined {
  const before = endsOfAccess(state);
  return () =>
    endsOfAccess(state).some((end, at) => end < (before[at] ?? 0))
      ? state.users.find(({ isOperator }) => isOperator)?.email
      : undefined;
}

/** To any workspace, and to the console, which single sign-on does not open. */
function endsOfAccess({ users, memberships, tenants, clock }: MockState): number[] {
  const operatorId = users.find(({ isOperator }) => isOperator)?.id;
  const open = memberships.filter(
    (each) =>
      each.userId === operatorId && each.isAccepted && !each.isDisabled && !each.isLocked && !each.inheritedFrom,
  );
  const toConsole = open.filter(({ tenantId }) => {
    const sso = tenants.find(({ id }) => id === tenantId)?.policies.sso;
    return !sso?.isRequired || sso.emergencyUserId === operatorId;
  });
  return [open, toConsole].map((ways) =>
    Math.max(
      0,
      ...ways.map(({ expiresAt = Number.POSITIVE_INFINITY }) => expiresAt).filter((end) => end > clock.now()),
    ),
  );
}
