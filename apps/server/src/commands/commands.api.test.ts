// The first instance is always embedded. With `TEST_DATABASE_URL`, the one that it moves to is on PostgreSQL.
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { startModelVendors } from "../assistant/models/test-support/model-vendors.ts";
import { readContent, readHeader, writeBackupFile } from "../platform/backups/backup-file.ts";
import { applyMigrations, countApplied, knownMigrations } from "../platform/database/migrations.ts";
import { authenticatorApp } from "../test-support/authenticator-app.ts";
import { queryOf } from "../test-support/credentials.ts";
import { contentOf, newInstance } from "../test-support/instance.ts";
import { Member, textOf } from "../test-support/member.ts";
import { mailsTo } from "../test-support/outbox.ts";
import { OWNER, RELEASED_SECRET, releasedDataSets, signInOwner } from "../test-support/released/data-set.ts";
import { freePort, spawnServer } from "../test-support/server-process.ts";
import { accountCommand } from "./account.ts";
import { backupCommand } from "./backup.ts";
import { restoreCommand } from "./restore.ts";

const vendors = await startModelVendors();
const environment = { PARLOIR_SECRET: RELEASED_SECRET, ...vendors.env, PARLOIR_OLLAMA_URL: "off" };
const NEW_URL = "https://parloir.example.org";
const first = await newInstance({ ...environment, PARLOIR_BACKUPS_KEPT: "2" }, { isEmbedded: true });
const second = await newInstance({ ...environment, PARLOIR_PUBLIC_URL: NEW_URL });
afterAll(() => Promise.all([first.remove(), second.remove(), vendors.close()]));

const released = releasedDataSets().at(-1);
const app = authenticatorApp(released.authenticatorSecret);
const folder = mkdtempSync(join(inject("scratch"), "backups-"));
const backup = join(folder, "sauvegarde d’été.backup");

await restoreCommand(first.settings, released.backup);
const { address, platform } = await first.start();
await mailsTo(first.settings.dataDir, "queued@example.org");
// So that neither the sweep nor the daily backup has anything to do if its minute comes during a test.
await platform.jobs.runNow("identity.sweep");
await first.sql("update tenants set created_at = now()");

