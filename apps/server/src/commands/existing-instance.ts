import { accessSync, constants, statSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../platform/config/settings.ts";
import { forgottenUrlWarning } from "../platform/database/server-mark.ts";
import { StartupError } from "../platform/errors/startup-error.ts";

/** A command typed in the wrong folder must not make a new instance there, nor another user leave files in this one. */
export function requireEmbeddedDatabase(settings: Settings): void {
  const { databaseUrl, dataDir } = settings;
  if (databaseUrl) return;
  const warning = forgottenUrlWarning(settings);
  if (warning) console.warn(warning);
  const folder = join(dataDir, "database");
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EACCES") throw notItsOwner(dataDir);
    throw new StartupError(
      `There is no database in ${dataDir}. Run this with the server's PARLOIR_DATA_DIR or DATABASE_URL.`,
    );
  }
  const user = process.getuid?.();
  if (user !== undefined && statSync(join(folder, "PG_VERSION")).uid !== user) throw notItsOwner(dataDir);
}

function notItsOwner(dataDir: string): StartupError {
  return new StartupError(`${dataDir} belongs to another user. Run this as the user that runs Parloir.`);
}
