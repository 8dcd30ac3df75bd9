import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Member, PASSWORD } from "../../apps/server/src/test-support/member.ts";
import { mailsTo } from "../../apps/server/src/test-support/outbox.ts";
import { startScriptedModel } from "../../apps/server/src/test-support/scripted-model.ts";
import { newDatabase } from "../../apps/server/src/test-support/server-database.ts";
import { freePort, spawnServer, startServerHost } from "../../apps/server/src/test-support/server-process.ts";

export { gate, tokensOf } from "../../apps/server/src/test-support/scripted-model.ts";
export { expect, Member, PASSWORD };

/** For `test.use`: animations and the typewriter, as most members have them. */
export const WITH_MOTION = { contextOptions: { reducedMotion: "no-preference" } };

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs the built server on a new data folder, in `host` or else in a process of its own, which a test can stop. */
export async function startServer(settings, { host = undefined, isEmbedded = false } = {}) {
  const { E2E_TEMPLATES, E2E_TEMPLATE_DATABASE } = globalThis.process.env;
  const database = E2E_TEMPLATE_DATABASE && !isEmbedded ? await newDatabase(E2E_TEMPLATE_DATABASE) : undefined;
  const dataDir = mkdtempSync(join(tmpdir(), "parloir-e2e-"));
  cpSync(join(E2E_TEMPLATES, database ? "postgres" : "embedded"), dataDir, { recursive: true });
  const port = await freePort();
  const all = { PORT: `${port}`, PARLOIR_DATA_DIR: dataDir, ...database?.settings, ...settings };
  let process: ReturnType<typeof spawnServer>;
  async function start() {
    process = spawnServer(all);
    if (!(await process.ready)) throw new Error(process.output);
  }
  await (host ? host.run(all) : start());
  return {
    url: `http://localhost:${port}`,
    dataDir,
    start,
    stop: (signal) => process.stop(signal),
    mailsTo: (address, count) => mailsTo(dataDir, address, count),
    async discard() {
      await (host ? host.run() : process.stop());
      rmSync(dataDir, { recursive: true, force: true });
      await database?.remove();
    },
  };
}

/** Each test gets the built server on a new data folder, and fails if its page breaks the CSP or throws. */
export const test = base.extend({
  /** More settings for the server: `test.use({ settings: { … } })`. A blank value unsets one. */
  settings: [{}, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  model: async ({}, use) => {
    const model = await startScriptedModel();
    await use(model);
    model.close();
  },

  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await startServerHost();
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],

  /** A test that stops it has the tag `@restarts`. That, or `@embedded`, keeps it on the embedded database. */
  server: async ({ model, settings, host }, use, { tags }) => {
    const restarts = tags.includes("@restarts");
    const where = { host: restarts ? undefined : host, isEmbedded: restarts || tags.includes("@embedded") };
    const server = await startServer({ ...model.env, ...settings }, where);
    await use(server);
    await server.discard();
  },

  baseURL: ({ server }, use) => use(server.url),

  /** Whether a sign-in may end by offering a passkey. By default the browser is one that has said "never". */
  offersPasskey: [false, { option: true }],

  context: async ({ context, offersPasskey }, use) => {
    if (!offersPasskey) await context.addInitScript(declinePasskeys);
    await use(context);
  },

  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    await use(page);
    expect(faults).toEqual([]);
  },

  /** The first account, onboarded, for calls to the API. The page is signed in as it, in a session of its own. */
  owner: async ({ server, page }, use) => {
    const owner = await new Member(server.url).signUpFirst();
    await page.request.post("/identity/auth/user", { data: { email: owner.email, password: PASSWORD } });
    await use(owner);
  },
});

function declinePasskeys() {
  // A blank page has no storage.
  if (location.hostname) localStorage.setItem("dont-show-again-prompt-passkeys", "true");
}

export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // Loading axe takes longer than a check, so a page keeps it.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate(
    async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations,
    tags,
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" | ")}`)).toEqual([]);
}