function fileOf(name: string, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A well-formed backup that differs from the real one. */
async function altered(name: string, header, change = (entry) => entry) {
  async function* content() {
    for await (const entry of readContent(released.backup))
      yield change(typeof entry === "string" ? JSON.parse(entry) : entry);
  }
  await writeBackupFile(join(folder, name), { ...(await readHeader(released.backup)), ...header }, content());
  return join(folder, name);
}

describe("a restore changes nothing if", () => {
  const whole = readFileSync(released.backup);
  const text = gunzipSync(whole).toString();
  const flipped = Buffer.from(whole);
  flipped[whole.length >> 1] ^= 1;

  test.each([
    ["is missing", () => join(folder, "none"), /There is no file .*none\./],
    ["is a folder", () => folder, /cannot be read: EISDIR/],
    ["is empty", () => fileOf("empty", ""), /is not a Parloir backup/],
    ["is text", () => fileOf("dump.sql", "select 1;\n"), /is not a Parloir backup/],
    ["is another archive", () => fileOf("dump.gz", gzipSync("select 1;")), /is not a Parloir backup/],
    ["lacks its last byte", () => fileOf("short", whole.subarray(0, -1)), /cut short or damaged/],
    ["has a wrong bit", () => fileOf("flipped", flipped), /cut short or damaged/],
    ["lacks its last line", () => fileOf("unsigned", gzipSync(text.replace(/.*\n$/, ""))), /cut short or damaged/],
    ["was edited", () => fileOf("edited", gzipSync(text.replace("27 days", "28 days"))), /cut short or damaged/],
    ["has a later format", () => altered("format", { version: 2 }), /newer Parloir/],
    ["has a later schema", () => altered("schema", { migrations: knownMigrations().length + 1 }), /newer Parloir/],
  ])("the file %s", async (_, file, message) => {
    const dataDir = join(folder, "untouched");
    await expect(restoreCommand({ ...first.settings, dataDir }, await file())).rejects.toThrow(message);
    expect(existsSync(dataDir)).toBe(false);
  });

  test("the secret is missing or wrong", async () => {
    const dataDir = mkdtempSync(join(folder, "data-"));
    const restoreWith = (secret) => restoreCommand({ ...first.settings, dataDir, secret }, released.backup);
    await expect(restoreWith(undefined)).rejects.toThrow(/needs its secret\. Set PARLOIR_SECRET/);
    await expect(restoreWith("another-long-secret")).rejects.toThrow(/^PARLOIR_SECRET is not the secret/);
    writeFileSync(join(dataDir, "secret"), "made-by-a-first-start\n");
    await expect(restoreWith(undefined)).rejects.toThrow(/secret is not the secret that this backup was made with/);
    expect(readdirSync(dataDir)).toEqual(["secret"]);
  });

  test("it fails at the last step", async () => {
    const hasOwner = (entry) => Array.isArray(entry) && entry.some((row) => row[1] === OWNER);
    const orphans = await altered("orphans", {}, (entry) => (hasOwner(entry) ? [] : entry));
    await expect(restoreCommand(second.settings, orphans)).rejects.toThrow(/^Nothing was restored: .*foreign key/);
    const left = "select tablename from pg_tables where schemaname in ('public', 'pgboss', 'drizzle')";
    expect(await second.sql(left)).toEqual([]);
  });
});

test("a backup replaces no other file, and makes no instance in a wrong folder", async () => {
  const notes = fileOf("notes.txt", "Mine");
  await expect(backupCommand(first.settings, notes)).rejects.toThrow(/exists and is not a backup/);
  expect(readFileSync(notes, "utf8")).toBe("Mine");
  await expect(backupCommand(first.settings, folder)).rejects.toThrow(/is not a file/);
  await expect(backupCommand(first.settings, join(folder, "no/such"))).rejects.toThrow(/must be a folder/);
  const elsewhere = { ...first.settings, dataDir: join(folder, "elsewhere") };
  await expect(backupCommand(elsewhere, backup)).rejects.toThrow(/There is no database in/);
  await expect(accountCommand(elsewhere, "reset-mfa", OWNER)).rejects.toThrow(/There is no database in/);
  expect(existsSync(elsewhere.dataDir)).toBe(false);
});

describe("a running embedded instance moves", () => {
  let moved: string;

  test("whole, and a member signs in with TOTP and uses a stored connection", async () => {
    await signInOwner(address, app);
    // More rows and bytes than a line holds, and values that a careless format would change.
    await first.sql(
      `with file as (insert into files (id, tenant_id, kept_at) select gen_random_uuid(), id, now() from tenants where name = 'Acme' returning *),
      pieces as (insert into file_pieces select id, n, tenant_id, $1 from file, generate_series(0, 2) n)
      insert into domain_events (tenant_id, type, actor_name, user_agent, data, created_at)
      select tenant_id, 'survey.answered', '', $2, '{"n": 12345678901234567890.10, "none": null}', '2026-03-29 02:30:00.123456+02'
      from file, generate_series(1, 2100)`,
      ...[randomBytes(600_000), 'NULL\\N "é"\r\n\u2028🔑'],
    );
    const before = await first.withQueries(contentOf);
    const [{ last }] = await first.sql("select max(id)::int as last from domain_events");

    const output = /^Backed up to .*été\.backup \(\d\.\d MB\)\.\n.*Keep a copy of PARLOIR_SECRET/;
    expect(await first.parloir("backup", backup)).toEqual({ code: 0, output: expect.stringMatching(output) });
    expect(statSync(backup).mode & 0o777).toBe(0o600);
    expect(readdirSync(join(first.settings.dataDir, "copies"))).toEqual([]);

    // A first start, to try the settings.
    await second.start();
    await expect(restoreCommand(second.settings, backup)).rejects.toThrow(/(is running|is in use).* Stop it/);
    await second.stop();
    const told = await restoreCommand(second.settings, backup);
    expect(told).toContain(`was at http://localhost:3000, and is now at ${NEW_URL}`);
    expect(told.match(/^- .* \(\d+\)/gm)).toEqual([
      "- Passkeys (1)",
      "- Single sign-on connections (1)",
      "- SCIM directories (1)",
      "- Integrations (1)",
    ]);
    await expect(restoreCommand(second.settings, backup)).rejects.toThrow(/already holds accounts/);

    moved = (await second.start()).address;
    const { instance_values: _, ...same } = before;
    expect(await second.withQueries(contentOf)).toMatchObject(same);
    const owner = await signInOwner(moved, app);
    vendors.willReply({ text: "Still 27 [1]." });
    expect(textOf(await (await owner.openChat({ uuid: released.agent })).ask("How much leave?"))).toBe("Still 27 [1].");
    expect(vendors.lastChat().headers.authorization).toBe(`Bearer ${vendors.key}`);
    expect(await second.sql("select type from domain_events where id > $1 order by id limit 1", last)).toEqual([
      { type: "session.started" },
    ]);
  });

  test("and there the operator lets back in a member who lost their phone and their password", async () => {
    // As if the server published its metrics, on a port that is therefore taken.
    const settings = { ...second.settings, metrics: { host: "127.0.0.1", port: Number(new URL(moved).port) } };
    const reset = (name, email = " Owner@Example.org") => accountCommand(settings, name, email);
    await expect(reset("reset-mfa", "invited@example.org")).rejects.toThrow(/has not joined any workspace/);
    expect(await second.parloir("reset-password", "nobody@example.org")).toEqual({
      code: 1,
      output: 'No account has the address "nobody@example.org".\n',
    });

    expect(await reset("reset-mfa")).toMatch(/^The second factors .* are removed/);
    expect(await second.sql("select from sessions")).toEqual([]);
    const owner = new Member(moved);
    await owner.signIn(OWNER);
    expect(await reset("reset-mfa")).toMatch(/has no second factor/);
    expect(await owner.outcome("GET", "/identity/users/v2/me")).toBe("200 ok");

    const [link] = (await reset("reset-password")).match(/https:\S+/);
    expect(link).toContain(`${NEW_URL}/account/reset-password?`);
    expect(await owner.outcome("GET", "/identity/users/v2/me")).toMatch(/^401/);
    await expect(owner.signIn(OWNER)).rejects.toThrow(/401/);
    const password = "nine-blue-herons-wait";
    await owner.call("POST", "/identity/users/passwords/reset/verify", { ...queryOf(link), password });
    await owner.signIn(OWNER, password);

    const log = JSON.stringify(await owner.call("GET", "/identity/audits?count=100"));
    expect(log).toContain(`The operator removed the second factors of ${OWNER}`);
    expect(log).toContain(`The operator reset the password of ${OWNER}`);
    await mailsTo(second.settings.dataDir, OWNER, 2, /password was reset|factors were removed/);
  });

  test.runIf(second.settings.databaseUrl)("and back", async () => {
    const third = await newInstance(environment, { isEmbedded: true });
    const sameFolder = { ...second.settings, dataDir: third.settings.dataDir };
    await accountCommand(sameFolder, "reset-mfa", OWNER);
    const mark = join(sameFolder.dataDir, "uses-postgresql");
    expect(readFileSync(mark, "utf8")).not.toContain("postgres://");
    await backupCommand(second.settings, backup);
    await restoreCommand(third.settings, backup);
    expect(existsSync(mark)).toBe(false);
    const { token_usage: _, ...content } = await second.withQueries(contentOf);
    expect(await third.withQueries(contentOf)).toMatchObject(content);

    // It moves again, and the setting is forgotten.
    const fourth = await newInstance({ ...environment, PARLOIR_DATA_DIR: sameFolder.dataDir });
    onTestFinished(() => fourth.remove());
    await restoreCommand(fourth.settings, backup);
    const warning =
      /DATABASE_URL is not set, but .* has been used with it\..* Set DATABASE_URL again or.* delete .*uses-postgresql/;
    const server = spawnServer({ ...environment, PARLOIR_DATA_DIR: sameFolder.dataDir, PORT: `${await freePort()}` });
    onTestFinished(() => server.stop());
    expect([await server.ready, server.output]).toEqual([true, expect.stringMatching(warning)]);
    expect(await third.parloir("reset-mfa", OWNER)).toEqual({ code: 0, output: expect.stringMatching(warning) });
  });
});

test("the embedded database is backed up once a day, and the oldest backups go", async () => {
  const backups = join(first.settings.dataDir, "backups");
  mkdirSync(backups);
  const older = ["before-migration-0003.backup", "daily-2020-01-01.backup", "daily-2020-01-02.backup", "mine.backup"];
  for (const name of [...older, "daily-2020-01-03.backup.1.partial"]) writeFileSync(join(backups, name), "");
  await first.sql("update tenants set created_at = now() - interval '2 hours'");
  // Each write adds a row to two tables, so a mix of moments would show.
  let [isDone, writes] = [false, 0];
  const backingUp = platform.jobs.runNow("database.backup").finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await first.sql(
      `with a as (insert into features values ($1, '', '{}', '[]', false)) insert into instance_values values ($1, '0')`,
      `written-meanwhile-${writes++}`,
    );
    await sleep(20);
  }
  await backingUp;

  const [, , today] = readdirSync(backups);
  expect(readdirSync(backups)).toEqual([older[0], older[2], today, older[3]]);
  const written = readFileSync(join(backups, today));
  const text = gunzipSync(written).toString();
  expect(text).toContain("Paid leave is 27 days.");
  const seen = text.match(/written-meanwhile-\d+/g);
  const upToOneMoment = Array.from({ length: seen.length / 2 }, (_, at) => `written-meanwhile-${at}`);
  expect(seen.sort()).toEqual([...upToOneMoment, ...upToOneMoment].sort());
  expect(upToOneMoment.length).toBeLessThan(writes);
  await platform.jobs.runNow("database.backup");
  expect(readFileSync(join(backups, today)).equals(written)).toBe(true);
});

