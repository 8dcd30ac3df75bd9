import { ApiError, type Language, type LoginResponse, type ParloirClient } from "@parloir/api-client";
import { assertEvent, assign, fromPromise, setup } from "xstate";
import { failureOf } from "../flow/failure.ts";
import { type LoadedAccount, loadAccount } from "./load-account.ts";
import { authorize, endSession, keepTokens, RECONNECT_DELAY_MS, type TokenEvent } from "./tokens.ts";
import type { Account, SessionOptions } from "./types.ts";

export interface SessionContext {
  options: SessionOptions;
  account: Account;
  /** Whom the account is loaded for. */
  member: Member;
  error: ApiError | undefined;
  endedBy: ApiError | undefined;
}

type Member = Pick<LoginResponse, "tenantId" | "userEmail">;

export type SessionEvent =
  | { type: "reload" }
  | { type: "retry" }
  | { type: "signOut"; everywhere?: boolean }
  | { type: "setLanguage"; language: Language }
  | TokenEvent;

const NO_ACCOUNT: Account = {
  user: undefined,
  entitlements: undefined,
  subscription: undefined,
  appConfig: undefined,
  accessLoadFailed: false,
};

const saveLanguage = fromPromise<void, { client: ParloirClient; lang: Language }>(
  async ({ input: { client, lang }, signal }) => {
    await client.agentic.POST("/v1/agentic/me/lang", { body: { lang }, signal });
  },
);

// What a visitor with no cookie is told.
const NO_SESSION_CODES = ["session_ended", "unauthenticated"];

function isSameMember({ account: { user }, member }: SessionContext, login: LoginResponse): boolean {
  const { tenantId = user?.tenantId, userEmail = user?.email } = member;
  return (login.tenantId ?? tenantId) === tenantId && (login.userEmail ?? userEmail) === userEmail;
}

function isRefusal({ error }: { type: string; error?: unknown }): boolean {
  return error instanceof ApiError && !error.isTransient;
}

