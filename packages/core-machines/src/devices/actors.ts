import { fromPromise } from "xstate";
import { withStepUp } from "../portal/with-step-up.ts";
import type { WebAuthnJson } from "../sign-in/types.ts";
import { promptKey } from "../sign-in/web-authn.ts";
import { MFA_PROCEDURES } from "./mfa-procedures.ts";
import { EMAIL_PROCEDURES, PASSKEY_PROCEDURES, PHONE_PROCEDURES } from "./sign-in-procedures.ts";
import type { CodeStage, KeyStage, Outcome, Procedures, Stage } from "./stage.ts";
import type { DeviceChange, DeviceOptions } from "./types.ts";

const PROCEDURES: Procedures<DeviceChange> = {
  ...MFA_PROCEDURES,
  ...PASSKEY_PROCEDURES,
  ...PHONE_PROCEDURES,
  ...EMAIL_PROCEDURES,
};

export const beginChange = fromPromise<Stage, { options: DeviceOptions; change: DeviceChange }>(
  ({ input: { options, change }, signal }) =>
    // The compiler cannot see that a change's type picks the procedure which takes it.
    withStepUp(options, () => PROCEDURES[change.type](options.client.identity, change as never), signal),
);

export const answerCode = fromPromise<Outcome, { stage: CodeStage; code: string }>(({ input: { stage, code } }) =>
  stage.answerCode(code),
);

/** Gives nothing when the member dismisses the browser's prompt. */
export const touchKey = fromPromise<WebAuthnJson | undefined, { options: DeviceOptions; stage: KeyStage }>(
  ({ input: { options, stage }, signal }) => promptKey(options, stage.ceremony, stage.request, signal),
);

export const answerKey = fromPromise<Outcome, { stage: KeyStage; response: WebAuthnJson }>(
  ({ input: { stage, response } }) => stage.answerKey(response),
);
