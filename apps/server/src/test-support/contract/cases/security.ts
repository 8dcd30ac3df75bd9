import { expect } from "vitest";
import { newDomain } from "../../federation/sso.ts";
import { portalOf } from "../portal-calls.ts";

const typesOf = (items) => items.map(({ type }) => type);

export const cases = {
  async "policies and restrictions raise the score"({ seedMember }) {
    const { get, post, put, patch, remove, outcome } = portalOf(await seedMember());
    const advice = async () => {
      const { recommendations, scoring } = await get("/security-center/recommendations");
      return [scoring.score, ...typesOf(recommendations)];
    };
    expect(await advice()).toEqual([
      15,
      "FORCE_MFA",
      "ENABLE_USER_LOCKOUT",
      "ENABLE_IP_RESTRICTIONS",
      "ENABLE_DOMAIN_RESTRICTIONS",
      "ENABLE_IDLE_SESSION",
      "ENABLE_FORCE_RELOGIN",
      "ENABLE_PASSWORD_HISTORY",
      "ENABLE_SESSION_CONCURRENCY",
      "CONFIGURE_SSO",
    ]);

    const on = (strategy) => [{ strategy, isActive: true }];
    for (const [method, name, change] of [
      [put, "lockout-policy", { enabled: true, maxAttempts: 8 }],
      [put, "password-history-policy", { enabled: true, historySize: 5 }],
      [put, "password", { minLength: 14 }],
      [put, "mfa-policy", { allowRememberMyDevice: false }],
      [post, "sessions", { sessionIdleTimeoutConfiguration: { isActive: true, timeout: 1800 } }],
    ]) {
      const path = `/configurations/${name}`;
      const policy = { ...(await get(path)), ...change };
      expect([await method(path, policy), await get(path)]).toEqual([policy, policy]);
    }
    expect(await outcome("PUT", "/configurations/mfa/strategies", { strategies: on("EmailCode") })).toBe(
      "400 no_factor_left",
    );
    await put("/configurations/mfa/strategies", { strategies: on("SMS") });
    expect((await get("/configurations/mfa/strategies")).strategies.filter(({ isActive }) => isActive)).toEqual(
      on("SMS"),
    );
    const ways = (strategy) => ({ mainAuthStrategies: on(strategy), secondaryAuthStrategies: [] });
    expect(await outcome("PUT", "/configurations/auth/strategies", ways("SmsCode"))).toBe("409 would_lock_you_out");
    expect(await put("/configurations/auth/strategies", ways("EmailAndPassword"))).toEqual(
      await get("/configurations/auth/strategies"),
    );

    const IP = "/restrictions/ip";
    expect(await outcome("POST", IP, { ip: "300.1.1.1" })).toBe("400 ip_invalid");
    expect(await outcome("PUT", `${IP}/config`, { isActive: true, strategy: "allow" })).toBe("409 would_shut_you_out");
    const own = await post(IP, { ip: (await post(`${IP}/test`, {})).ip, strategy: "allow", description: "My IP" });
    expect(await post(`${IP}/bulk`, { strategy: "allow", ips: [{ ip: own.ip }, { ip: "2001:db8::/32" }] })).toEqual({
      added: 1,
    });
    await put(`${IP}/config`, { isActive: true, strategy: "allow" });
    expect(await get(`${IP}/config`)).toEqual({ isActive: true, strategy: "allow" });
    const isAllowed = async (ip) => (await post(`${IP}/test`, { ip })).isAllowed;
    expect([await isAllowed("2001:db8:1::7"), await isAllowed("2001:db9::7")]).toEqual([true, false]);
    expect(await outcome("DELETE", `${IP}/${own.id}`)).toBe("409 would_shut_you_out");
    const [range] = (await get(`${IP}?_filter=db8`)).items;
    await patch(`${IP}/${range.id}`, { isActive: false });
    expect(await isAllowed("2001:db8:1::7")).toBe(false);
    await remove(`${IP}/${range.id}`);

    const DOMAINS = "/restrictions/domains";
    expect(await outcome("POST", DOMAINS, { domain: "not a domain" })).toBe("400 domain_invalid");
    const rule = await post(DOMAINS, { domain: "Blocked.example", type: "block" });
    await put(`${DOMAINS}/config`, { active: true, listType: "block" });
    expect([await get(DOMAINS), await get(`${DOMAINS}/config`)]).toMatchObject([
      [{ domain: "blocked.example" }],
      { active: true },
    ]);
    expect((await post("/team/members", { emails: ["a@blocked.example"] })).unallowed).toMatchObject([
      { errorCode: "domain_refused" },
    ]);

    expect(await advice()).toEqual([
      48,
      "FORCE_MFA",
      "ENABLE_FORCE_RELOGIN",
      "STRENGTHEN_USER_LOCKOUT",
      "CHANGE_DOMAIN_TO_ALLOWLIST",
      "ENABLE_SESSION_CONCURRENCY",
      "CONFIGURE_SSO",
    ]);
    const { insights, riskLists, members } = await get("/security-center/insights");
    expect(typesOf(insights)).toEqual([
      "PARTIAL_MFA_USAGE",
      "IMPROVE_LOCKOUT_POLICY",
      "PARTIAL_SESSION_SETTINGS",
      "IP_ALLOWLIST",
      "DOMAIN_DENYLIST",
    ]);
    expect([members, ...riskLists.map(({ count }) => count)]).toEqual([1, 1, 0, 0]);
    expect(await post("/users/passwords/reset/breached")).toEqual({ count: 0 });
    await remove(`${DOMAINS}/${rule.id}`);
  },

  async "single sign-on goes on once it is proven and tested"({ seedMember, vendors }) {
    const admin = await seedMember();
    const { get, post, put, patch, remove, outcome } = portalOf(admin);
    const [provider, ALL] = [await vendors.identityProvider(), "/sso/configurations"];
    expect((await get("/sso/saml/vendor-config")).acsUrl).toBe(`http://localhost:3000/identity/auth/saml/callback`);
    const blank = await post(ALL, { type: "okta" });
    expect(blank).toMatchObject({ name: "Okta", protocol: "saml", isComplete: false, enabled: false });
    expect(await outcome("POST", `${ALL}/${blank.id}/test`)).toBe("409 sso_incomplete");
    expect((await put(`${ALL}/${blank.id}/metadata`, { metadata: provider.metadata })).isComplete).toBe(true);
    await remove(`${ALL}/${blank.id}`);
    const oidc = await post(ALL, { type: "oidc" });
    const notSaml = await admin.request("PUT", `/identity${ALL}/${oidc.id}/metadata`, { metadata: provider.metadata });
    expect(notSaml.body.errors[0]).toMatch(/^IllegalState: samlConfiguration is not defined\./);
    await remove(`${ALL}/${oidc.id}`);

    const connection = await post(`${ALL}/metadata`, { domain: newDomain(), metadata: provider.metadata });
    const [path, [claim]] = [`${ALL}/${connection.id}`, connection.domains];
    expect(await outcome("POST", `${path}/domains`, { domain: "gmail.com" })).toBe("400 sso_domain_public");
    await remove(`${path}/domains/${(await post(`${path}/domains`, { domain: newDomain() })).id}`);
    expect(await outcome("PATCH", path, { enabled: true })).toBe("409 sso_needs_domain");
    vendors.publishRecord(claim);
    expect((await put(`${path}/domains/${claim.id}/validate`)).validated).toBe(true);
    expect(await outcome("PATCH", path, { enabled: true })).toBe("409 sso_needs_test");
    await provider.test(admin, connection);
    expect(await patch(path, { enabled: true })).toMatchObject({ enabled: true, lastTest: { passed: true } });

    const roleIds = [(await get("/roles")).find(({ key }) => key === "AgentBuilder").id];
    await put(`${path}/roles`, { roleIds });
    const mapping = await post(`${path}/groups`, { group: "builders", roleIds });
    await patch(`${path}/groups/${mapping.id}`, { group: "makers" });
    expect(await get(ALL)).toMatchObject([{ roleIds, groups: [{ group: "makers", roleIds }] }]);
    await remove(`${path}/groups/${mapping.id}`);

    await put("/sso/policy", { isRequired: true, emergencyUserId: admin.userId });
    expect(await get("/sso/policy")).toEqual({ isRequired: true, emergencyUserId: admin.userId });
    expect(await outcome("DELETE", path)).toBe("409 sso_needs_connection");
    await put("/sso/policy", { isRequired: false });
    expect(await patch(path, { domain: newDomain() })).toMatchObject({
      ssoEndpoint: "",
      publicCertificate: "",
      signRequest: false,
      enabled: false,
      validated: false,
    });
  },

  async "a directory is added, paused, given a new token and deleted"({ seedMember }) {
    const { get, post, patch, remove } = portalOf(await seedMember());
    const ALL = "/directory/configurations";
    const { id, token } = await post(ALL, { name: "Staff" });
    await patch(`${ALL}/${id}`, { enabled: false });
    expect((await post(`${ALL}/${id}/token`)).token).not.toBe(token);
    expect(await get(ALL)).toMatchObject([
      { name: "Staff", source: "other", enabled: false, scimUrl: `http://localhost:3000/identity/scim/v2` },
    ]);
    await remove(`${ALL}/${id}`);
    expect(await get(ALL)).toEqual([]);
  },
};