test("an old database is backed up before its migration, that backup restores, and a newer database is refused", async () => {
  const [old, target] = [await newInstance(environment, { isEmbedded: true }), await newInstance(environment)];
  onTestFinished(() => target.remove());
  await old.withQueries(async (client) => {
    await applyMigrations(client, knownMigrations().slice(0, 1));
    await client.query(`insert into tenants (name) values ('Acme'); insert into users (email, name) values ('${OWNER}', 'Owner');
      insert into memberships (tenant_id, user_id, accepted_at) select t.id, u.id, now() from tenants t, users u`);
  });
  // It opens the database as the server does.
  expect(await accountCommand(old.settings, "reset-mfa", OWNER)).toMatch(/has no second factor/);

  const kept = join(old.settings.dataDir, "backups/before-migration-0001.backup");
  expect(await restoreCommand(target.settings, kept)).toMatch(/does not say where the instance was/);
  await target.withQueries(async (client) => {
    expect(await countApplied(client)).toBe(knownMigrations().length);
    // Only the second migration's own step sets it.
    expect((await client.query("select is_vouched_for from memberships")).rows).toEqual([{ is_vouched_for: true }]);
    await client.query("insert into drizzle.__drizzle_migrations (hash, created_at) values ('', 9e15)");
  });
  await expect(target.start()).rejects.toThrow(/written by a newer Parloir, and has not been changed/);
});

test.runIf(process.env.TEST_DATABASE_URL)("a database that holds another program's tables is refused", async () => {
  const taken = await newInstance(environment);
  onTestFinished(() => taken.remove());
  await taken.withQueries((client) => client.query("create table users (id int)"));
  await expect(taken.start()).rejects.toThrow(/"users" already exists\. Parloir needs a database of its own\./);
});
