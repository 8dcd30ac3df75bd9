// A data folder remembers that its instance is on a PostgreSQL server, so that a forgotten DATABASE_URL is noticed.
import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Settings } from "../config/settings.ts";

const NOTE = "This folder has been used with DATABASE_URL. While this file is here, Parloir warns if that is unset.\n";

const markOf = ({ dataDir }: Settings): string => join(dataDir, "uses-postgresql");

/** Notes which database now holds the instance. A hint is not worth failing for. */
export async function markDatabaseInUse(settings: Settings): Promise<void> {
  await (settings.databaseUrl ? writeFile(markOf(settings), NOTE) : rm(markOf(settings))).catch(() => {});
}

/** It is given each time until someone decides, since using the embedded database does not bring it up to date. */
export function forgottenUrlWarning(settings: Settings): string | undefined {
  if (settings.databaseUrl || !existsSync(markOf(settings))) return undefined;
  return `DATABASE_URL is not set, but ${settings.dataDir} has been used with it. The embedded database lacks what was written to PostgreSQL, and nothing written here will reach it. Set DATABASE_URL again or, to stay on the embedded database, delete ${markOf(settings)}.`;
}
