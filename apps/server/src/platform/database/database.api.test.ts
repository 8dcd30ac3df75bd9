import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { startTestServer } from "../../test-support/test-server.ts";
import { isProcessAlive } from "../cluster/presence.ts";
import { sweepAbandonedFiles } from "../files/stored-files.ts";
import { IdleTransactionError } from "./busy-connection.ts";
import { vacuum } from "./embedded/vacuum.ts";
import { contains } from "./text-matching.ts";

const server = await startTestServer();
const { database } = server.platform;
const [ours, theirs] = [await server.seedMember(), await server.seedMember()];
for (const member of [ours, theirs]) {
  await (await member.openChat(await member.createAgent({ "leave.md": "Paid leave is 27 days." }))).ask("Leave?");
}

const asOurs = (text) => database.withTenant(ours.tenantId, async (tx) => (await tx.execute(sql.raw(text))).rows);
const because = (pattern) => ({ cause: { message: expect.stringMatching(pattern) } });

const CLOSED_TO_TENANTS = {
  instance_values: "belongs to the instance",
  rate_limits: "counts clients before any tenant is known",
  alert_counts: "some limits span tenants",
  features: "belongs to the instance",
  signing_keys: "belongs to the instance",
  oauth_grants: "goes with a session, and is read before any tenant is known",
  oauth_tokens: "goes with a grant",
  saml_keys: "the instance has one",
  sessions: "a session spans tenants; its grants have a policy",
  one_time_tokens: "read before any tenant is known",
  sign_in_failures: "counted before any tenant is known",
  former_passwords: "belongs to the user",
  mfa_devices: "belongs to the user",
  passkeys: "belongs to the user",
  social_accounts: "belongs to the user",
  social_providers: "belongs to the instance",
  phones: "belongs to the user",
  user_pictures: "belongs to the user",
};

test.skipIf(process.env.TEST_DATABASE_URL)(
  "a long statement is prepared, and one with a great many values is not",
  async () => {
    const long = sql`select ${1}::int as long_one ${sql.raw(" ".repeat(5000))}`;
    const bulk = sql`select 1 as bulk_one where 1 in ${Array.from({ length: 101 }, (_, at) => at)}`;
    const { rows } = await database.withSystem("test", async (tx) => {
      for (const statement of [long, bulk]) await tx.execute(statement);
      return tx.execute(sql`select substring(statement from '(long|bulk)_one') as kind from pg_prepared_statements`);
    });
    expect(rows.flatMap(({ kind }) => kind ?? [])).toEqual(["long"]);
  },
);

test("every table has a policy, or a reason, in which case a tenant cannot read it at all", async () => {
  const open = await server.sql(`select relname from pg_class c
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p')
      and not (relrowsecurity and exists (select from pg_policy where polrelid = c.oid))`);
  expect(open.map(({ relname }) => relname).sort()).toEqual(Object.keys(CLOSED_TO_TENANTS).sort());
  for (const table of [...Object.keys(CLOSED_TO_TENANTS), "pgboss.job"]) {
    await expect(asOurs(`select from ${table}`)).rejects.toMatchObject(because(/permission denied/));
  }
});

test("a query with no filter sees no row of another tenant", async () => {
  const tables = await server.sql(
    "select table_name from information_schema.columns where table_schema = 'public' and column_name = 'tenant_id'",
  );
  const seen = new Set();
  for (const { table_name: table } of tables.filter((each) => !(each.table_name in CLOSED_TO_TENANTS))) {
    for (const row of await asOurs(`select tenant_id from ${table} where tenant_id is not null`))
      seen.add(row.tenant_id);
  }
  expect([...seen]).toEqual([ours.tenantId]);
  expect(await asOurs("select id from users")).toEqual([{ id: ours.userId }]);
  expect(await asOurs("select id from tenants")).toEqual([{ id: ours.tenantId }]);
});

test("a tenant cannot write another's rows, a user, or a built-in role", async () => {
  const insert = `insert into resources (tenant_id, kind) values ('${theirs.tenantId}', 'agent')`;
  await expect(asOurs(insert)).rejects.toMatchObject(because(/row-level security/));
  expect(await asOurs("update users set name = 'x' returning id")).toEqual([]);
  expect(await asOurs("delete from roles returning id")).toEqual([]);
});

test.each([
  ["anything but a query", () => sleep(20)],
  ["another transaction", () => asOurs("select 1")],
])("a transaction that waits for %s fails and is rolled back", async (_, wait) => {
  let isCommitted = false;
  const work = database.withTenant(ours.tenantId, async (tx) => {
    tx.afterCommit(() => {
      isCommitted = true;
    });
    await tx.execute(sql`update tenants set name = 'Changed'`);
    await wait();
  });
  await expect(work).rejects.toBeInstanceOf(IdleTransactionError);
  expect(await asOurs("select name from tenants")).toEqual([{ name: "Acme" }]);
  expect(isCommitted).toBe(false);
});

test("a statement that fails leaves the connection in step for the next ones", async () => {
  const divide = (by) =>
    database.withTenant(ours.tenantId, async (tx) => (await tx.execute(sql`select 12 / ${by}::int as n`)).rows[0].n);
  const outcomes = await Promise.allSettled([0, 4, 0, 0, 6, 3].map(divide));
  expect(outcomes.map(({ value }) => value)).toEqual([undefined, 3, undefined, undefined, 2, 4]);
});

