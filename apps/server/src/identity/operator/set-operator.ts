import { and, eq } from "drizzle-orm";
import { StartupError } from "../../platform/errors/startup-error.ts";
import type { Actions } from "../../platform/events/events.ts";
import type { Platform } from "../../platform/platform.ts";
import { acceptedTenantIds } from "../memberships/find-memberships.ts";
import { memberships } from "../memberships/tables.ts";
import { CAN_SIGN_IN } from "../security-center/risk-lists.ts";
import { endSessionsOf } from "../sessions/end-session.ts";
import { users } from "../users/tables.ts";
import { namedAccount } from "./named-account.ts";

const OPERATOR_ACTIONS = {
  "operator.changed": {
    en: "{email} was made the instance's operator from the command line",
    fr: "{email} a reçu le statut d’opérateur de l’instance en ligne de commande",
    severity: "Critical",
  },
} satisfies Actions;

/** Gives the command that passes the operator's status to an address, and says what it did. */
export function operatorSetter({ database, events }: Platform): (email: string) => Promise<string> {
  events.describe(OPERATOR_ACTIONS);
  return (given) =>
    database.withSystem("operator", async (tx) => {
      const { id: userId, email, isOperator, emailVerifiedAt } = await namedAccount(tx, given);
      if (isOperator) return `${email} is already the operator, so nothing was changed.`;
      // Whoever copied its invitation may hold the account.
      if (!emailVerifiedAt)
        throw new StartupError(
          `${email} has never been verified. Have its owner choose “Verify my address” in their profile, or run reset-password and give them the link. Then try again.`,
        );
      if (!(await tx.$count(memberships, and(eq(memberships.userId, userId), CAN_SIGN_IN))))
        throw new StartupError(`${email} is disabled, locked or expired in each of their workspaces.`);

      const former = await tx.update(users).set({ isOperator: false }).where(eq(users.isOperator, true)).returning();
      await tx.update(users).set({ isOperator: true }).where(eq(users.id, userId));
      // One of them may be an impersonation.
      await endSessionsOf(tx, events, { userId, reason: "revoked" });
      const concerned = await Promise.all(
        [userId, ...former.map(({ id }) => id)].map((id) => acceptedTenantIds(tx, id)),
      );
      for (const tenantId of new Set(concerned.flat()))
        await events.record(tx, { tenantId }, { type: "operator.changed", subjectId: userId, data: { email } });
      const stepsDown = former.map((user) => ` ${user.email} keeps their account and roles.`).join("");
      return `${email} is now the operator, and must sign in again.${stepsDown}`;
    });
}
