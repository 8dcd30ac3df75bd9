import { dataOf } from "@parloir/api-client";
import { byCode, byKey, bySms, outcomeOf, type Procedures } from "./stage.ts";
import type { EmailChange, PasskeyChange, PhoneNumberChange } from "./types.ts";

export const PASSKEY_PROCEDURES: Procedures<PasskeyChange> = {
  addPasskey: (api, { name }) =>
    byKey("create", api.POST("/identity/users/webauthn/devices"), (answer) =>
      api.POST("/identity/users/webauthn/devices/verify", { body: { ...answer, name: name?.trim() || undefined } }),
    ),

  removePasskey: async (api, { id }) => ({
    outcome: await outcomeOf(
      api.DELETE("/identity/users/webauthn/devices/{passkey}", { params: { path: { passkey: id } } }),
    ),
  }),
};

export const EMAIL_PROCEDURES: Procedures<EmailChange> = {
  async verifyEmail(api) {
    const { otcToken } = await dataOf(api.POST("/identity/users/email/preverify"));
    return byCode({ kind: "email" }, otcToken, (body) => api.POST("/identity/users/email/verify", { body }));
  },
};

export const PHONE_PROCEDURES: Procedures<PhoneNumberChange> = {
  addPhone: (api, { phoneNumber }) =>
    bySms(api.POST("/identity/users/phone-numbers", { body: { phoneNumber } }), (body) =>
      api.POST("/identity/users/phone-numbers/verify", { body }),
    ),

  verifyPhone: (api, { phoneNumber }) =>
    bySms(api.POST("/identity/users/phone-numbers/preverify", { body: { phoneNumber } }), (body) =>
      api.POST("/identity/users/phone-numbers/verify", { body }),
    ),

  chooseSignInPhone: (api, { phoneNumber }) =>
    bySms(api.POST("/identity/users/phone", { body: { phoneNumber } }), (body) =>
      api.POST("/identity/users/phone/verify", { body }),
    ),

  async removePhone(api, { id, channel = "sms" }) {
    const path = { phone: id };
    const { otcToken } = await dataOf(
      api.DELETE("/identity/users/phone-numbers/{phone}", { params: { path, query: { channel } } }),
    );
    // A number that was never verified goes at once.
    if (!otcToken) return { outcome: {} };
    return byCode({ kind: channel }, otcToken, (body) =>
      api.POST("/identity/users/phone-numbers/{phone}/delete/verify", { params: { path }, body }),
    );
  },
};
