import { lt, sql } from "drizzle-orm";
import type { Authoriser } from "../platform/http/access.ts";
import type { Handlers } from "../platform/http/handlers.ts";
import type { OtherSites } from "../platform/http/other-sites.ts";
import type { Platform } from "../platform/platform.ts";
import { renewLogoUrls } from "./account-settings/logos.ts";
import { accountSettingsRoutes } from "./account-settings/routes.ts";
import { apiTokenRoutes } from "./api-tokens/routes.ts";
import { tenantApiTokenRoutes } from "./api-tokens/tenant-routes.ts";
import { saveDefaultApplication } from "./applications/applications.ts";
import { followingCallingSite } from "./applications/calling-site.ts";
import { applicationOperatorRoutes } from "./applications/operator-routes.ts";
import { onwardUrl } from "./applications/return-trip.ts";
import { applicationRoutes } from "./applications/routes.ts";
import { Sites } from "./applications/sites.ts";
import { ACCOUNT_ACTIONS } from "./audit/account-actions.ts";
import { auditRoutes } from "./audit/routes.ts";
import type { IdentityContext } from "./context.ts";
import { entitlementRoutes } from "./entitlements/routes.ts";
import { flagRoutes } from "./flags/routes.ts";
import { groupRoutes } from "./groups/routes.ts";
import { hierarchyRoutes } from "./hierarchy/routes.ts";
import { accountUserRoutes } from "./hierarchy/user-routes.ts";
import { impersonationRoutes } from "./impersonation/routes.ts";
import { resendRoutes } from "./invitations/resend-routes.ts";
import { invitationRoutes } from "./invitations/routes.ts";
import { inviteLinkRoutes } from "./invite-link/routes.ts";
import { ipMetadataRoutes } from "./ip-metadata/routes.ts";
import { licenceRoutes } from "./licences/routes.ts";
import { createLimits } from "./limits.ts";
import { deleteOldFailures } from "./lockout/lockout.ts";
import { lockoutRoutes } from "./lockout/routes.ts";
import { saveBuiltInRoles } from "./memberships/built-in-roles.ts";
import { mfaDeviceRoutes } from "./mfa/device-routes.ts";
import { mfaSignInRoutes } from "./mfa/sign-in-routes.ts";
import { signingKeyRoutes } from "./oauth/key-routes.ts";
import { hostedLogoutRoutes } from "./oauth/logout-routes.ts";
import { hostedLoginRoutes } from "./oauth/routes.ts";
import { hostedSessionRoutes } from "./oauth/session-routes.ts";
import { deleteExpiredTokens } from "./one-time-tokens/one-time-tokens.ts";
import { instanceSettingsRoutes } from "./operator/settings-routes.ts";
import { operatorTenantRoutes } from "./operator/tenant-routes.ts";
import { passkeyRoutes } from "./passkeys/routes.ts";
import { passwordlessRoutes } from "./passwordless/routes.ts";
import { passwordRoutes } from "./passwords/routes.ts";
import { phoneResetRoutes } from "./phones/reset-routes.ts";
import { phoneRoutes } from "./phones/routes.ts";
import { publicConfigurationRoutes } from "./policies/public-routes.ts";
import { policyRoutes } from "./policies/routes.ts";
import { portalMetadataRoutes } from "./portal-metadata/routes.ts";
import { domainRestrictionRoutes } from "./restrictions/domain-routes.ts";
import { ipRestrictionRoutes } from "./restrictions/ip-routes.ts";
import { liftIpRestrictions } from "./restrictions/lift-ip-restrictions.ts";
import { roleRoutes } from "./roles/routes.ts";
import { directoryRoutes } from "./scim/directories/routes.ts";
import { scimRoutes } from "./scim/routes.ts";
import { securityCenterRoutes } from "./security-center/routes.ts";
import { createAccessTokens } from "./sessions/access-tokens.ts";
import { createAuthoriser } from "./sessions/authorise.ts";
import { continueSessionRoutes } from "./sessions/continue-routes.ts";
import { ownSessionRoutes } from "./sessions/own-sessions.ts";
import { sessionRoutes } from "./sessions/routes.ts";
import { SigningKeys } from "./sessions/signing-keys.ts";
import { sessions } from "./sessions/tables.ts";
import { TokenDelivery } from "./sessions/token-delivery.ts";
import { passwordSignInRoutes } from "./sign-in/routes.ts";
import { signUpRoutes } from "./sign-up/routes.ts";
import { socialOperatorRoutes } from "./social/operator-routes.ts";
import { socialRoutes } from "./social/routes.ts";
import { ssoSignInRoutes } from "./sso/routes.ts";
import { ssoDomainRoutes } from "./sso/set-up/domain-routes.ts";
import { ssoMappingRoutes } from "./sso/set-up/mapping-routes.ts";
import { ssoSetUpRoutes } from "./sso/set-up/routes.ts";
import { teamListRoutes } from "./team/list-routes.ts";
import { teamMemberRoutes } from "./team/member-routes.ts";
import { tenantRoutes } from "./tenants/routes.ts";
import { pictureRoutes } from "./users/picture-routes.ts";
import { userRoutes } from "./users/routes.ts";
import { emailVerificationRoutes } from "./users/verification-routes.ts";

