import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { hash } from "@node-rs/argon2";
import { afterAll, inject } from "vitest";
import { addMember } from "../identity/memberships/add-member.ts";
import { DEFAULT_POLICIES, savePolicy } from "../identity/policies/policies.ts";
import { users } from "../identity/users/tables.ts";
import { readSettings } from "../platform/config/settings.ts";
import { tenants } from "../platform/database/tables.ts";
import { startServer } from "../start-server.ts";
import { keepDatabaseCompiled } from "./compiled-database.ts";
import { Member, PASSWORD } from "./member.ts";
import { mailsTo, textsTo } from "./outbox.ts";
import { newStorage } from "./storage.ts";

if (!process.env.TEST_DATABASE_URL) await keepDatabaseCompiled();

// A test that names no stand-in must not reach the real vendor.
export const NO_VENDORS = Object.fromEntries(
  [
    "GOOGLE_API",
    "GOOGLE_ACCOUNTS",
    "GOOGLE_OAUTH",
    "MICROSOFT_GRAPH",
    "MICROSOFT_LOGIN",
    "GITHUB",
    "GITHUB_API",
    "FACEBOOK",
    "FACEBOOK_GRAPH",
    "SLACK",
    "STRIPE",
    "OPENAI",
    "ANTHROPIC",
    "MISTRAL",
  ].map((name) => [`PARLOIR_${name}_URL`, "http://127.0.0.1:1"]),
);

/** Starts the real server in this process, for the tests of one file. Every response is checked against the specs. */
export async function startTestServer(environment = {}, { countsCalls = true } = {}) {
  const storage = await newStorage();
  const settings = readSettings({
    PARLOIR_RATE_LIMITS: "off",
    PARLOIR_LOG_LEVEL: "error",
    PARLOIR_DRAIN_SECONDS: "0",
    PARLOIR_OLLAMA_URL: "off",
    ...NO_VENDORS,
    ...storage.settings,
    ...environment,
  });
  const onVerifiedResponse = (id) => countsCalls && appendFileSync(join(inject("scratch"), "called"), `${id}\n`);
  const { platform, address: url, close } = await startServer({ ...settings, port: 0 }, { onVerifiedResponse });
  platform.events.refusesUndescribed = true;
  afterAll(async () => {
    await close();
    await storage.remove();
  });
  // A hash names its own cost, and thousands of seeded members sign in.
  const passwordHash = await hash(PASSWORD, { memoryCost: 8, timeCost: 1 });
  const withSystem = (work) => platform.database.withSystem("test", work);

  /** Seeds a signed-in member: of a new workspace, or of the one that `colleague` is in. */
  async function seedMember(role = "Admin", colleague?: Member) {
    const [userId, tenantId] = [randomUUID(), colleague?.tenantId ?? randomUUID()];
    const email = `${userId}@example.org`;
    await withSystem(async (tx) => {
      const active = { activatedAt: new Date(), emailVerifiedAt: new Date() };
      await tx.insert(users).values({ id: userId, email, name: `Test ${role}`, passwordHash, ...active });
      if (!colleague) {
        await tx.insert(tenants).values({ id: tenantId, name: "Acme", onboardedAt: new Date() });
        await platform.events.record(tx, { tenantId }, { type: "tenant.created", subjectId: tenantId });
      }
      await addMember(tx, { tenantId, userId }, role);
    });
    const member = Object.assign(new Member(url), { userId, tenantId });
    await member.signIn(email);
    return member;
  }

  const sql = (text: string, ...values) => withSystem(async (tx) => (await tx.queryAsOwner(text, values)).rows);
  const seen = new Map();
  async function next(key, list) {
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return (await list(seen.get(key)))[seen.get(key) - 1];
  }

  return {
    url,
    platform,
    withSystem,
    seedMember,
    /** The admin of a new workspace under that of `parent`, which becomes a reseller. */
    async seedSubAccount(parent: Member) {
      const admin = await seedMember();
      await sql("update tenants set is_reseller = true where id = $1", parent.tenantId);
      await sql("update tenants set parent_id = $1 where id = $2", parent.tenantId, admin.tenantId);
      return admin;
    },
    /** Replaces the member's roles with a custom one, and returns its id. */
    async setPermissions({ tenantId, userId }, permissions: string[], roleValue = 1) {
      const [{ id }] = await sql(
        "insert into roles (tenant_id, key, name, role_value, permissions) values ($1, $2, $2, $3, $4) returning id",
        ...[tenantId, randomUUID(), roleValue, permissions],
      );
      await sql("delete from membership_roles where tenant_id = $1 and user_id = $2", tenantId, userId);
      await sql("insert into membership_roles (tenant_id, user_id, role_id) values ($1, $2, $3)", tenantId, userId, id);
      return id;
    },
    visitor: () => new Member(url),
    /** Runs SQL across tenants, and returns its rows. */
    sql,
    mailsTo: (address: string, count?: number) => mailsTo(settings.dataDir, address, count),
    /** The oldest mail with such a subject, or text, that has not been given yet. */
    nextMail: (address: string, subject = /./) =>
      next(`${address} ${subject}`, (count) => mailsTo(settings.dataDir, address, count, subject)),
    nextText: (number: string) => next(number, (count) => textsTo(settings.dataDir, number, count)),
    setPolicy: ({ tenantId }, kind, change) =>
      withSystem((tx) => savePolicy(tx, tenantId, kind, { ...DEFAULT_POLICIES[kind], ...change })),
    /** Makes the workspace allow, or block, one address or range. */
    async restrictIp({ tenantId }, strategy, ip) {
      await sql("insert into ip_restrictions (tenant_id, strategy, ip) values ($1, $2, $3)", tenantId, strategy, ip);
      await this.setPolicy({ tenantId }, "ipRestrictions", { isActive: true, strategy });
    },
    join: ({ userId }, { tenantId }, role = "User") => withSystem((tx) => addMember(tx, { tenantId, userId }, role)),
    /** As if the member's sessions had begun, and last been used, that much earlier. */
    ageSessions: ({ userId }, seconds: number) =>
      sql(
        `with aged as (
          update sessions set created_at = created_at - $2::interval, auth_time = auth_time - $2::interval
          where user_id = $1 returning id
        ) update session_grants set last_active_at = last_active_at - $2::interval where session_id in (select id from aged)`,
        userId,
        `${seconds} seconds`,
      ),
  };
}