test("after a failure outside a transaction, which replaces the connection, this process is still seen as alive", async () => {
  const run = (query) => database.withSystemStatement("test", (queries) => queries.execute(query));
  const isAlive = async (id) => (await run(sql`select ${isProcessAlive(sql`${id}::int`)} as alive`)).rows[0].alive;
  expect(await isAlive(server.platform.processId)).toBe(true);
  await expect(run(sql`select 1 / ${0}::int`)).rejects.toMatchObject(because(/division by zero/));
  expect([await isAlive(server.platform.processId), await isAlive(0)]).toEqual([true, false]);
  expect(await ours.outcome("GET", "/v1/agentic/agents")).toBe("200 ok");
});

test("maintenance sweeps what an interrupted upload left, and nothing else, and vacuums every table", async () => {
  await server.sql("insert into files (id, tenant_id) values (gen_random_uuid(), $1)", ours.tenantId);
  const countFiles = async () => (await asOurs("select from files")).length;
  await sweepAbandonedFiles(database);
  expect(await countFiles()).toBe(2);
  await server.sql("update files set created_at = now() - interval '2 days'");
  await sweepAbandonedFiles(database);
  expect(await countFiles()).toBe(1);

  await database.withSystemStatement("test", (queries) => vacuum(queries.$client));
  const neverAnalysed =
    "select relname from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r' and reltuples < 0";
  expect(await server.sql(neverAnalysed)).toEqual([]);
});

test("a job exists only if its transaction commits", async () => {
  const mailTo = (to) => ({
    to,
    language: "en",
    subject: "<b>x</b>",
    paragraphs: ["<b>x</b>"],
    action: { label: "Go", url: "http://localhost/?secret" },
    footnote: "",
  });
  const abandoned = database.withTenant(ours.tenantId, async (tx) => {
    await server.platform.sendMail(tx, mailTo("never@example.org"));
    throw new Error("abandoned");
  });
  await expect(abandoned).rejects.toThrow("abandoned");
  await database.withTenant(ours.tenantId, (tx) => server.platform.sendMail(tx, mailTo("once@example.org")));

  const [mail] = await server.mailsTo("once@example.org");
  expect(mail.html).toContain("&lt;b&gt;x&lt;/b&gt;");
  expect(mail.html).not.toContain("<b>");
  const jobs = await server.sql("select data from pgboss.job where name = 'mail.send'");
  expect(jobs).toMatchObject([{ data: { tenantId: ours.tenantId } }]);
  expect(JSON.stringify(jobs)).not.toContain("secret");
});

test("changes are recorded as events, under their author", async () => {
  const events = await asOurs("select type, actor_id from domain_events where actor_id is not null order by id");
  expect(events).toEqual(
    [
      "session.started",
      "source.created",
      "source.documents_uploaded",
      "agent.created",
      "conversation.created",
      "conversation.answered",
    ].map((type) => ({ type, actor_id: ours.userId })),
  );
});

describe("work that shares transactions", () => {
  const many = (make) => Array.from({ length: 12 }, (_, at) => make(at));
  const where = async (tx) =>
    (await tx.execute(sql`select txid_current()::text as id, current_setting('parloir.tenant_id') as tenant`)).rows[0];
  const countOf = (rows) => new Set(rows.map(({ id }) => id)).size;

  test("shares them within its tenant only, and never on one subject", async () => {
    const tenants = many((at) => (at % 2 ? ours : theirs).tenantId);
    const mixed = await Promise.all(tenants.map((tenantId) => database.withTenantShared(tenantId, where)));
    expect(mixed.map(({ tenant }) => tenant)).toEqual(tenants);
    expect(countOf(mixed)).toBeLessThan(12);
    const onOne = many((at) => database.withTenantShared(ours.tenantId, where, at % 2 ? "ab" : "AB"));
    expect(countOf(await Promise.all(onOne))).toBe(12);
  });

  test("fails alone, and what the others write is kept once", async () => {
    const committed = [];
    const write = (at) => async (tx) => {
      await tx.execute(sql`insert into groups (name) values (${`shared ${at}`})`);
      tx.afterCommit(() => committed.push(at));
      if (at === 7) throw new Error("Refused");
      if (at === 9) await tx.execute(sql`select 1 / 0`);
    };
    const results = await Promise.allSettled(many((at) => database.withTenantShared(ours.tenantId, write(at))));
    const kept = [0, 1, 2, 3, 4, 5, 6, 8, 10, 11];
    expect(results.flatMap(({ status }, at) => (status === "fulfilled" ? at : []))).toEqual(kept);
    expect(committed.sort((a, b) => a - b)).toEqual(kept);
    const rows = await asOurs("select substr(name, 8)::int as at from groups where name like 'shared %' order by 1");
    expect(rows.map(({ at }) => at)).toEqual(kept);
  });
});

test.each([
  ["Congés payés", "CONGES", true],
  ["ÉLODIE", "élodie", true],
  ["Conge\u0301s", "congés", true],
  ["Nguyễn", "nguyen", true],
  ["Ἀθήνα Αθήνα", "ΑΘΗΝΑ", true],
  ["cœur d’équipe", "coeur d'equipe", true],
  ["(RH) 50% a\\b", "(rh) 50% a\\", true],
  ["会议", "议", true],
  ["abc", "a.c", false],
  ["abc", "a_c", false],
  ["ae".repeat(300), "aé".repeat(250), true],
])("whether %.30s contains %.30s is %s", async (text, typed, expected) => {
  const { rows } = await server.withSystem((tx) =>
    tx.execute(sql`select ${contains(sql`${text}::text`, typed)} as has`),
  );
  expect(rows).toEqual([{ has: expected }]);
});
