import type { User } from "../../generated/schemas.ts";
import { customDataOf } from "../../rules/custom-data.ts";
import { canGrant } from "../../rules/permissions.ts";
import { entitlementsOf, rolesById, seatsUsed, userById } from "../core/members.ts";
import { CODE_MINUTES, sendCode } from "../core/messages.ts";
import { defineTokens } from "../core/one-time-tokens.ts";
import type { Caller, Mocks } from "../core/operation.ts";
import { ownRefusal, refusal } from "../core/refusal.ts";
import type { MockState } from "../core/state.ts";
import { iso } from "../core/values.ts";
import { formatsOf } from "../workspace/settings.ts";

/** Each holds the session that asked for it. */
const verifications = defineTokens<Caller["session"]>(CODE_MINUTES, "code_expired");

export function presentUser(state: MockState, { user, tenant, session, roles, permissions }: Caller): User {
  const behind = session?.impersonator && userById(state, session.impersonator.userId);
  return {
    id: user.id,
    email: user.email,
    name: user.name,
    profilePictureUrl: user.pictureUrl,
    profileImageUrl: user.pictureUrl,
    emailVerified: user.isEmailVerified,
    verified: user.isActivated,
    activatedForTenant: true,
    tenantId: tenant.id,
    roles,
    roleIds: roles.map(({ id }) => id),
    permissions,
    isOperator: user.isOperator,
    hasPassword: user.password !== undefined,
    mfaEnrolled: user.mfaDevices.length > 0,
    phone: user.phones.find(({ isForSignIn }) => isForSignIn)?.phoneNumber ?? null,
    formats: formatsOf(tenant),
    lang: user.lang,
    metadata: user.metadata,
    customData: customDataOf(user.metadata),
    createdAt: iso(user.createdAt),
    lastLogin: iso(user.lastLoginAt),
    managesSubAccounts: tenant.isReseller,
    impersonation: behind && {
      impersonator: { id: behind.id, name: behind.name, email: behind.email },
      expiresAt: iso(session.expiresAt),
    },
  };
}

function isJsonObject(text: string): boolean {
  try {
    JSON.parse(text);
    return text.trimStart().startsWith("{");
  } catch {
    return false;
  }
}

export const accountMocks: Mocks = {
  getProfile: ({ state, caller }) => presentUser(state, caller),
  updateProfile({ state, caller, body }) {
    const { name = caller.user.name, metadata = caller.user.metadata } = body;
    if (!isJsonObject(metadata)) throw ownRefusal(400, "invalid_request", "“metadata” must hold a JSON object.");
    Object.assign(caller.user, { name, metadata });
    return presentUser(state, caller);
  },
  startEmailVerification({ state, caller: { user, session } }) {
    if (user.isEmailVerified) throw refusal("email_already_verified");
    return sendCode(state, verifications, session, user.email);
  },
  verifyEmail({ state, caller: { user, session }, body }) {
    if (verifications.read(state, body.otcToken)?.id !== session?.id) throw refusal("code_expired");
    verifications.redeem(state, body.otcToken, body.code);
    user.isEmailVerified = true;
  },
  getAuthorization({ state, caller: { tenant, roles, permissions } }) {
    const offered = state.roles.filter(({ tenantId = tenant.id }) => tenantId === tenant.id);
    const grantable = offered.filter((role) => canGrant(roles, role)).map(({ id }) => id);
    return { roles, permissions, grantableRoles: rolesById(state, grantable) };
  },
  setLanguage({ caller, body }) {
    caller.user.lang = body.lang;
  },
  getEntitlements: ({ state, caller }) => entitlementsOf(state, caller.user, caller.tenant),
  getSubscription: ({ state, caller: { tenant } }) => ({
    status: tenant.licence.status,
    externally_managed: tenant.licence.isExternal,
    seats: tenant.licence.seats,
    seats_used: seatsUsed(state, tenant),
    expires_at: iso(tenant.licence.expiresAt),
  }),
  getAppConfig: ({ caller }) => ({
    company_logo: caller.tenant.logo ?? "",
    uploads: { max_file_bytes: 50 * 1024 * 1024, max_files: 100, extensions: [".md", ".txt"] },
  }),
  getFlags: ({ state }) => state.settings.flags,
};
