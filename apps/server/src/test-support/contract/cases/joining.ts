import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { otherThan } from "../../authenticator-app.ts";
import { ME, queryOf } from "../../credentials.ts";
import { PASSWORD } from "../../member.ts";

const USERS = "/identity/users";
const newAddress = () => `${randomUUID()}@example.org`;

export const cases = {
  async "a visitor signs up, and activates the account by its link or by its code"(backend) {
    await backend.seedMember();
    for (const by of ["link", "code"]) {
      const [browser, email] = [backend.visitor(), newAddress()];
      const {
        userId,
        shouldActivate,
        activationToken: token,
      } = await browser.call("POST", `${USERS}/signUp`, { email, password: PASSWORD, name: "Sam" });
      expect(shouldActivate).toBe(true);
      expect(await browser.outcome("POST", "/identity/auth/user", { email, password: PASSWORD })).toBe(
        "401 invalid_credentials",
      );
      await backend.nextMail(email);
      await browser.call("POST", `${USERS}/activate/reset`, { email });
      const { link, code } = await backend.nextMail(email);
      const { pathname, search } = new URL(link);
      expect(pathname).toBe("/account/activate");
      expect(await browser.call("GET", `${USERS}/activate/strategy${search}`)).toEqual({ shouldSetPassword: false });
      if (by === "link") await browser.call("POST", `${USERS}/activate`, queryOf(link));
      else await browser.call("POST", `${USERS}/activate/code`, { userId, token, code });
      expect(await browser.call("GET", ME)).toMatchObject({ email, verified: true, roles: [{ key: "Admin" }] });
      expect((await browser.request("POST", `${USERS}/activate`, queryOf(link))).body.errorCode).toBe(
        "activation_link_invalid",
      );
    }
  },

  async "a member who came by a copied link verifies their address, in the session that asked"(backend) {
    const [admin, member, elsewhere] = [await backend.seedMember(), backend.visitor(), backend.visitor()];
    const email = newAddress();
    const { link } = await admin.call("POST", `${USERS}/v2`, { email });
    await member.call("POST", `${USERS}/invitation/accept`, { ...queryOf(link), name: "Sam", password: PASSWORD });
    await elsewhere.signIn(email);
    const { otcToken } = await member.call("POST", `${USERS}/email/preverify`);
    const { code } = await backend.nextMail(email, /Parloir code/);
    const verify = (browser, code) => browser.outcome("POST", `${USERS}/email/verify`, { otcToken, code });
    expect(await verify(elsewhere, code)).toBe("400 code_expired");
    expect(await verify(member, otherThan(code))).toBe("400 code_invalid");
    expect(await member.call("GET", ME)).toMatchObject({ emailVerified: false });
    expect([await verify(member, code), await verify(member, code)]).toEqual(["204 ok", "400 code_expired"]);
    expect(await elsewhere.call("GET", ME)).toMatchObject({ emailVerified: true });
    expect(await member.outcome("POST", `${USERS}/email/preverify`)).toBe("409 email_already_verified");
  },

  async "a newcomer accepts an invitation by its link, or by a copied link and the mailed code"(backend) {
    const admin = await backend.seedMember();
    expect((await admin.request("POST", `${USERS}/v2`, { email: admin.email })).body.errorCode).toBe("already_member");
    for (const by of ["link", "code"]) {
      const [browser, email] = [backend.visitor(), newAddress()];
      const { codeLink } = await admin.call("POST", `${USERS}/v2`, { email });
      const { code } = await backend.nextMail(email);
      if (by === "link") await browser.call("POST", `${USERS}/invitation/reset`, { email });
      const link = new URL(by === "link" ? (await backend.nextMail(email)).link : codeLink);
      expect(link.pathname).toBe(by === "link" ? "/account/invitation/accept" : "/account/invitation/code");
      const details = await browser.call("GET", `${USERS}/invitation/strategy${link.search}`);
      expect(details).toMatchObject({
        email,
        tenantName: "Acme",
        needsSignIn: false,
        shouldSetPassword: true,
        needsCode: by === "code",
      });
      const accept = async (body) =>
        (
          await browser.request("POST", `${USERS}/invitation/accept${by === "code" ? "/code" : ""}`, {
            ...queryOf(link),
            ...body,
          })
        ).body.errorCode;
      const right = { password: PASSWORD, ...(by === "code" && { code }) };
      expect(await accept(by === "code" ? { ...right, code: otherThan(code) } : {})).toBe(
        by === "code" ? "code_invalid" : "password_required",
      );
      expect([await accept(right), await accept(right)]).toEqual([
        undefined,
        by === "code" ? "code_expired" : "invitation_invalid",
      ]);
      expect(await browser.call("GET", ME)).toMatchObject({
        email,
        tenantId: admin.tenantId,
        roles: [{ key: "User" }],
      });
    }
  },
};