export const sessionMachine = setup({
  types: {
    input: {} as SessionOptions,
    context: {} as SessionContext,
    events: {} as SessionEvent,
    tags: "" as "pending",
  },
  actors: { authorize, keepTokens, loadAccount, endSession, saveLanguage },
  delays: { reconnect: RECONNECT_DELAY_MS },
  guards: {
    isRefused: ({ event }) => isRefusal(event),
    lacksTokens: ({ context }) => !context.options.client.tokens.current(),
    isEverywhere: ({ event }) => event.type === "signOut" && event.everywhere === true,
    isAnotherMember: ({ context, event }) => event.type === "tokens.granted" && !isSameMember(context, event.login),
  },
  actions: {
    keepAccount: assign((_, loaded: LoadedAccount) => loaded),
    forgetAccount: assign({ account: NO_ACCOUNT, error: undefined }),
    keepMember: assign(({ context }) => {
      const { tenantId, userEmail } = context.options.client.tokens.current() ?? {};
      return { member: { tenantId, userEmail } };
    }),
    keepEnding: assign(({ event }) => ({ endedBy: event.type === "tokens.cleared" ? event.refusal : undefined })),
    keepRefusal: assign(({ context, event }) => {
      const refusal = failureOf(event, context.options);
      return { endedBy: NO_SESSION_CODES.includes(refusal.errorCode) ? undefined : refusal };
    }),
    forgetEnding: assign({ endedBy: undefined }),
    keepLanguage: assign(({ context: { account }, event }) => {
      assertEvent(event, "setLanguage");
      return { account: { ...account, user: account.user && { ...account.user, lang: event.language } } };
    }),
    keepError: assign({ error: ({ context, event }) => failureOf(event, context.options) }),
    reportNoUser: assign({ error: () => new ApiError("User not in state", { errorCode: "user_missing" }) }),
    clearError: assign({ error: undefined }),
  },
}).createMachine({
  id: "session",
  context: ({ input }) => ({ options: input, account: NO_ACCOUNT, member: {}, error: undefined, endedBy: undefined }),
  invoke: { src: "keepTokens", input: ({ context }) => context.options },
  on: { "tokens.cleared": { target: ".unauthenticated", actions: "keepEnding" } },
  initial: "loading",
  states: {
    loading: {
      tags: "pending",
      entry: ["forgetAccount", "forgetEnding"],
      initial: "authorizing",
      on: { "tokens.granted": ".account", signOut: "unreachable.signingOut" },
      states: {
        authorizing: {
          invoke: {
            src: "authorize",
            input: ({ context }) => context.options,
            onDone: "account",
            onError: [
              { guard: "isRefused", target: "#session.unauthenticated", actions: "keepRefusal" },
              { target: "#session.unreachable", actions: "keepError" },
            ],
          },
        },
        account: {
          entry: "keepMember",
          invoke: {
            src: "loadAccount",
            input: ({ context }) => context.options,
            onDone: {
              target: "#session.authenticated",
              actions: { type: "keepAccount", params: ({ event }) => event.output },
            },
            onError: { target: "#session.unreachable", actions: "keepError" },
          },
          // The refresh that follows a 401 must not restart the load, or a server that always says 401 would loop.
          on: { "tokens.granted": [{ guard: "isAnotherMember", target: "account", reenter: true }, {}] },
        },
      },
    },
    unreachable: {
      initial: "waiting",
      on: { "tokens.granted": "loading.account", retry: "loading", reload: "loading", signOut: ".signingOut" },
      states: {
        waiting: {
          after: { reconnect: { guard: "lacksTokens", target: "probing" } },
        },
        // The error stays on screen meanwhile.
        probing: {
          invoke: {
            src: "authorize",
            input: ({ context }) => context.options,
            onError: [
              { guard: "isRefused", target: "#session.unauthenticated", actions: "keepRefusal" },
              { target: "waiting", actions: "keepError" },
            ],
          },
        },
        signingOut: {
          tags: "pending",
          invoke: {
            src: "endSession",
            input: ({ context }) => context.options,
            onDone: "#session.unauthenticated",
            onError: { target: "waiting", actions: "keepError" },
          },
        },
      },
    },
    authenticated: {
      type: "parallel",
      on: { "tokens.granted": { guard: "isAnotherMember", target: "loading.account" } },
      states: {
        account: {
          initial: "loaded",
          on: { reload: ".reloading", retry: ".reloading" },
          states: {
            loaded: {},
            reloading: {
              tags: "pending",
              entry: "clearError",
              invoke: {
                src: "loadAccount",
                input: ({ context }) => context.options,
                onDone: { target: "loaded", actions: { type: "keepAccount", params: ({ event }) => event.output } },
                onError: { target: "loaded", actions: "keepError" },
              },
            },
          },
        },
        language: {
          initial: "saved",
          on: { setLanguage: { target: ".saving", actions: ["clearError", "keepLanguage"] } },
          states: {
            saved: {},
            saving: {
              tags: "pending",
              invoke: {
                src: "saveLanguage",
                input: ({ context, event }) => {
                  assertEvent(event, "setLanguage");
                  return { client: context.options.client, lang: event.language };
                },
                onDone: "saved",
                onError: { target: "saved", actions: "keepError" },
              },
            },
          },
        },
        presence: {
          initial: "staying",
          states: {
            staying: { on: { signOut: "signingOut" } },
            signingOut: {
              tags: "pending",
              entry: "clearError",
              invoke: {
                src: "endSession",
                input: ({ context, event }) => ({
                  ...context.options,
                  everywhere: event.type === "signOut" && event.everywhere,
                }),
                onError: { target: "staying", actions: "keepError" },
              },
            },
          },
        },
      },
    },
    unauthenticated: {
      entry: "forgetAccount",
      on: {
        "tokens.granted": "loading.account",
        reload: "loading",
        // Silence would pass for the end of their other sessions.
        signOut: { guard: "isEverywhere", actions: "reportNoUser" },
      },
    },
  },
});
