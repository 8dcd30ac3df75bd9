import type { Role, User } from "@parloir/api-client";
import { canGrant, customDataOf } from "@parloir/api-client/rules";
import { and, eq } from "drizzle-orm";
import type { Transaction } from "../../platform/database/database.ts";
import { tenants } from "../../platform/database/tables.ts";
import type { Caller } from "../../platform/http/access.ts";
import type { Handlers } from "../../platform/http/handlers.ts";
import { requireJsonObject } from "../../platform/http/json-text.ts";
import type { Platform } from "../../platform/platform.ts";
import { formatsOf } from "../account-settings/formats.ts";
import { rolesOfTenant } from "../memberships/find-memberships.ts";
import { devicesOf } from "../mfa/devices.ts";
import { signInNumber } from "../phones/phone-numbers.ts";
import { sessionById, sessionIdOf } from "../sessions/find-session.ts";
import { isSharedAccount } from "../sso/provider-session.ts";
import { userById } from "./find-user.ts";
import { pictureUrl } from "./picture-routes.ts";
import { userPictures, users } from "./tables.ts";

export function userRoutes(platform: Platform): Handlers {
  const { database, events } = platform;
  return {
    getProfile: ({ caller, query }) =>
      database.withSystem("own account", async (tx) => {
        const profile = await profileOf(platform, tx, query.addRoles ? caller : { ...caller, roles: [] });
        const { impersonator, language } = caller;
        if (!impersonator) return profile;
        const expiresAt = (await sessionById(tx, sessionIdOf(caller))).expiresAt.toISOString();
        // The screen is the impersonator's, and so is its language.
        return { ...profile, lang: language, impersonation: { impersonator, expiresAt } };
      }),

    async getAuthorization({ caller: { tenantId, roles } }) {
      const available = await database.withTenant(tenantId, (tx) => rolesOfTenant(tx, tenantId));
      const grantableRoles = available.filter((role) => canGrant(roles, role));
      return { roles, permissions: permissionsOf(roles), grantableRoles };
    },

    async updateProfile({ caller, body }) {
      requireJsonObject("metadata", body.metadata);
      const changes = { name: body.name?.trim() ?? caller.name, metadata: body.metadata };
      return database.withSystem("own account", async (tx) => {
        await tx.update(users).set(changes).where(eq(users.id, caller.userId));
        await events.record(tx, caller, { type: "user.updated", subjectId: caller.userId });
        return profileOf(platform, tx, caller);
      });
    },

    async setLanguage({ caller, body }) {
      await database.withSystemStatement("own account", (queries) =>
        queries
          .update(users)
          .set({ language: body.lang })
          .where(eq(users.id, caller.impersonator?.id ?? caller.userId)),
      );
    },
  };
}

async function profileOf({ settings }: Platform, tx: Transaction, caller: Caller): Promise<User> {
  const { userId, tenantId, roles, ssoConfigurationId: configurationId } = caller;
  const [user, devices, phone, [picture], resellers, formats] = await Promise.all([
    userById(tx, userId),
    devicesOf(tx, userId),
    signInNumber(tx, userId),
    tx.select({ id: userPictures.id }).from(userPictures).where(eq(userPictures.userId, userId)),
    tx.$count(tenants, and(eq(tenants.id, tenantId), eq(tenants.isReseller, true))),
    formatsOf(tx, tenantId),
  ]);
  const profilePictureUrl = picture ? pictureUrl(settings, picture.id) : null;
  return {
    id: user.id,
    email: user.email,
    name: user.name,
    profilePictureUrl,
    profileImageUrl: profilePictureUrl,
    emailVerified: user.emailVerifiedAt !== null,
    verified: user.activatedAt !== null,
    activatedForTenant: user.activatedAt !== null,
    tenantId,
    roles,
    roleIds: roles.map((role) => role.id),
    permissions: permissionsOf(roles),
    isOperator: user.isOperator,
    sso: configurationId ? { configurationId, isSharedAccount: await isSharedAccount(tx, caller) } : undefined,
    managesSubAccounts: resellers > 0,
    hasPassword: user.passwordHash !== null,
    mfaEnrolled: devices.length > 0,
    phone: phone ?? null,
    lang: user.language,
    formats,
    metadata: user.metadata,
    customData: customDataOf(user.metadata),
    createdAt: user.createdAt.toISOString(),
    lastLogin: user.lastLoginAt?.toISOString() ?? null,
  };
}

function permissionsOf(roles: Role[]): string[] {
  return [...new Set(roles.flatMap((role) => role.permissions))];
}
