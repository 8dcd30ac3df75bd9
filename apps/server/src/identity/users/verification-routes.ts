// A code, not a link: whoever set the account up may not own the mailbox, so the proof must come back through their session.
import { defineErrors } from "../../platform/errors/app-error.ts";
import type { Caller } from "../../platform/http/access.ts";
import type { Handlers } from "../../platform/http/handlers.ts";
import type { IdentityContext } from "../context.ts";
import { byMail, type MailText } from "../messages/send.ts";
import { CODE_MINUTES, CodeKind } from "../one-time-tokens/codes.ts";
import type { Holder } from "../one-time-tokens/one-time-tokens.ts";
import { sessionIdOf } from "../sessions/find-session.ts";
import { lockUser, userById } from "./find-user.ts";
import { proveMailbox } from "./prove-mailbox.ts";

const verifications = new CodeKind("email verification");

const verificationError = defineErrors({
  email_already_verified: {
    status: 409,
    en: "Your address is already verified.",
    fr: "Votre adresse est déjà vérifiée.",
  },
});

const VERIFICATION_MAIL: MailText = {
  subject: { en: "Verify your address with this Parloir code", fr: "Vérifiez votre adresse avec ce code Parloir" },
  body: {
    en: `Enter this code on your Parloir profile, where you asked for it. It works once, for ${CODE_MINUTES} minutes. Give it to nobody, not even a colleague or an admin: it would let them pass for you.`,
    fr: `Saisissez ce code dans votre profil Parloir, là où vous l’avez demandé. Il ne sert qu’une fois, pendant ${CODE_MINUTES} minutes. Ne le donnez à personne, pas même à un collègue ou à un administrateur : il permettrait de se faire passer pour vous.`,
  },
  footnote: {
    en: "If you did not ask for it, someone else is signed in under your address. Do not use the code: reset the password from the sign-in page, which signs them out, and tell your admin.",
    fr: "Si vous ne l’avez pas demandé, quelqu’un d’autre est connecté sous votre adresse. N’utilisez pas ce code : réinitialisez le mot de passe depuis la page de connexion, ce qui ferme ses sessions, et prévenez votre administrateur.",
  },
};

/** Lets a signed-in member prove their mailbox, and keep their credentials. */
export function emailVerificationRoutes(context: IdentityContext): Handlers {
  const { database, limits } = context;
  return {
    async startEmailVerification({ caller }) {
      const user = await database.withSystem("own account", (tx) => userById(tx, caller.userId));
      if (user.emailVerifiedAt) throw verificationError("email_already_verified");
      await limits.sendingFor(caller.userId);
      return database.withSystem("own account", (tx) => {
        const send = byMail(context, tx, caller, VERIFICATION_MAIL);
        return verifications.challenge(context, tx, { ...holderOf(caller), data: undefined, send });
      });
    },

    async verifyEmail({ caller, body: { otcToken, code } }) {
      // An impostor can ask for code after code, so wrong ones count across them all.
      const sent = await limits.guessing(caller.userId, () =>
        verifications.check(context, { token: otcToken, code, holder: holderOf(caller) }),
      );
      await database.withSystem("own account", async (tx) => {
        // In the order of a password reset, which drops this code if it comes first.
        await lockUser(tx, caller.userId);
        await verifications.spend(tx, sent);
        await proveMailbox(context, tx, caller, { isAccountHolder: true });
      });
    },
  };
}

function holderOf(caller: Caller): Holder {
  return { userId: caller.userId, scope: sessionIdOf(caller) };
}