export interface Identity {
  handlers: Handlers[];
  authoriser: Authoriser;
  otherSites: OtherSites;
}

const FEATURES: ((context: IdentityContext) => Handlers)[] = [
  accountUserRoutes,
  accountSettingsRoutes,
  apiTokenRoutes,
  applicationOperatorRoutes,
  applicationRoutes,
  auditRoutes,
  continueSessionRoutes,
  directoryRoutes,
  domainRestrictionRoutes,
  entitlementRoutes,
  flagRoutes,
  groupRoutes,
  hierarchyRoutes,
  hostedLoginRoutes,
  hostedLogoutRoutes,
  hostedSessionRoutes,
  impersonationRoutes,
  instanceSettingsRoutes,
  invitationRoutes,
  inviteLinkRoutes,
  ipMetadataRoutes,
  ipRestrictionRoutes,
  licenceRoutes,
  emailVerificationRoutes,
  lockoutRoutes,
  mfaDeviceRoutes,
  mfaSignInRoutes,
  operatorTenantRoutes,
  ownSessionRoutes,
  passkeyRoutes,
  passwordlessRoutes,
  passwordRoutes,
  passwordSignInRoutes,
  phoneResetRoutes,
  phoneRoutes,
  pictureRoutes,
  policyRoutes,
  portalMetadataRoutes,
  publicConfigurationRoutes,
  resendRoutes,
  roleRoutes,
  scimRoutes,
  securityCenterRoutes,
  sessionRoutes,
  signingKeyRoutes,
  signUpRoutes,
  socialOperatorRoutes,
  socialRoutes,
  ssoDomainRoutes,
  ssoMappingRoutes,
  ssoSetUpRoutes,
  ssoSignInRoutes,
  teamListRoutes,
  teamMemberRoutes,
  tenantApiTokenRoutes,
  tenantRoutes,
  userRoutes,
];

export async function createIdentity(platform: Platform): Promise<Identity> {
  await saveBuiltInRoles(platform.database);
  await saveDefaultApplication(platform.database);
  await renewLogoUrls(platform);
  platform.events.describe(ACCOUNT_ACTIONS);
  await liftIpRestrictions(platform);
  const keys = await SigningKeys.load(platform);
  const accessTokens = createAccessTokens(platform, keys);
  const delivery = new TokenDelivery(platform, accessTokens);
  const sites = await Sites.load(platform);
  const context = { ...platform, sites, accessTokens, delivery, keys, limits: createLimits(platform) };
  platform.jobs.schedule("identity.sweep", "10 * * * *", () =>
    platform.database.withSystem("scheduler", async (tx) => {
      await deleteExpiredTokens(tx);
      await deleteOldFailures(tx);
      await tx.delete(sessions).where(lt(sessions.expiresAt, sql`now()`));
    }),
  );
  return {
    authoriser: createAuthoriser(context),
    handlers: FEATURES.map((routes) => followingCallingSite(sites, routes(context))),
    otherSites: { hasOrigin: (origin) => sites.hasOrigin(origin), onwardUrl: (url) => onwardUrl(sites, url) },
  };
}
