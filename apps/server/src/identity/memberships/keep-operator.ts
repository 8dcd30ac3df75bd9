// A workspace may refuse the operator like anyone else, as long as another one still lets them in.
import { and, eq } from "drizzle-orm";
import type { Transaction } from "../../platform/database/database.ts";
import { defineErrors } from "../../platform/errors/app-error.ts";
import { policiesOf } from "../policies/policies.ts";
import { CAN_SIGN_IN } from "../security-center/risk-lists.ts";
import { isOpenTenant } from "../tenants/closed.ts";
import { lockUser } from "../users/find-user.ts";
import { users } from "../users/tables.ts";
import { memberships } from "./tables.ts";

export const lockOutError = defineErrors({
  last_workspace_of_operator: {
    status: 409,
    en: "{email} is this instance's operator, and has lasting access to no other workspace. Pass that status on first, with the command parloir set-operator.",
    fr: "{email} est l’opérateur de cette instance et n’a d’accès durable à aucun autre espace. Transmettez d’abord ce statut, avec la commande parloir set-operator.",
  },
  operator_needs_emergency_account: {
    status: 409,
    en: "{email} is this instance's operator, and single sign-on does not open their console. Make them the emergency account, or pass that status on first, with the command parloir set-operator.",
    fr: "{email} est l’opérateur de cette instance, et l’authentification unique n’ouvre pas sa console. Désignez son compte comme compte de secours, ou transmettez d’abord ce statut, avec la commande parloir set-operator.",
  },
});

interface WayIn {
  tenantId: string;
  userId: string;
  email: string;
  until: number;
  /** False where only single sign-on is left to them. */
  opensConsole: boolean;
}

/** Changes a user's memberships, and fails the transaction if that cut the operator's access short. Needs `withSystem`. */
export async function keepingTheOperator<Result>(
  tx: Transaction,
  userId: string,
  change: () => Promise<Result>,
): Promise<Result> {
  // Locked, so that two workspaces cannot each count on the other.
  const { email, isOperator } = await lockUser(tx, userId);
  if (!isOperator) return change();
  const before = await operatorWaysIn(tx);
  const result = await change();
  if (isCutShort(before, await operatorWaysIn(tx))) throw lockOutError("last_workspace_of_operator", { email });
  return result;
}

/** For a tenant that is about to require single sign-on of all but one member. Needs `withSystem`. */
export async function requireConsoleKept(tx: Transaction, tenantId: string, emergencyUserId: string): Promise<void> {
  const before = await operatorWaysIn(tx);
  const here = before.find((way) => way.tenantId === tenantId && way.userId !== emergencyUserId.toLowerCase());
  const after = before.map((way) => (way === here ? { ...way, opensConsole: false } : way));
  if (here && isCutShort(before, after)) throw lockOutError("operator_needs_emergency_account", { email: here.email });
}

async function operatorWaysIn(tx: Transaction): Promise<WayIn[]> {
  const { tenantId, userId, expiresAt } = memberships;
  const rows = await tx
    .select({ tenantId, userId, expiresAt, email: users.email, policies: policiesOf(tenantId) })
    .from(memberships)
    .innerJoin(users, eq(users.id, userId))
    .where(and(eq(users.isOperator, true), CAN_SIGN_IN, isOpenTenant(tenantId)));
  return rows.map(({ expiresAt, policies: { sso }, ...way }) => ({
    ...way,
    until: expiresAt?.getTime() ?? Number.POSITIVE_INFINITY,
    opensConsole: !sso.isRequired || sso.emergencyUserId === way.userId,
  }));
}

function isCutShort(before: WayIn[], after: WayIn[]): boolean {
  const endOf = (ways: WayIn[]): number => Math.max(0, ...ways.map(({ until }) => until));
  const toConsole = (ways: WayIn[]): WayIn[] => ways.filter(({ opensConsole }) => opensConsole);
  return endOf(after) < endOf(before) || endOf(toConsole(after)) < endOf(toConsole(before));
}
