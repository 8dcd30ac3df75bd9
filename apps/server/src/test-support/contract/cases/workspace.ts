import { expect } from "vitest";
import { portalOf } from "../portal-calls.ts";

const PIXEL =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

export const cases = {
  async "settings are saved, audited and exported, and the workspace is deleted"({ seedMember, visitor }) {
    const admin = await seedMember();
    const { get, post, put, remove, outcome } = portalOf(admin);
    const alias = admin.tenantId;
    expect(await outcome("PUT", "/account-settings", { name: "Acme" })).toBe("400 no_changes");
    expect(await outcome("PUT", "/account-settings", { alias: "-a" })).toBe("400 alias_invalid");
    expect(await outcome("PUT", "/account-settings", { timezone: "Mars/Olympus" })).toBe("400 invalid_request");
    await put("/account-settings", { name: "Initech", timezone: "Europe/Paris", currency: "eur", alias });
    expect(await get("/account-settings")).toMatchObject({
      name: "Initech",
      currency: "EUR",
      logo: null,
      loginUrl: expect.stringContaining(alias),
    });
    expect((await portalOf(visitor()).get(`/account-settings/public?alias=${alias}`)).name).toBe("Initech");
    const pictureUrl = await put("/users/v2/me/image", { image: PIXEL });
    expect(await get("/users/v2/me")).toMatchObject({
      profilePictureUrl: pictureUrl,
      formats: { timezone: "Europe/Paris" },
    });
    const tooDeep = `${"[".repeat(4900)}${"]".repeat(4900)}`;
    await put("/users/v2/me", { metadata: `{"jobTitle":"Chef","desk":{"floor":3},"deep":${tooDeep}}` });
    expect(await outcome("PUT", "/users/v2/me", { metadata: "{" })).toBe("400 invalid_request");
    expect((await get("/users/v2/me")).customData).toEqual({ desk: { floor: 3 } });
    await remove("/users/v2/me/image");
    expect((await get("/users/v2/me")).profilePictureUrl).toBeNull();
    expect(await get("/metadata/admin-box")).toEqual({ navigation: {} });
    expect(await get("/entitlements/v2")).toEqual({ features: {}, permissions: ["fe.*"], withheldPermissions: [] });
    expect(await get("/usage?days=7")).toMatchObject({
      timezone: "Europe/Paris",
      days: { length: 7 },
      totals: { answers: 0 },
      holdings: { members: 1 },
    });

    await post("/groups", { name: "Sales" });
    await post("/roles", { name: "=Desk" });
    expect(await get("/audits?action=group")).toMatchObject({
      total: 1,
      data: [{ email: admin.email, description: "Created the group “Sales”", severity: "Info" }],
    });
    expect(await get("/audits/actions")).toContainEqual({ action: "role.updated", severity: "Critical" });
    const stats = await get("/audits/stats");
    expect([stats.days.length, stats.days.some(({ Attention }) => Attention > 0)]).toEqual([30, true]);
    const properties = [{ name: "action", displayName: "=What" }, { name: "description" }];
    expect(await post("/audits/export/csv?action=role", { properties })).toBe(
      "'=What,Description\r\nrole.created,Created the role “=Desk”\r\n",
    );

    expect(await outcome("DELETE", "/tenants/current", { name: "Acme" })).toBe("400 name_mismatch");
    await remove("/tenants/current", { name: "Initech" });
    expect(await outcome("GET", "/users/v2/me")).toBe("401 unauthenticated");
  },

  async "retention is set, and a member takes their data and leaves"({ seedMember }) {
    const admin = await seedMember();
    const member = await seedMember("User", admin);
    const [{ get, put, outcome }, own] = [portalOf(admin), portalOf(member)];
    const RETENTION = "/account-settings/retention";
    expect(await get(RETENTION)).toEqual({ conversationDays: null, auditLogDays: null, appliesFrom: null });
    const { appliesFrom } = await put(RETENTION, { conversationDays: 30, auditLogDays: null });
    expect(Math.round((Date.parse(appliesFrom) - Date.now()) / 3_600_000)).toBe(24);

    expect(await own.post("/users/me/data/export")).toMatch(/^PK/);
    expect(await own.remove("/users/me/data/conversations")).toEqual({ count: 0 });
    expect(await outcome("DELETE", "/users/me/data", { email: admin.email })).toBe("409 last_admin");
    expect(await own.remove("/users/me/data", { email: member.email })).toEqual({ isAccountDeleted: true });
    expect((await get("/team/members")).totalItems).toBe(1);
  },

  async "a report is read, downloaded, sent and scheduled"({ seedMember }) {
    const admin = await seedMember();
    const { get, post, outcome } = portalOf(admin);
    const preview = (days, more = "") =>
      `/reports/preview-report?templateId=security&dataFilters=${btoa(JSON.stringify({ days }))}${more}`;
    expect((await get("/reports/tenant-reports")).map(({ name }) => name)).toEqual([
      "Usage",
      "Answer quality",
      "Security",
    ]);
    const { title, sections } = await get(preview(7));
    expect([title, sections[0].figures[0], sections[1].charts[0].labels.length]).toEqual([
      "Security report",
      { label: "Security score", value: "15 / 100" },
      7,
    ]);
    expect(await outcome("GET", preview(0))).toBe("400 report_filters_invalid");
    expect(await get(preview(7, "&responseType=html"))).toContain("Security score");
    const SEND = "/reports/tenant-reports";
    expect(await outcome("POST", SEND, { templateId: "usage", recipients: ["outsider@example.org"] })).toBe(
      "400 report_recipient_refused",
    );
    await post(SEND, { templateId: "usage", format: "html" });

    await post("/reports/usage/tenant-reports", { frequency: "weekly", weekday: 3, hour: 6 });
    const { schedule } = await get("/reports/usage/tenant-reports");
    const next = new Date(schedule.nextRunAt);
    expect([schedule.recipients, next.getUTCDay(), next.getUTCHours()]).toEqual([[admin.email], 3, 6]);
    expect((await post("/reports/usage/tenant-reports", { frequency: "never" })).schedule).toBeNull();
  },

  async "a notification is pinned and read"({ seedMember, vendors }) {
    const admin = await seedMember();
    const member = await seedMember("User", admin);
    const { get, post, put } = portalOf(member);
    await vendors.notify(admin, member);
    const notificationId = (await get("/notifications")).items[0].id;
    await put("/notifications/pin", { notificationId });
    await post("/notifications/status/mark-all-read");
    expect(await get("/notifications")).toMatchObject({ total: 1, unread: 0, items: [{ pinned: true }] });
    await put("/notifications/status", { notificationId, status: "unread" });
    expect((await get("/notifications")).unread).toBe(1);
  },
};
