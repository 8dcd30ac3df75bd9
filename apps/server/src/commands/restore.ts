import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BackupHeader, checkBackupFile, FORMAT_VERSION, readHeader } from "../platform/backups/backup-file.ts";
import { restore } from "../platform/backups/restore.ts";
import { withClient } from "../platform/backups/with-client.ts";
import type { Settings } from "../platform/config/settings.ts";
import { knownMigrations } from "../platform/database/migrations.ts";
import { markDatabaseInUse } from "../platform/database/server-mark.ts";
import { reasonOf, StartupError } from "../platform/errors/startup-error.ts";
import { prepareDataFolder } from "../platform/platform.ts";
import { secretFile } from "../platform/secrets/load-secrets.ts";
import { createSecrets } from "../platform/secrets/secrets.ts";
import { describeMove } from "./describe-move.ts";

export async function restoreCommand(settings: Settings, path: string): Promise<string> {
  const file = resolve(path);
  const header = await readHeader(file);
  if (header.version > FORMAT_VERSION || header.migrations > knownMigrations().length)
    throw new StartupError(`${file} was written by a newer Parloir. Upgrade Parloir to restore it.`);
  await checkBackupFile(file);
  checkSecret(settings, header);

  const howToEmpty = settings.databaseUrl
    ? "Set DATABASE_URL to a new, empty database."
    : `Move ${join(settings.dataDir, "database")} away first, or set another PARLOIR_DATA_DIR.`;
  if (!settings.databaseUrl) prepareDataFolder(settings.dataDir);
  const move = await withClient(settings, async (client) => {
    await restore(client, file, header, howToEmpty).catch((error: unknown) => {
      throw error instanceof StartupError ? error : new StartupError(`Nothing was restored: ${reasonOf(error)}.`);
    });
    return describeMove(client, header.publicUrl, settings.publicUrl);
  });
  await markDatabaseInUse(settings);
  const time = `${header.createdAt.slice(0, 16).replace("T", " ")} UTC`;
  const start = `Start Parloir with the same ${settings.secret ? "PARLOIR_SECRET and other " : ""}settings.`;
  return [`Restored the backup of ${time}. ${start}`, ...move].join("\n");
}

function checkSecret(settings: Settings, { keyId }: BackupHeader): void {
  if (keyId === null) return;
  const file = secretFile(settings);
  const secret = settings.secret ?? (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined);
  if (secret && createSecrets(secret).keyId === keyId) return;
  if (settings.secret) throw new StartupError("PARLOIR_SECRET is not the secret that this backup was made with.");
  const problem = secret ? `${file} is not the secret that this backup was made with` : "This backup needs its secret";
  throw new StartupError(
    `${problem}. Set PARLOIR_SECRET to it, or copy the file named secret from the old data folder to ${file}.`,
  );
}
