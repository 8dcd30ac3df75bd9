import { ApiError, dataOf, type LoginResponse } from "@parloir/api-client";
import { assertEvent, assign, fromPromise, setup } from "xstate";
import { failureOf } from "../flow/failure.ts";
import { withStepUp } from "../portal/with-step-up.ts";
import { routesOf, withQuery } from "../routing/routes.ts";
import { forgetHandOver, handOver } from "../sign-in/hand-over.ts";
import { watchSignOut } from "../sign-in/watch-sign-out.ts";
import { ssoSignInUrl } from "../sso/context.ts";
import type { TenantSwitchOptions } from "./types.ts";

export interface TenantSwitchContext {
  options: TenantSwitchOptions;
  tenantId: string | undefined;
  url: string | undefined;
  error: ApiError | undefined;
}

export type TenantSwitchEvent =
  | { type: "switchTo"; tenantId: string; url?: string }
  | { type: "signInAgain" }
  | { type: "cancel" }
  | { type: "signedOut" };

const NEW_SIGN_IN_CODES = ["sign_in_again", "strategy_not_allowed", "sso_required", "sso_session_bound"];

const askToEnter = fromPromise<LoginResponse, { options: TenantSwitchOptions; tenantId: string }>(
  async ({ input: { options, tenantId }, signal }) => {
    if (!tenantId) throw new ApiError("TenantId is not defined", { errorCode: "tenant_id_missing" });
    return withStepUp(
      options,
      () => dataOf(options.client.identity.PUT("/identity/users/v2/me/tenant", { body: { tenantId }, signal })),
      signal,
    );
  },
);

function pageToReturnTo({ url }: TenantSwitchContext): Record<string, string> {
  return url ? { redirectUrl: url } : {};
}

export const tenantSwitchMachine = setup({
  types: {
    input: {} as TenantSwitchOptions,
    context: {} as TenantSwitchContext,
    events: {} as TenantSwitchEvent,
    tags: "" as "pending",
  },
  actors: { askToEnter, watchSignOut },
  guards: {
    needsSecondFactor: (_, login: LoginResponse) => login.mfaRequired,
    needsSignIn: (_, { error }: { error: unknown }) =>
      error instanceof ApiError && NEW_SIGN_IN_CODES.includes(error.errorCode),
  },
  actions: {
    keepTarget: assign(({ event }) => {
      assertEvent(event, "switchTo");
      return { tenantId: event.tenantId, url: event.url, error: undefined };
    }),
    keepError: assign({ error: ({ context, event }) => failureOf(event, context.options) }),
    clearError: assign({ error: undefined }),
    enter({ context: { options, url } }, login: LoginResponse) {
      forgetHandOver(options.client);
      options.client.tokens.accept(login);
      options.navigation.navigate(url ?? routesOf(options).home);
    },
    handOverToLogin({ context }, answer: LoginResponse) {
      const { options } = context;
      handOver(options.client, { answer });
      options.navigation.navigate(withQuery(routesOf(options).login, pageToReturnTo(context)));
    },
    leaveToSignIn({ context }) {
      const { options, tenantId = "" } = context;
      const query = { tenantId, ...pageToReturnTo(context) };
      options.navigation.navigate(
        context.error?.errorCode === "sso_required"
          ? ssoSignInUrl(options, { ...query, email: options.client.tokens.current()?.userEmail })
          : withQuery(routesOf(options).logout, query),
      );
    },
  },
}).createMachine({
  id: "tenantSwitch",
  context: ({ input }) => ({ options: input, tenantId: undefined, url: undefined, error: undefined }),
  invoke: { src: "watchSignOut", input: ({ context }) => context.options.client },
  on: {
    cancel: { target: ".idle", actions: "clearError" },
    // An answer that comes after a sign-out must not undo it.
    signedOut: ".idle",
  },
  initial: "idle",
  states: {
    idle: {
      initial: "waiting",
      states: {
        waiting: { on: { switchTo: "asking" } },
        asking: {
          tags: "pending",
          entry: "keepTarget",
          invoke: {
            src: "askToEnter",
            input: ({ context: { options, tenantId = "" } }) => ({ options, tenantId }),
            onDone: [
              {
                guard: { type: "needsSecondFactor", params: ({ event }) => event.output },
                target: "#tenantSwitch.mfaRequired",
                actions: { type: "handOverToLogin", params: ({ event }) => event.output },
              },
              { target: "#tenantSwitch.success", actions: { type: "enter", params: ({ event }) => event.output } },
            ],
            onError: [
              {
                guard: { type: "needsSignIn", params: ({ event }) => event },
                target: "#tenantSwitch.signInRequired",
                actions: "keepError",
              },
              { target: "waiting", actions: "keepError" },
            ],
          },
        },
      },
    },
    mfaRequired: { on: { switchTo: "idle.asking" } },
    signInRequired: { on: { signInAgain: { actions: "leaveToSignIn" }, switchTo: "idle.asking" } },
    success: { on: { switchTo: "idle.asking" } },
  },
});
