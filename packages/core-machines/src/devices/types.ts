import type { AuthenticatorEnrolment } from "@parloir/api-client";
import type { Flow, FlowSnapshot } from "../flow/types.ts";
import type { ProtectedOptions } from "../portal/with-step-up.ts";
import type { WebAuthn } from "../sign-in/types.ts";

export type MfaChange =
  | { type: "addAuthenticator" }
  | { type: "addMfaPhone"; phoneNumber: string }
  | { type: "addSecurityKey"; name?: string }
  | { type: "removeAuthenticator"; id: string }
  | { type: "removeMfaPhone"; id: string }
  | { type: "removeSecurityKey"; id: string }
  | { type: "removeLostDevice"; id: string }
  | { type: "renewRecoveryCode" };

export type PasskeyChange = { type: "addPasskey"; name?: string } | { type: "removePasskey"; id: string };

export type PhoneNumberChange =
  | { type: "addPhone"; phoneNumber: string }
  | { type: "verifyPhone"; phoneNumber: string }
  | { type: "chooseSignInPhone"; phoneNumber: string }
  | { type: "removePhone"; id: string; channel?: "sms" | "email" };

export type EmailChange = { type: "verifyEmail" };

/** A change to the member's second factors, passkeys or phone numbers, or the proof of their address. */
export type DeviceChange = MfaChange | PasskeyChange | PhoneNumberChange | EmailChange;

/** What the member must answer with. `setup` comes with an authenticator app that is being added. */
export type DeviceChallenge =
  | { kind: "authenticatorApp"; setup?: Pick<AuthenticatorEnrolment, "qrCode" | "secret" | "otpauthUrl"> }
  | { kind: "sms" | "email" | "webAuthn" };

export type DeviceStep = "idle" | "verify" | "recoveryCode" | "success";

export interface DeviceOptions extends ProtectedOptions {
  /** Needed for passkeys and security keys. */
  webAuthn?: WebAuthn;
  /** Called as soon as the server has made the change: reload the lists. */
  onChanged?: (change: DeviceChange) => void;
}

export interface DeviceSnapshot extends FlowSnapshot<DeviceStep> {
  /** The change last begun. */
  readonly change: DeviceChange | undefined;
  /** In `verify`. */
  readonly challenge: DeviceChallenge | undefined;
  /** Seconds until `resend` works. */
  readonly resendIn: number;
  /** False while the server is deciding, and in `recoveryCode`, since that code would be lost. */
  readonly canCancel: boolean;
  /** In `recoveryCode`, and never again. */
  readonly recoveryCode: string | undefined;
}

export interface DeviceFlow extends Flow<DeviceSnapshot> {
  /** In `verify`, gives up the current change for this one. */
  begin(change: DeviceChange): void;
  submitCode(code: string): void;
  /** Gets a new challenge: another code, or another prompt for the key. */
  resend(): void;
  /** Returns to `idle`. Ignored unless `canCancel`. */
  cancel(): void;
  /** The member has saved the recovery code. */
  acknowledge(): void;
}
