import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newDatabase } from "../../apps/server/src/test-support/server-database.ts";
import { makeTemplate } from "../../apps/server/src/test-support/server-process.ts";

/** Makes the instances that each server starts from. The workers learn of them through the environment. */
export default async function setup() {
  const templates = mkdtempSync(join(tmpdir(), "parloir-e2e-"));
  const database = await newDatabase();
  await Promise.all([
    makeTemplate(join(templates, "embedded")),
    database.name && makeTemplate(join(templates, "postgres"), database.settings),
  ]);
  Object.assign(process.env, { E2E_TEMPLATES: templates, E2E_TEMPLATE_DATABASE: database.name ?? "" });
  return async () => {
    rmSync(templates, { recursive: true, force: true });
    await database.remove();
  };
}
