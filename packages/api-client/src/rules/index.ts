export { BASE_LLM_CATEGORY, canAgentAnswer, isAgentReady, isAgentWritable } from "./agents.ts";
export { MAX_ATTACHED_DOCUMENT_MB, MAX_ATTACHED_IMAGE_MB, MAX_ATTACHMENTS_PER_MESSAGE } from "./attachments.ts";
export { canCancelSubscription, canRenewSubscription, isSubscriptionRunning, majorUnits } from "./billing.ts";
export { calendarDayIn, withOrdinalDay } from "./calendar.ts";
export { customDataOf } from "./custom-data.ts";
export { MAX_DOCUMENT_NAME_LENGTH, normaliseDocumentName } from "./document-names.ts";
export { type EntitlementRefusal, entitlementRefusal } from "./entitlements.ts";
export { type ConditionProblem, conditionProblem } from "./feature-checks.ts";
export { type Attributes, conditionHolds } from "./feature-conditions.ts";
export {
  type Entitlement,
  type EntitlementKey,
  evaluateEntitlement,
  NEVER_EXPIRES,
  type NotEntitledReason,
} from "./feature-entitlements.ts";
export { FEATURE_FLAGS, type FeatureFlag, isFeatureFlag, isFlagOn } from "./feature-flags.ts";
export {
  BUILT_IN_ATTRIBUTES,
  type BuiltInAttribute,
  FEATURE_OPERATORS,
  isBuiltInAttribute,
  type OperandKind,
} from "./feature-operators.ts";
export { LANGUAGES, languageOfTag } from "./languages.ts";
export { LOGIN_ALIAS } from "./login-alias.ts";
export { mergePart } from "./message-parts.ts";
export { isInPasskeyDomain } from "./passkey-domain.ts";
export { type PasswordProblem, passwordProblem } from "./passwords.ts";
export { canGrant, hasPermission, matchesWildcard } from "./permissions.ts";
export { type HasRoles, hasRole, ROLE_VALUES, type RoleName } from "./roles.ts";
export { type AuthenticationClaims, isSteppedUp, MULTI_FACTOR_ACR, STEP_UP_MAX_AGE_SECONDS } from "./step-up.ts";
